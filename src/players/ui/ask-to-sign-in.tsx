import { showDialog } from '../../ui/ask.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { say } from '../../ui/toast.ts';
import { whyNoSecrets } from '../hashing.ts';
import type { Player } from '../roster.ts';
import { signIn } from '../sign-in.ts';
import { attempt } from './attempt.ts';
import { Form } from './Form.tsx';
import { SecretField } from './secret-fields.tsx';

type SignedIn = { isRemembered: boolean };

function askForPin({ id, name }: Player): Promise<SignedIn | undefined> {
  const obstacle = whyNoSecrets();
  return showDialog<SignedIn>((answer) => (
    <Dialog title={`Sign in as ${name}`} onClose={() => answer()}>
      {obstacle && <p>{obstacle}</p>}
      <Form action="Sign in" submit={(field) => signIn(id, field('secret'))} onDone={answer} onCancel={() => answer()}>
        <SecretField label="PIN or password" autofocus />
      </Form>
      <a class="button quiet" href="#/admin/pin">
        Forgot PIN?
      </a>
    </Dialog>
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
