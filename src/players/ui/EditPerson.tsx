import type { JSX } from 'preact';
import { isolated } from '../../engine/names.ts';
import type { Result } from '../../engine/result.ts';
import { CancelButton, Dialog, showDialog } from '../../ui/Dialog.tsx';
import { askWithForm, Form, type ReadField } from '../../ui/Form.tsx';
import { go, up } from '../../ui/route.ts';
import { Screen } from '../../ui/Screen.tsx';
import { announced, say } from '../../ui/toast.ts';
import { t } from '../../words/message.ts';
import { loadCandidates } from '../last-line-up.ts';
import { changePin, deleteOwnProfile, editOwnDetails, joinPeople, undoJoin } from '../own-profile.ts';
import { needsPin, type Player } from '../roster.ts';
import { whyNoSecrets } from '../secret.ts';
import { askToSignIn } from './ask-to-sign-in.tsx';
import { Chips } from './Chips.tsx';
import { confirmDeletion } from './confirm-deletion.ts';
import { DetailFields, detailsFrom, NewPinFields } from './detail-fields.tsx';
import { offerAdministrator } from './offer-administrator.ts';
import { confirmSamePerson, editOrJoin, joinedNews } from './same-person.ts';
import { SecretField, withNewSecret } from './secret-fields.tsx';
import { unlock } from './unlock.tsx';

async function askForNewPin({ id, pin }: Player): Promise<void> {
  const changed = await askWithForm({
    title: pin ? t('Change your PIN') : t('Set a PIN'),
    action: t('Save'),
    submit: (field) => withNewSecret(field, (newPin) => changePin(id, field('secret'), newPin)),
    children: (
      <>
        {pin && <SecretField label={t('Current PIN or password')} />}
        <NewPinFields label={t('New PIN or password')} />
      </>
    ),
  });
  if (!changed) return;
  say(changed.value.hasPin ? t('Your PIN is saved.') : t('You have no PIN now.'));
  if (!pin && changed.value.hasPin && (await offerAdministrator())) go('/admin');
}

async function askToDelete({ id, name }: Player): Promise<void> {
  const agreed = await confirmDeletion(name);
  if (!agreed || !(await unlock(t('The administrator’s password is needed to delete a player.')))) return;
  if (await announced(() => deleteOwnProfile(id), t('{name} is deleted.', { name }))) up('/players');
}

/** The other's PIN is asked for first, if they have one. */
async function joinWith(player: Player, into: Player): Promise<Result<unknown>> {
  if (needsPin(into)) await askToSignIn(into);
  return joinPeople(player.id, into.id);
}

async function askWhoTheyAre(player: Player): Promise<void> {
  const others = (await loadCandidates(''))
    .filter(({ id }) => id !== player.id)
    .map((other) => ({ ...other, isOffered: true }));
  const into = await showDialog<Player>((answer) => (
    <Dialog title={t('{name} is the same person as…', { name: player.name })} onClose={() => answer()}>
      <Chips people={others} onPress={answer} />
      <CancelButton />
    </Dialog>
  ));
  if (!into || !(await confirmSamePerson(player, into))) return;
  if (await announced(() => joinWith(player, into), joinedNews(into))) up('/players');
}

/** Those who have been joined to this person, each of whom can be parted from them again. */
function Joined({ player }: { player: Player }): JSX.Element | null {
  const [, ...others] = player.parts;
  if (others.length === 0) return null;
  const undo = async (id: string, name: string) => {
    if (await announced(() => undoJoin(player.id, id), t('{name} is someone else again.', { name }))) up('/players');
  };
  return (
    <ul class="card stack players-joined" aria-label={t('Also known as')}>
      {others.map(({ id, value: { name } }) => (
        <li key={id} class="row">
          <span class="grow">{t('Same person as {name}', { name: isolated(name) })}</span>
          <button
            type="button"
            class="button small"
            aria-label={t('Undo: same person as {name}', { name })}
            onClick={() => undo(id, name)}
          >
            {t('Undo')}
          </button>
        </li>
      ))}
    </ul>
  );
}

/** Where a person's name, look and PIN are changed, and two people are made one. */
export function EditPerson({ player, isAlone }: { player: Player; isAlone: boolean }): JSX.Element {
  const obstacle = whyNoSecrets();
  const save = (field: ReadField) =>
    editOrJoin(
      player,
      detailsFrom(field),
      (details) => editOwnDetails(player.id, details),
      (into) => joinWith(player, into),
    );
  const saved = (news: string) => {
    say(news);
    up('/players');
  };
  return (
    <Screen title={player.name} parent="/players">
      <Form action={t('Save')} submit={save} onDone={saved}>
        <DetailFields from={player} />
      </Form>
      <div class="actions stack">
        <Joined player={player} />
        {obstacle ? (
          <small>{obstacle}</small>
        ) : (
          <button type="button" class="button" onClick={() => askForNewPin(player)}>
            {player.pin ? t('Change PIN') : t('Set a PIN')}
          </button>
        )}
        {!isAlone && (
          <button type="button" class="button" onClick={() => askWhoTheyAre(player)}>
            {t('Same person as…')}
          </button>
        )}
        <button type="button" class="button danger" onClick={() => askToDelete(player)}>
          {t('Delete profile')}
        </button>
      </div>
    </Screen>
  );
}
