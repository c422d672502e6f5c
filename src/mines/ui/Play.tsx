import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Confetti } from '../../ui/Confetti.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { boardLine, headline, lastMoveLine, scoreLine, seriesLine } from '../core/commentary.ts';
import { mines } from '../core/definition.ts';
import { isRanked } from '../core/outcome.ts';
import { type State, winnerOf } from '../core/state.ts';
import { Board } from './Board.tsx';
import { Controls } from './Controls.tsx';
import { Ending } from './Ending.tsx';
import { Scores } from './Scores.tsx';
import type { MinesSession } from './session.ts';
import { useComputer } from './use-computer.ts';
import { useCues } from './use-cues.ts';
import { useFit } from './use-fit.ts';
import { useHint } from './use-hint.ts';
import { useShots } from './use-shots.ts';
import './play.css';

function GameNote({ state }: { state: State }): JSX.Element {
  const standing = [seriesLine(state), !isRanked(state, winnerOf(state)) && 'Unranked'].filter(Boolean);
  return (
    <>
      <span>{boardLine(state.setup.board)}</span> <span>{standing.join(' · ')}</span>
    </>
  );
}

export function Play({ session }: { session: MinesSession }): JSX.Element {
  const { state, past, outcome } = session.match.value;
  const fit = useFit(state.setup.board);
  const shots = useShots(session, fit.isFiddly);
  const { hint, line: hintLine } = useHint(state);
  const retry = useComputer(session);
  useCues(state);

  // A hint draws its bomb as if it were in hand, so a tap on that area must not be a pick.
  const isBombHinted = hint?.shot.type === 'bomb';
  useLayoutEffect(() => {
    if (isBombHinted) shots.readyBomb(hint.shot.cell);
  }, [hint]);

  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    // The control that had the focus may have gone with the end of the game.
    if ((outcome || state.shots.length > 0) && document.activeElement === document.body) heading.current?.focus();
  }, [Boolean(outcome), Boolean(retry)]);

  const winner = winnerOf(state);
  const problem = shots.problem || (retry && 'The computer could not choose a move. Your game is kept.');
  const bombLine = shots.type === 'bomb' && !isBombHinted && 'Aim the bomb, then confirm. It ends your turn.';
  const isFirstAim = fit.isFiddly && state.shots.length === 0 && !outcome;
  const line = bombLine || hintLine || `${lastMoveLine(state)}${isFirstAim ? ' Tap a cell to aim, then confirm.' : ''}`;

  return (
    <Screen title={mines.name} parent="/mines" note={<GameNote state={state} />} class="mines-play">
      <Scores state={state} />
      <div class={`mines-commentary mines-side-${outcome ? winner : state.turn}`} role="status">
        <h2 ref={heading} tabIndex={-1} class={outcome && 'is-final'}>
          {headline(state)}
        </h2>
        <p class={problem ? 'problem' : undefined}>{problem || line}</p>
        <span class="unseen">{scoreLine(state)}</span>
      </div>
      <Board
        state={state}
        fit={fit}
        aim={shots.aim ?? (isBombHinted ? undefined : hint?.shot)}
        odds={hint?.odds}
        before={past.at(-1)?.cells}
        onTap={shots.tap}
        onPress={shots.press}
        onStep={shots.step}
      />
      {outcome ? <Ending session={session} fit={fit} /> : <Controls session={session} shots={shots} fit={fit} />}
      <Confetti isWon={winner !== undefined && !state.players[winner]?.computer} />
      {retry && (
        <div class="mines-buttons mines-retry">
          <button type="button" class="button primary" onClick={retry}>
            Try again
          </button>
          <a class="button" href="#/settings">
            Back up
          </a>
        </div>
      )}
    </Screen>
  );
}
