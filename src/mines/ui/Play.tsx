import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { nameAt } from '../../engine/seat.ts';
import type { Session } from '../../play/session.ts';
import { startGame } from '../../play/start.ts';
import { Icon } from '../../ui/Icon.tsx';
import { up } from '../../ui/route.ts';
import { Screen } from '../../ui/Screen.tsx';
import { headline, lastMoveLine } from '../core/commentary.ts';
import { mines } from '../core/definition.ts';
import { parseCell } from '../core/grid.ts';
import { deal, rivalOf, type Setup } from '../core/setup.ts';
import type { Move, State } from '../core/state.ts';
import { Board } from './Board.tsx';
import { FLAGS } from './flags.ts';

const DOUBLE_TAP_MS = 250;

export function Play({ session }: { session: Session<Setup, Move, State> }): JSX.Element {
  const { state, outcome } = session.match.value;
  const { setup, players, turn, scores } = state;
  const [problem, setProblem] = useState('');
  const [typed, setTyped] = useState('');
  const lastTap = useRef(Number.NEGATIVE_INFINITY);
  const inFront = outcome ? outcome.seats.findIndex(({ verdict }) => verdict === 'won') : turn;

  const pick = async (cell: number) => {
    const result = await session.play({ type: 'pick', seat: turn, cell });
    setProblem(result.ok ? '' : result.reason);
  };
  const tap = (cell: number) => {
    if (performance.now() - lastTap.current < DOUBLE_TAP_MS) return;
    if (state.cells[cell]?.kind === 'hidden') lastTap.current = performance.now();
    pick(cell);
  };
  const submit = (event: Event) => {
    event.preventDefault();
    if (!typed.trim()) return up('/mines');
    const cell = parseCell(setup.board, typed);
    setTyped('');
    return cell.ok ? pick(cell.value) : setProblem(cell.reason);
  };
  const rematch = () => startGame(mines, players, deal(setup.board, rivalOf(setup.starter), Math.random));

  return (
    <Screen title={mines.name} parent="/mines" note="Classic">
      <div class="row">
        {([0, 1] as const).map((side) => (
          <p key={side} class={`card score side-${side} ${side === inFront ? 'to-play' : ''}`}>
            <Icon path={FLAGS[side]} /> <span class="grow">{nameAt(players, side)}</span> <b>{scores[side]}</b>
          </p>
        ))}
      </div>
      <div class={`commentary side-${inFront}`} role="status">
        <h2>{headline(state)}</h2>
        <small class={problem && 'problem'}>{problem || lastMoveLine(state)}</small>
      </div>
      <Board state={state} onPick={tap} />
      {outcome ? (
        <button type="button" class="button primary actions" onClick={rematch}>
          Rematch
        </button>
      ) : (
        <form class="row actions" onSubmit={submit}>
          <input
            class="input grow"
            aria-label="Cell"
            placeholder="Type, e.g. C4"
            autocomplete="off"
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
          <button type="submit" class="button">
            Pick
          </button>
          <button type="button" class="button" onClick={() => up('/mines')}>
            Pause
          </button>
        </form>
      )}
    </Screen>
  );
}
