import type { JSX } from 'preact';
import { showDialog } from '../../ui/ask.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { SHORTEST_PASSWORD } from '../administrator.ts';
import { keepFocus } from './keep-focus.ts';
import { lockOnLeaving } from './lock-on-leaving.ts';
import { NewSecretFields } from './secret-fields.tsx';
import './players.css';

export function NewPasswordFields({ label }: { label: string }): JSX.Element {
  return <NewSecretFields label={label} hint={`At least ${SHORTEST_PASSWORD} characters.`} />;
}

/** What follows the choice of a password, which also unlocks: its recovery code is shown, this once. */
export async function showRecoveryCode(code: string): Promise<void> {
  lockOnLeaving(['admin']);
  await showDialog((answer) => (
    <Dialog title="Your recovery code" onClose={() => answer()}>
      <p class="players-code">{code}</p>
      <p>Write it down and keep it away from this device. It sets a new password if you forget yours.</p>
      <p>
        <b>It will not be shown again.</b>
      </p>
      <button type="button" class="button primary" onClick={() => answer()}>
        I have written it down
      </button>
    </Dialog>
  ));
  keepFocus();
}
