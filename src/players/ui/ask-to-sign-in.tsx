import { showDialog } from '../../ui/ask.tsx';
import { attempt } from '../../ui/attempt.ts';
import { say } from '../../ui/toast.ts';
import type { Player } from '../roster.ts';
import { signIn } from '../sign-in.ts';
import { SecretDialog } from './SecretDialog.tsx';

type SignedIn = { isRemembered: boolean };

function askForPin({ id, name }: Player): Promise<SignedIn | undefined> {
  return showDialog<SignedIn>((answer) => (
    <SecretDialog
      title={`Sign in as ${name}`}
      label="PIN or password"
      action="Sign in"
      forgot={{ label: 'Forgot PIN?', path: '/admin/pin' }}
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
  if (signedIn?.isRemembered === false) say('This sign-in could not be saved: storage is full or blocked.');
  return signedIn !== undefined;
}
