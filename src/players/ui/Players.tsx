import fox from 'picture:fox';
import type { JSX } from 'preact';
import { askWithForm } from '../../ui/Form.tsx';
import { Picture } from '../../ui/Picture.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { announced, say } from '../../ui/toast.ts';
import { t } from '../../words/message.ts';
import { addPerson } from '../own-profile.ts';
import { seatOf } from '../profiles.ts';
import { needsPin, type Player, useRoster } from '../roster.ts';
import { signOut } from '../sign-in.ts';
import { askToSignIn } from './ask-to-sign-in.tsx';
import { DetailFields, detailsFrom } from './detail-fields.tsx';
import { EditPerson } from './EditPerson.tsx';
import { PersonCard } from './PersonCard.tsx';
import { SignUp } from './SignUp.tsx';
import './players.css';

async function signInOrOut(player: Player): Promise<void> {
  if (player.isSignedIn) await announced(() => signOut(player.id), t('{name} is signed out.', { name: player.name }));
  else if (await askToSignIn(player)) say(t('{name} is signed in.', { name: player.name }));
}

async function askToAdd(): Promise<void> {
  const added = await askWithForm({
    title: t('Add someone'),
    action: t('Add'),
    submit: (field) => addPerson(detailsFrom(field)),
    children: <DetailFields />,
  });
  if (added) say(t('Welcome, {name}!', { name: added.value.name }));
}

function PlayerEntry({ player }: { player: Player }): JSX.Element {
  const { id, name, isSignedIn, signsIn, pin } = player;
  return (
    <PersonCard seat={seatOf(player)} status={isSignedIn ? pin && t('Signed in') : t('Signed out')}>
      {signsIn && (
        <button
          type="button"
          class="button small"
          aria-label={isSignedIn ? t('Sign out {name}', { name }) : t('Sign in {name}', { name })}
          onClick={() => signInOrOut(player)}
        >
          {isSignedIn ? t('Sign out') : t('Sign in')}
        </button>
      )}
      {!needsPin(player) && (
        <a class="button small" href={`#/players/${id}`} aria-label={t('Edit {name}', { name })}>
          {t('Edit')}
        </a>
      )}
    </PersonCard>
  );
}

/** `#/players` lists everyone. `new` signs up, and `<id>` edits someone. */
export function Players({ path: [page = ''] }: { path: readonly string[] }): JSX.Element | null {
  const roster = useRoster();
  if (page === 'new') return <SignUp />;
  if (!roster) return null;
  const edited = roster.find((player) => player.ids.includes(page) && !needsPin(player));
  if (edited) return <EditPerson key={edited.id} player={edited} isAlone={roster.length === 1} />;
  // The household comes before those who are known only from a file or from old games.
  const isStranger = ({ parts }: Player) => parts.every(({ value }) => value.onlyIn);
  const people = roster.toSorted((a, b) => Number(isStranger(a)) - Number(isStranger(b)));
  return (
    <Screen title={t('Players')} parent="/" class="players-screen">
      {people.length === 0 ? (
        <div class="empty">
          <Picture of={fox} />
          <h2>{t('Nobody here yet')}</h2>
          <p>{t('Type your name once, here or in any game. You get an animal, and then one tap takes your seat.')}</p>
        </div>
      ) : (
        <ul class="players-list players-tiles" style={{ '--count': people.length }} aria-label={t('Players')}>
          {people.map((player) => (
            <PlayerEntry key={player.id} player={player} />
          ))}
        </ul>
      )}
      <div class="actions stack players-actions">
        <div class="buttons">
          <a class="button" href="#/players/new">
            {t('Sign up')}
          </a>
          <button type="button" class="button primary" onClick={askToAdd}>
            {t('Add someone')}
          </button>
        </div>
        <a class="button quiet small" href="#/admin">
          {t('Administrator')}
        </a>
      </div>
    </Screen>
  );
}
