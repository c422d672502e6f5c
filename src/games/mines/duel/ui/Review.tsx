import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { playPath } from '../../../../play/listing.ts';
import { Resumed } from '../../../../play/Resumed.tsx';
import { useStored } from '../../../../storage/use-stored.ts';
import { cue } from '../../../../ui/feedback.ts';
import { BACK, Icon } from '../../../../ui/Icon.tsx';
import { useKeptOverHelp } from '../../../../ui/kept.ts';
import { useKeys } from '../../../../ui/keyboard.ts';
import { Screen } from '../../../../ui/Screen.tsx';
import { t } from '../../../../words/message.ts';
import { Board } from '../../ui/board/Board.tsx';
import { lightClues, mark } from '../../ui/board/looks.ts';
import { useFit, ZoomButton } from '../../ui/board/zoom.tsx';
import { DUG, FOUND } from '../../ui/sounds.ts';
import { Tip } from '../../ui/Tip.tsx';
import { think, useThought } from '../../ui/think.ts';
import { wordReason } from '../../words/reasons.ts';
import { type Moment, overlookedIn, positionsOf, review } from '../advice/review.ts';
import type { State } from '../core/state.ts';
import { turnOf } from '../core/turn.ts';
import { mines } from '../definition.ts';
import { headline, lastMoveLine } from '../words/commentary.ts';
import { betterPick, describeMoment, describeTry, lessonOf } from '../words/review.ts';
import { Findings } from './Findings.tsx';
import { looksOf } from './looks.ts';
import { Scores } from './Scores.tsx';
import { type MinesSession, useDuel } from './session.ts';
import './review.css';

const KEYS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** A second go at a position: the last cell that was tried, once one has been. */
interface Trial {
  readonly cell?: number;
}

/** What the board shows of a moment, and the words for it. */
function useMomentView(moment: Moment, trial: Trial | undefined) {
  const { state, shot, odds, proof, certain } = moment;
  const isOverlooked = overlookedIn(moment) !== undefined;
  const isMiss = shot?.type === 'pick' && shot.found === 0;
  const hint = useThought('hint', isMiss && !isOverlooked && state.cells, () => turnOf(state));

  if (trial) {
    const isFound = trial.cell !== undefined && certain.includes(trial.cell);
    const looks = looksOf(state, { proof: trial.cell === proof?.cell ? proof : undefined });
    if (trial.cell !== undefined && !isFound) lightClues(looks, proof?.clues ?? []);
    if (trial.cell !== undefined && isFound) mark(looks, [trial.cell], 'is-proved', t('a certain mine'));
    return { looks, text: describeTry(moment, trial.cell), follow: trial.cell ?? proof?.clues[0] };
  }
  const looks = looksOf(state, { aim: shot, odds, proof });
  const better = hint && betterPick(moment, hint);
  if (better) mark(looks, [better.cell], 'is-better', t('a better move'));
  const why = proof ? wordReason(state.setup.board, proof) : better?.text;
  return { looks, text: [describeMoment(moment), why].filter(Boolean).join(' '), follow: shot?.cell };
}

interface FrameProps {
  parent: string;
  state: State;
  children: ComponentChildren;
}

function Frame({ parent, state, children }: FrameProps): JSX.Element {
  return (
    <Screen
      title={t('Review')}
      parent={parent}
      help="after-the-game"
      class="mines-review"
      stage={<Scores state={state} />}
    >
      {children}
    </Screen>
  );
}

interface ReplayProps {
  /** The address of the game. */
  parent: string;
  /** Never empty, since the first is the board before any move. */
  moments: readonly [Moment, ...Moment[]];
  end: State;
  isTryingFirst: boolean;
}

