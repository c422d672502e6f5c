import { showDialog } from '../../ui/Dialog.tsx';
import { attempt, say } from '../../ui/toast.ts';
import { t } from '../../words/message.ts';
import type { Player } from '../roster.ts';
import { signIn } from '../sign-in.ts';
import { SecretDialog } from './secret-fields.tsx';

type SignedIn = { isRemembered: boolean };

function askForPin({ id, name }: Player): Promise<SignedIn | undefined> {
  return showDialog<SignedIn>((answer) => (
    <SecretDialog
      title={t('Sign in as {name}', { name })}
      label={t('PIN or password')}
      action={t('Sign in')}
      forgot={{ label: t('Forgot PIN?'), path: '/admin/pin' }}
      check={(pin) => signIn(id, pin)}
      onDone={answer}
      onCancel={() => answer()}
    />
  ));
}

async function signInWithoutPin({ id }: Player): Promise<SignedIn | undefined> {
  const result = await attempt(() => signIn(id));
  if (!result.ok) say(result.reason);
  return result.ok ? result.value : undefined;
}

export async function askToSignIn(player: Player): Promise<boolean> {
  const signedIn = await (player.pin ? askForPin(player) : signInWithoutPin(player));
  if (signedIn?.isRemembered === false) say(t('This sign-in could not be saved: storage is full or blocked.'));
  return signedIn !== undefined;
}
