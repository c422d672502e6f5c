import key from 'picture:key';
import padlock from 'picture:locked';
import type { JSX } from 'preact';
import { administrators, getAdministrator, openedWith, removals } from '../../players/guard.ts';
import { whyNoSecrets } from '../../players/secret.ts';
import { givePassword } from '../../players/sign-in.ts';
import { SecretField, withNewSecret } from '../../players/ui/secret-fields.tsx';
import { lockOnLeaving } from '../../players/ui/unlock.tsx';
import { read } from '../../storage/database.ts';
import { itemKey } from '../../storage/keys.ts';
import { useStored } from '../../storage/use-stored.ts';
import { Form } from '../../ui/Form.tsx';
import { focusHeading } from '../../ui/keyboard.ts';
import { Picture } from '../../ui/Picture.tsx';
import { go } from '../../ui/route.ts';
import { Screen } from '../../ui/Screen.tsx';
import { t } from '../../words/message.ts';
import { AdminTools } from './AdminTools.tsx';
import { setUpAdministrator } from './password.ts';
import { RemovalNotice } from './RemovalNotice.tsx';
import { NewPasswordFields, Recover, showRecoveryCode } from './recovery.tsx';
import '../../players/ui/players.css';

const WATCHED = [itemKey(administrators.name), itemKey(removals.name)];

/** The salt of the password, which tells one administrator from another, or null if there is none. */
const loadSalt = () =>
  read(getAdministrator).then(
    (administrator) => administrator?.password.salt ?? null,
    () => null,
  );

function SetUp(): JSX.Element {
  return (
    <>
      <div class="empty">
        <Picture of={key} />
        <h2>{t('There is no administrator yet')}</h2>
        <p>
          {t(
            'The administrator resets forgotten PINs. Once there is one, backups, deleting finished games and the answers in question packs need their password.',
          )}
        </p>
      </div>
      <Form action={t('Set up')} submit={(field) => withNewSecret(field, setUpAdministrator)} onDone={showRecoveryCode}>
        <NewPasswordFields label={t('Choose a password')} />
      </Form>
    </>
  );
}

function Locked(): JSX.Element {
  const opened = () => {
    lockOnLeaving(['admin']);
    focusHeading();
  };
  const forgot = () => {
    go('/admin/recover');
    focusHeading();
  };
  return (
    <>
      <p class="empty">
        <Picture of={padlock} />
        {t('Unlock to manage players, reset a PIN or clear the records.')}
      </p>
      <Form action={t('Unlock')} submit={(field) => givePassword(field('secret'))} onDone={opened}>
        <SecretField label={t('Administrator’s password')} />
      </Form>
      <button type="button" class="button quiet" onClick={forgot}>
        {t('Forgot password?')}
      </button>
    </>
  );
}

/** `#/admin/pin` is where "Forgot PIN?" leads, and `#/admin/recover` where "Forgot password?" does. */
export function Admin({ path: [page] }: { path: readonly string[] }): JSX.Element | null {
  const salt = useStored(WATCHED, loadSalt);
  if (salt === undefined) return null;
  const obstacle = whyNoSecrets();
  const hasPassword = salt !== null;
  // Where no password can be set, the tools are open to everyone.
  const isOpen = hasPassword ? salt === openedWith.value : obstacle !== undefined;
  const unlocking = page === 'recover' ? <Recover /> : <Locked />;
  const wayIn = hasPassword ? unlocking : <SetUp />;
  return (
    <Screen title={t('Administrator')} parent="/players" class={isOpen ? 'players-screen' : 'players-door'}>
      <RemovalNotice />
      {obstacle && <p class="card">{obstacle}</p>}
      {page === 'pin' && !isOpen && <p class="card">{t('Forgot your PIN? The administrator can reset it here.')}</p>}
      {isOpen ? <AdminTools hasPassword={hasPassword} /> : wayIn}
    </Screen>
  );
}
