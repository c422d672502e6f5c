import type { JSX } from 'preact';
import { Menu } from '../../play/Menu.tsx';
import { Resumed } from '../../play/Resumed.tsx';
import { playPath, startGame } from '../../play/start.ts';
import { useUnfinished } from '../../play/Unfinished.tsx';
import { LineUpForm } from '../../players/ui/LineUpForm.tsx';
import { go } from '../../ui/route.ts';
import { Screen } from '../../ui/Screen.tsx';
import { bowling } from '../core/definition.ts';
import { bowlingListing } from '../listing.ts';
import { Lane } from './Lane.tsx';
import './bowling.css';

function BowlingMenu(): JSX.Element | null {
  const unfinished = useUnfinished(bowling.id);
  if (!unfinished) return null;
  const [latest] = unfinished;
  return (
    <Menu game={bowlingListing} unfinished={unfinished}>
      {latest && (
        <button type="button" class="button primary" onClick={() => go(playPath(bowling.id, latest.id))}>
          Resume
        </button>
      )}
      <button type="button" class={latest ? 'button' : 'button primary'} onClick={() => go('/bowling/new')}>
        New game
      </button>
    </Menu>
  );
}

export function Bowling({ path: [page, id] }: { path: readonly string[] }): JSX.Element {
  if (page === 'play' && id)
    return (
      <Resumed key={id} definition={bowling} id={id}>
        {(session) => <Lane session={session} />}
      </Resumed>
    );
  if (page !== 'new') return <BowlingMenu />;
  return (
    <Screen title="New game" parent="/bowling">
      <LineUpForm
        id={bowling.id}
        least={1}
        most={8}
        person="bowler"
        action="Start"
        onSubmit={(players) => startGame(bowling, players, {})}
      />
    </Screen>
  );
}
