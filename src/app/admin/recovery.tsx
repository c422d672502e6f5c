import type { JSX } from 'preact';
import { NewSecretFields, withNewSecret } from '../../players/ui/secret-fields.tsx';
import { lockOnLeaving } from '../../players/ui/unlock.tsx';
import { confirm, Dialog, showDialog } from '../../ui/Dialog.tsx';
import { Form, type ReadField } from '../../ui/Form.tsx';
import { Field } from '../../ui/fields.tsx';
import { focusHeading } from '../../ui/keyboard.ts';
import { replace } from '../../ui/route.ts';
import { announced } from '../../ui/toast.ts';
import { sentences } from '../../words/lists.ts';
import { t } from '../../words/message.ts';
import { askForRemoval, recover, SHORTEST_PASSWORD } from './password.ts';
import '../../players/ui/players.css';

export function NewPasswordFields({ label }: { label: string }): JSX.Element {
  return <NewSecretFields label={label} hint={t('At least {least} characters.', { least: SHORTEST_PASSWORD })} />;
}

/** Shows a new password's recovery code, this once. Choosing the password unlocked the tools, so leaving locks them. */
export async function showRecoveryCode(code: string): Promise<void> {
  lockOnLeaving(['admin']);
  const advice = t('Write it down and keep it away from this device. It sets a new password if you forget yours.');
  const warning = t('It will not be shown again.');
  await showDialog((answer) => (
    <Dialog title={t('Your recovery code')} description={sentences(`${code}.`, advice, warning)}>
      <p class="players-code">{code}</p>
      <p>{advice}</p>
      <p>
        <b>{warning}</b>
      </p>
      <button type="button" class="button primary" onClick={() => answer()}>
        {t('I have written it down')}
      </button>
    </Dialog>
  ));
  focusHeading();
}

const submit = (field: ReadField) => withNewSecret(field, (password) => recover(field('code'), password));

async function askToRemove(): Promise<void> {
  const agreed = await confirm({
    title: t('Remove the administrator?'),
    text: t('This takes effect in 24 hours. Until then the home screen says so, and anyone can cancel it.'),
    yes: t('Remove in 24 hours'),
  });
  if (agreed && (await announced(askForRemoval, t('The administrator will be removed in 24 hours.')))) replace('/');
}

/** The ways back in without the password. */
export function Recover(): JSX.Element {
  return (
    <>
      <h2>{t('Set a new password')}</h2>
      <Form action={t('Set password')} submit={submit} onDone={showRecoveryCode}>
        <Field label={t('Recovery code')} kind="code" name="code" />
        <NewPasswordFields label={t('New password')} />
      </Form>
      <section class="actions card stack">
        <h2>{t('Lost the code too?')}</h2>
        <p>{t('The administrator can be removed after a wait of 24 hours. All players and games are kept.')}</p>
        <button type="button" class="button" onClick={askToRemove}>
          {t('Remove the administrator')}
        </button>
      </section>
    </>
  );
}
