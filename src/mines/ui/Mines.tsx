import type { JSX } from 'preact';
import { defaultName } from '../../engine/seat.ts';
import { Menu } from '../../play/Menu.tsx';
import { playPath } from '../../play/path.ts';
import { Resumed } from '../../play/Resumed.tsx';
import { useUnfinished } from '../../play/Unfinished.tsx';
import { onDemand } from '../../ui/on-demand.tsx';
import { go } from '../../ui/route.ts';
import { mines } from '../core/definition.ts';
import { deal, SIDES } from '../core/setup.ts';
import { minesListing } from '../listing.ts';
import { FIRST_CHOICES, loadChoices } from './last-choices.ts';
import { Play } from './Play.tsx';
import { start } from './start.ts';

const NewGame = onDemand(() => import('./NewGame.tsx').then((module) => module.NewGame));
const Review = onDemand(() => import('./Review.tsx').then((module) => module.Review));

/** Starts with the board and the players of last time, or on a first visit with Classic for two. */
async function startAsBefore(): Promise<void> {
  const choices = await loadChoices();
  const players = choices
    ? await (await import('./line-up.ts')).lastPlayers(choices.opponent)
    : SIDES.map((side) => ({ name: defaultName(side) }));
  if (players) await start(players, deal((choices ?? FIRST_CHOICES).board, 0, Math.random));
}

function MinesMenu(): JSX.Element | null {
  const unfinished = useUnfinished(mines.id);
  if (!unfinished) return null;
  const [latest] = unfinished;
  const begin = () => (latest ? go(playPath(mines.id, latest.id)) : startAsBefore());
  return (
    <Menu game={minesListing} unfinished={unfinished}>
      <button type="button" class="button primary" onClick={begin}>
        {latest ? 'Resume' : 'Start'}
      </button>
      <button type="button" class="button" onClick={() => go('/mines/new')}>
        New game
      </button>
      {!latest && <small>Start plays at once. New game lets you choose the board and your rival.</small>}
    </Menu>
  );
}

export function Mines({ path: [page, id] }: { path: readonly string[] }): JSX.Element {
  if (page === 'new') return <NewGame />;
  if (!id || (page !== 'play' && page !== 'review')) return <MinesMenu />;
  return (
    <Resumed key={id} definition={mines} id={id}>
      {(session) => (page === 'play' ? <Play session={session} /> : <Review session={session} />)}
    </Resumed>
  );
}
