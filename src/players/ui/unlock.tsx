import { showDialog } from '../../ui/Dialog.tsx';
import { route } from '../../ui/route.ts';
import { t } from '../../words/message.ts';
import { isLocked, lock } from '../guard.ts';
import { givePassword } from '../sign-in.ts';
import { SecretDialog } from './secret-fields.tsx';

/** Locks when the address moves anywhere but to a page inside this screen. */
export function lockOnLeaving(screen: readonly string[]): void {
  const isInside = (now: readonly string[]) =>
    screen.length > 0 ? screen.every((part, index) => now[index] === part) : now.length === 0;
  if (!isInside(route.peek())) {
    lock();
    return;
  }
  // Back from another site can bring this page back just as it was.
  addEventListener('pagehide', lock);
  const stop = route.subscribe((now) => {
    if (isInside(now)) return;
    lock();
    stop();
  });
}

/**
 * Asks for the administrator's password, if there is one and it has not been given on this screen.
 * `why` is the sentence that says what it is needed for.
 */
export async function unlock(why: string): Promise<boolean> {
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
      <SecretDialog
        title={t('Administrator only')}
        text={why}
        label={t('Password')}
        action={t('Unlock')}
        forgot={{ label: t('Forgot password?'), path: '/admin/recover' }}
        check={givePassword}
        onDone={opened}
        onCancel={cancel}
      />
    );
  });
  return isOpen ?? false;
}
