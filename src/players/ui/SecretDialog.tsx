import type { JSX } from 'preact';
import type { Result } from '../../engine/result.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Form } from '../../ui/Form.tsx';
import { whyNoSecrets } from '../hashing.ts';
import { SecretField } from './secret-fields.tsx';

interface Props<T> {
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
export function SecretDialog<T>({ title, text, label, forgot, check, ...form }: Props<T>): JSX.Element {
  const obstacle = whyNoSecrets();
  return (
    <Dialog title={title} onClose={form.onCancel}>
      {(obstacle ?? text) && <p>{obstacle ?? text}</p>}
      {obstacle ? (
        <button type="button" class="button" onClick={form.onCancel}>
          Close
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