function Replay({ parent, moments, end, isTryingFirst }: ReplayProps): JSX.Element {
  const [lesson] = useState(() => lessonOf(moments));
  const opening = { step: lesson?.step ?? 0, trial: isTryingFirst && lesson?.canBeTried ? {} : undefined };
  const [{ step, trial }, setPlace] = useKeptOverHelp<{ step: number; trial?: Trial }>(`review${parent}`, opening);
  const setTrial = (next: Trial | undefined) => setPlace({ step, trial: next });
  const { board } = end.setup;
  const fit = useFit(board);
  const last = moments.length - 1;
  const goTo = (next: number) => setPlace({ step: Math.max(0, Math.min(last, next)) });
  useKeys(({ key, defaultPrevented }) => !defaultPrevented && KEYS[key] && goTo(step + KEYS[key]));

  const moment = moments[step] ?? moments[0];
  const { state, shot, certain } = moment;
  const { looks, text, follow } = useMomentView(moment, trial);
  const title = shot ? t('Move {step} of {last}', { step: step + 1, last }) : headline(end);
  const showPoint = (point: number) => {
    goTo(point);
    fit.frame.current?.parentElement?.scrollIntoView({ block: 'nearest' });
  };
  const tryCell = (cell: number) => {
    if (state.cells[cell]?.kind !== 'hidden') return;
    cue(certain.includes(cell) ? FOUND : DUG);
    setTrial({ cell });
  };
  const stepButton = (label: string, by: number, isAtEnd: boolean) => (
    <button type="button" class="button" aria-label={label} aria-disabled={isAtEnd} onClick={() => goTo(step + by)}>
      <Icon path={BACK} />
    </button>
  );
  const tryButton = overlookedIn(moment) !== undefined && (
    <button type="button" class="button small" onClick={() => setTrial(trial ? undefined : {})}>
      {trial ? t('Show') : t('Try it')}
    </button>
  );

  return (
    <Frame parent={parent} state={state}>
      <div class={`mines-replay mines-side-${shot?.seat}`}>
        <Board
          grid={board}
          looks={looks}
          fit={fit}
          players={state.players}
          follow={follow}
          {...(trial && { onTap: tryCell })}
        />
        <Tip action={tryButton}>
          <h2>{title}</h2>
          <p>{shot ? text : lastMoveLine(end)}</p>
        </Tip>
        <div class="row mines-stepper">
          {stepButton(t('Previous move'), -1, step === 0)}
          <input
            type="range"
            class="grow"
            aria-label={t('Move')}
            aria-valuetext={title}
            max={last}
            value={step}
            onInput={({ currentTarget }) => goTo(Number(currentTarget.value))}
          />
          {stepButton(t('Next move'), 1, step === last)}
          <ZoomButton fit={fit} />
        </div>
      </div>
      <Findings moments={moments} step={step} onStep={showPoint} />
    </Frame>
  );
}

function GameReview({ session, isTryingFirst }: { session: MinesSession; isTryingFirst: boolean }): JSX.Element {
  const { past, state, saved, outcome } = session.match.value;
  const end = useDuel(session);
  const positions = useMemo(() => positionsOf(past, state), [past, state]);
  // Nothing is watched, because a finished game never changes. The odds of a game in play would be a free hint.
  const readings = useStored([], async () => {
    const moves = positions.map((position, step) => ({ position: turnOf(position), picked: state.shots[step]?.cell }));
    return outcome && think('review', moves);
  });
  const moments = useMemo(() => {
    const named = positions.map((position) => ({ ...position, players: end.players }));
    const [first, ...rest] = readings ? review(named, readings) : [];
    return first && ([first, ...rest] as const);
  }, [readings, JSON.stringify(end.players)]);
  const parent = playPath(saved.game, saved.id);
  if (moments) return <Replay parent={parent} moments={moments} end={end} isTryingFirst={isTryingFirst} />;
  return (
    <Frame parent={parent} state={end}>
      <p class="empty">{outcome ? t('Working out the odds…') : t('A game can be reviewed once it is over.')}</p>
    </Frame>
  );
}

interface Props {
  path: readonly string[];
  definition?: typeof mines;
}

/** The address is the game's id, and then `try` to begin by trying the game's lesson. */
export function Review({ path: [id = '', mode], definition = mines }: Props): JSX.Element {
  return (
    <Resumed key={id} definition={definition} id={id}>
      {(session) => <GameReview session={session} isTryingFirst={mode === 'try'} />}
    </Resumed>
  );
}
