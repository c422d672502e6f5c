import bulb from 'picture:inline/light-bulb';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { askToName } from '../../../../players/ui/ask-to-name.ts';
import { onDemand } from '../../../../ui/deferred.tsx';
import { cue } from '../../../../ui/feedback.ts';
import { useKeys } from '../../../../ui/keyboard.ts';
import { up } from '../../../../ui/route.ts';
import { Screen } from '../../../../ui/Screen.tsx';
import { t } from '../../../../words/message.ts';
import { nameAt } from '../../../../words/seats.ts';
import { Board } from '../../ui/board/Board.tsx';
import { Spread } from '../../ui/board/Spread.tsx';
import { useFit } from '../../ui/board/zoom.tsx';
import { BLAST, DUG, FOUND, RIVAL_FOUND, WON } from '../../ui/sounds.ts';
import { Tip, useLearnOffer } from '../../ui/Tip.tsx';
import { useThought } from '../../ui/think.ts';
import { uncoveredLine } from '../../words/cells.ts';
import { isComputer, isDecided, isOver, runOf, type State, winnerOf } from '../core/state.ts';
import { turnOf } from '../core/turn.ts';
import { mines } from '../definition.ts';
import { headline, lastMoveLine, scoreLine } from '../words/commentary.ts';
import { Controls } from './Controls.tsx';
import { useComputer } from './computer.ts';
import { looksOf } from './looks.ts';
import { showMore } from './requests.ts';
import { Scores } from './Scores.tsx';
import { type MinesSession, useDuel } from './session.ts';
import { useShots } from './use-shots.ts';

const Result = onDemand(async () => (await import('./Result.tsx')).Result);

/** Sounds each move as it is shown, whoever made it. Opening a game is silent. */
export function useCues(state: State): void {
  const shown = useRef(state);
  useEffect(() => {
    const before = shown.current;
    shown.current = state;
    const shot = state.shots[before.shots.length];
    const winner = winnerOf(state);
    if (isOver(state) && !isOver(before)) cue(winner !== undefined && isComputer(state, winner) ? 'lose' : WON);
    else if (shot?.type === 'bomb') cue(BLAST);
    else if (shot?.found) cue(isComputer(state, shot.seat) ? RIVAL_FOUND : FOUND, runOf(state));
    else if (shot) cue(DUG);
  }, [state]);
}

/** Whether there is a field to type in. A touch screen has none until it is asked for, or a key is pressed. */
export function useTyping(): [boolean, () => void] {
  const [canType, setCanType] = useState(() => !matchMedia('(pointer: coarse)').matches);
  useKeys(() => setCanType(true));
  return [canType, () => setCanType(true)];
}

/** The line under the board, unless a problem or a hint takes its place. */
export function statusLine(state: State, mustAim: boolean): string {
  const { players, scores, shots } = state;
  const run = runOf(state);
  const parts = [
    lastMoveLine(state),
    run > 1 && t('That’s {run} in a row!', { run }),
    isDecided(state) && t('{name} cannot be caught.', { name: nameAt(players, scores[0] > scores[1] ? 0 : 1) }),
    mustAim && shots.length === 0 && t('Tap a cell to aim, then confirm.'),
  ];
  return parts.filter(Boolean).join(' ');
}

function InPlay({ session }: { session: MinesSession }): JSX.Element {
  const { state: played, past, saved } = session.match.value;
  const state = useDuel(session);
  const { board } = state.setup;
  const fit = useFit(board);
  const shots = useShots(session, fit.isFiddly);
  const [canType, allowTyping] = useTyping();
  const retry = useComputer(session);
  const offer = useLearnOffer(saved.moves.length === 0);
  const isHintGranted = state.hint === 'showing';
  const hint = useThought('hint', isHintGranted && played, turnOf);

  // Whatever would be confirmed must be what the hint shows.
  useLayoutEffect(() => {
    if (hint && (hint.shot.type === 'bomb' || fit.isFiddly || shots.entry || shots.type === 'bomb'))
      shots.ready(hint.shot);
  }, [hint]);

  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    // The control that had the focus may have gone.
    if (document.activeElement === document.body) heading.current?.focus();
  }, [Boolean(retry)]);

  const onMore = async () => {
    const typing = canType ? [] : [[t('Type a cell'), allowTyping] as const];
    shots.setProblem((await showMore(session, state, [[t('Pause the game'), () => up('/mines')], ...typing])) ?? '');
  };

  const isBombHinted = hint?.shot.type === 'bomb';
  const problem =
    shots.problem ||
    (retry && t('The computer could not choose a move. Your game is kept.')) ||
    (hint === null && t('The hint could not be worked out. Press Hint to try again.'));
  const bombLine = shots.type === 'bomb' && !isBombHinted && t('Aim the bomb, then confirm. It ends your turn.');
  const hintLine = !problem && !bombLine && isHintGranted && (hint?.line ?? t('Working out the odds…'));
  const aim = shots.aim ?? (isBombHinted ? undefined : hint?.shot);
  const last = state.shots.at(-1);

  return (
    <Screen
      title={mines.name}
      parent="/mines"
      layout="play"
      class="mines-play"
      stage={<Scores state={state} onName={(side) => askToName({ game: saved.game, players: played.players }, side)} />}
      onMore={onMore}
    >
      <Board
        grid={board}
        looks={looksOf(state, { aim, odds: hint?.odds, proof: isBombHinted ? undefined : hint?.proof })}
        fit={fit}
        players={state.players}
        turn={state.turn}
        follow={aim?.cell ?? last?.cell}
        onTap={shots.tap}
        onPress={shots.press}
        onStep={shots.step}
      >
        {last && (
          <Spread
            key={state.shots.length}
            grid={board}
            from={last.cell}
            cells={state.cells}
            before={past.at(-1)?.cells}
          />
        )}
      </Board>
      <div class={`mines-foot mines-side-${state.turn}`}>
        <Tip picture={hintLine ? bulb : undefined} action={offer}>
          {saved.moves.at(-1)?.type === 'undo' && !problem && <span class="unseen">{t('Taken back.')} </span>}
          <h2 ref={heading} tabIndex={-1} class={hintLine ? 'unseen' : undefined}>
            {headline(state)}
          </h2>
          <p class={problem ? 'problem' : undefined}>
            {problem || bombLine || hintLine || statusLine(state, fit.isFiddly)}
          </p>
          {last?.found === 0 && !hintLine && !problem && (
            <span class="unseen">{uncoveredLine(state, last.cell, past.at(-1))} </span>
          )}
          {!problem && <span class="unseen">{scoreLine(state)}</span>}
        </Tip>
        {retry && (
          <div class="mines-buttons">
            <button type="button" class="button primary" onClick={retry}>
              {t('Try again')}
            </button>
            <a class="button" href="#/settings">
              {t('Back up')}
            </a>
          </div>
        )}
        <Controls session={session} state={state} shots={shots} fit={fit} canType={canType} />
      </div>
    </Screen>
  );
}

export function Play({ session }: { session: MinesSession }): JSX.Element {
  const { state, outcome } = session.match.value;
  useCues(state);
  // A first visit does not wait for the ending, which is fetched once play is under way.
  const isUnderWay = state.shots.length > 1;
  useEffect(() => {
    if (isUnderWay) Result.fetchAhead();
  }, [isUnderWay]);
  return outcome ? <Result session={session} /> : <InPlay session={session} />;
}
