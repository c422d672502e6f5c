import type { JSX } from 'preact';
import { defaultName, type Seat } from '../../engine/seat.ts';
import { Menu } from '../../play/Menu.tsx';
import { Resumed } from '../../play/Resumed.tsx';
import { playPath, startGame } from '../../play/start.ts';
import { useUnfinished } from '../../play/Unfinished.tsx';
import { LineUpForm } from '../../players/ui/LineUpForm.tsx';
import { go } from '../../ui/route.ts';
import { Screen } from '../../ui/Screen.tsx';
import { PRESETS } from '../core/boards.ts';
import { mines } from '../core/definition.ts';
import { deal } from '../core/setup.ts';
import { minesListing } from '../listing.ts';
import { Play } from './Play.tsx';
import './mines.css';

const start = (players: readonly Seat[]) => startGame(mines, players, deal(PRESETS.Classic, 0, Math.random));

function MinesMenu(): JSX.Element | null {
  const unfinished = useUnfinished(mines.id);
  if (!unfinished) return null;
  const [latest] = unfinished;
  const begin = () =>
    latest ? go(playPath(mines.id, latest.id)) : start([0, 1].map((seat) => ({ name: defaultName(seat) })));
  return (
    <Menu game={minesListing} unfinished={unfinished}>
      <button type="button" class="button primary" onClick={begin}>
        {latest ? 'Resume' : 'Start'}
      </button>
      <button type="button" class="button" onClick={() => go('/mines/new')}>
        New game
      </button>
    </Menu>
  );
}

export function Mines({ path: [page, id] }: { path: readonly string[] }): JSX.Element {
  if (page === 'play' && id)
    return (
      <Resumed key={id} definition={mines} id={id}>
        {(session) => <Play session={session} />}
      </Resumed>
    );
  if (page !== 'new') return <MinesMenu />;
  return (
    <Screen title="New game" parent="/mines">
      <LineUpForm id={mines.id} least={2} most={2} action="Start" onSubmit={start} />
    </Screen>
  );
}
