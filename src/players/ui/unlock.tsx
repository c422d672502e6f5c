import { showDialog } from '../../ui/ask.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { route } from '../../ui/route.ts';
import { givePassword, isLocked, lock } from '../guard.ts';
import { whyNoSecrets } from '../hashing.ts';
import { Form } from './Form.tsx';
import { lockOnLeaving } from './lock-on-leaving.ts';
import { SecretField } from './secret-fields.tsx';

/**
 * Asks for the administrator's password, if there is one and it has not been given on this screen.
 * The `purpose` ends the sentence "The password is needed to…", as "export a backup" does.
 */
export async function unlock(purpose: string): Promise<boolean> {
  // Storage that cannot be read holds nothing to guard, and each operation checks again for itself.
  if (!(await isLocked().catch(() => false))) return true;
  const screen = route.peek();
  const isOpen = await showDialog<true>((answer) => {
    let isWanted = true;
    const cancel = () => {
      isWanted = false;
      answer();
    };
    // The check takes a moment, in which the dialog may have been cancelled or the screen left.
    const opened = () => {
      if (isWanted) lockOnLeaving(screen);
      else lock();
      answer(true);
    };
    return (
      <Dialog title="Administrator only" onClose={cancel}>
        <p>{whyNoSecrets() ?? `The administrator’s password is needed to ${purpose}.`}</p>
        <Form action="Unlock" submit={(field) => givePassword(field('secret'))} onDone={opened} onCancel={cancel}>
          <SecretField label="Password" autofocus />
        </Form>
        <a class="button quiet" href="#/admin/recover">
          Forgot password?
        </a>
      </Dialog>
    );
  });
  return isOpen ?? false;
}
