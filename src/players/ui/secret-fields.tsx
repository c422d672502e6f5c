import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Result, refuse } from '../../engine/result.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Form, type ReadField } from '../../ui/Form.tsx';
import { Field } from '../../ui/fields.tsx';
import { t } from '../../words/message.ts';
import { whyNoSecrets } from '../secret.ts';

/** For a secret that is being given. Read it as the field `secret`. */
export function SecretField({ label, autofocus = false }: { label: string; autofocus?: boolean }): JSX.Element {
  return <Field label={label} kind="password" name="secret" autofocus={autofocus} />;
}

/** Enter leads on to the second field while that is empty, since it appears unannounced and may not have been noticed. */
function enterSecondField(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  const again = event.currentTarget.querySelector<HTMLInputElement>('[name=again]');
  if (event.key !== 'Enter' || !again || again.value || event.target === again) return;
  event.preventDefault();
  again.focus();
}

/** For a secret that is being chosen. It cannot be seen, so it is typed twice. Read it with `withNewSecret`. */
export function NewSecretFields({ label, hint }: { label: string; hint: string }): JSX.Element {
  const [isBegun, setBegun] = useState(false);
  return (
    <div class="stack" role="none" onKeyDown={enterSecondField}>
      <Field label={label} hint={hint} kind="new-password" name="new" onInput={(typed) => setBegun(typed !== '')} />
      {isBegun && <Field label={t('Type it again')} kind="new-password" name="again" />}
    </div>
  );
}

export async function withNewSecret<T>(
  field: ReadField,
  use: (secret: string) => Promise<Result<T>>,
): Promise<Result<T>> {
  return field('new') === field('again')
    ? use(field('new'))
    : refuse(t('The two do not match. Type the same in both.'));
}

interface DialogProps<T> {
  title: string;
  text?: string;
  label: string;
  action: string;
  /** The way on for someone who has forgotten the secret. */
  forgot: { label: string; path: string };
  check: (typed: string) => Promise<Result<T>>;
  onDone: (value: T) => void;
  onCancel: () => void;
}

/** Asks for a PIN or password, or says why none can be checked. */
export function SecretDialog<T>({ title, text, label, forgot, check, ...form }: DialogProps<T>): JSX.Element {
  const obstacle = whyNoSecrets();
  const description = obstacle ?? text;
  return (
    <Dialog title={title} description={description} onClose={form.onCancel}>
      {description && <p>{description}</p>}
      {obstacle ? (
        <button type="button" class="button" onClick={form.onCancel}>
          {t('Close')}
        </button>
      ) : (
        <Form {...form} submit={(field) => check(field('secret'))}>
          <SecretField label={label} autofocus />
        </Form>
      )}
      <a class="button quiet" href={`#${forgot.path}`}>
        {forgot.label}
      </a>
    </Dialog>
  );
}
