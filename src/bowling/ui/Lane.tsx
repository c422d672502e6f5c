import type { JSX } from 'preact';
import type { SharedMove } from '../../engine/saved-game.ts';
import { nameAt } from '../../engine/seat.ts';
import { counted } from '../../engine/words.ts';
import type { Session } from '../../play/session.ts';
import { startGame } from '../../play/start.ts';
import { Screen } from '../../ui/Screen.tsx';
import { say } from '../../ui/toast.ts';
import { bowling } from '../core/definition.ts';
import { currentBalls, FRAMES, type Line, rackAfter } from '../core/frames.ts';
import { writeMarks } from '../core/marks.ts';
import type { Move } from '../core/rules.ts';
import { runningTotals, score as total } from '../core/score.ts';
import { nextUp, type Setup, type State } from '../core/state.ts';

function Frames({ line, now }: { line: Line; now: number | undefined }): JSX.Element {
  const totals = runningTotals(line);
  return (
    <ol class="frames">
      {Array.from({ length: FRAMES }, (_, frame) => (
        <li key={frame} aria-current={frame === now}>
          <small>{frame + 1}</small> <span>{writeMarks([line[frame] ?? []])}</span> <b>{totals[frame]}</b>
        </li>
      ))}
    </ol>
  );
}

function Keys({ line, onBall }: { line: Line; onBall: (pins: number) => void }): JSX.Element {
  const balls = currentBalls(line);
  const { standing, isFresh } = rackAfter(balls);
  return (
    <fieldset class="keys">
      <legend>
        Ball {balls.length + 1} · {counted(standing, 'pin')} standing
      </legend>
      {[1, 2, 3, 4, 5, 6, 7, 8, 9, 0].map((pins) => (
        <button
          key={pins}
          type="button"
          class="button"
          aria-label={pins ? undefined : 'Miss'}
          disabled={pins > standing}
          onClick={() => onBall(pins)}
        >
          {pins || '–'}
        </button>
      ))}
      <button type="button" class="button primary" onClick={() => onBall(standing)}>
        {isFresh ? 'X Strike' : '/ Spare'}
      </button>
    </fieldset>
  );
}

export function Lane({ session }: { session: Session<Setup, Move, State> }): JSX.Element {
  const { state, outcome, past } = session.match.value;
  const next = nextUp(state);
  const play = async (move: Move | SharedMove) => {
    const result = await session.play(move);
    if (!result.ok) say(result.reason);
  };
  return (
    <Screen title={bowling.name} parent="/bowling" note={next && `Frame ${next.frame + 1}`}>
      {state.bowlers.map(({ line, seat }) => (
        <section key={seat} class="card" aria-current={seat === next?.bowler.seat}>
          <h2 class="row">
            <span class="grow">{nameAt(state.players, seat)}</span> {total(line)}
          </h2>
          <Frames line={line} now={seat === next?.bowler.seat ? next.frame : undefined} />
        </section>
      ))}
      <div class="stack actions pad">
        <h2 aria-live="polite">{next ? `${nameAt(state.players, next.bowler.seat)} to bowl` : outcome?.text}</h2>
        {next ? (
          <Keys
            line={next.bowler.line}
            onBall={(pins) => play({ type: 'ball', seat: next.bowler.seat, frame: next.frame, ball: { pins } })}
          />
        ) : (
          <button type="button" class="button primary" onClick={() => startGame(bowling, state.players, {})}>
            Next game
          </button>
        )}
        <button
          type="button"
          class="button"
          disabled={past.length === 0}
          onClick={() => play({ type: 'undo', steps: 1 })}
        >
          Undo
        </button>
      </div>
    </Screen>
  );
}
