import type { JSX } from 'preact';
import { confirm } from '../../ui/ask.tsx';
import { announced } from '../../ui/attempt.ts';
import { type Field, Form } from '../../ui/Form.tsx';
import { replace } from '../../ui/route.ts';
import { askForRemoval, recover } from '../administrator.ts';
import { NewPasswordFields, showRecoveryCode } from './new-password.tsx';
import { withNewSecret } from './secret-fields.tsx';

const submit = (field: Field) => withNewSecret(field, (password) => recover(field('code'), password));

async function askToRemove(): Promise<void> {
  const agreed = await confirm({
    title: 'Remove the administrator?',
    text: 'This takes effect in 24 hours. Until then the home screen says so, and anyone can cancel it.',
    yes: 'Remove in 24 hours',
  });
  if (agreed && (await announced(askForRemoval, 'The administrator will be removed in 24 hours.'))) replace('/');
}

/** The ways back in without the password. */
export function Recover(): JSX.Element {
  return (
    <>
      <h2>Set a new password</h2>
      <Form action="Set password" submit={submit} onDone={showRecoveryCode}>
        <label class="field">
          Recovery code
          <input class="input" name="code" autocomplete="off" autocapitalize="characters" spellcheck={false} />
        </label>
        <NewPasswordFields label="New password" />
      </Form>
      <section class="actions card stack">
        <h2>Lost the code too?</h2>
        <p>The administrator can be removed after a wait of 24 hours. All players and games are kept.</p>
        <button type="button" class="button" onClick={askToRemove}>
          Remove the administrator
        </button>
      </section>
    </>
  );
}
