import burst from 'picture:collision';
import bulb from 'picture:light-bulb';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { weekdayOf } from '../../../../engine/calendar.ts';
import { ok } from '../../../../engine/result.ts';
import { isUnnamed } from '../../../../engine/seat.ts';
import { DailyPlayer } from '../../../../play/DailyDoor.tsx';
import { keepsStreakAt } from '../../../../play/daily.ts';
import { askToName } from '../../../../players/ui/ask-to-name.ts';
import { useSeats } from '../../../../players/ui/use-people.ts';
import { useRemembered } from '../../../../storage/remembered.ts';
import { ask } from '../../../../ui/Dialog.tsx';
import { afterOpening, onDemand } from '../../../../ui/deferred.tsx';
import { cue } from '../../../../ui/feedback.ts';
import { replace, up } from '../../../../ui/route.ts';
import { Screen } from '../../../../ui/Screen.tsx';
import { useToday } from '../../../../ui/today.ts';
import { useProblem } from '../../../../ui/use-problem.ts';
import { sentences } from '../../../../words/lists.ts';
import { t } from '../../../../words/message.ts';
import { Board, elementOf } from '../../ui/board/Board.tsx';
import { lightClues, mark, plainLooks, showReason } from '../../ui/board/looks.ts';
import { Spread } from '../../ui/board/Spread.tsx';
import { type Pan, useFit, ZoomButton } from '../../ui/board/zoom.tsx';
import { BLAST, DUG, FLAGGED, OPENED, WON } from '../../ui/sounds.ts';
import { Tip, useLearnOffer } from '../../ui/Tip.tsx';
import { useThought, wakeWorker } from '../../ui/think.ts';
import { litLine, uncoveredLine } from '../../words/cells.ts';
import { wordReason } from '../../words/reasons.ts';
import type { Tool } from '../core/rules.ts';
import { flagging, isCleared, type SoloAct, type SoloState } from '../core/rules.ts';
import { handling } from '../store/choices.ts';
import { GRADE_NAMES, WEEKDAY_NAMES } from '../words/names.ts';
import { helpLine } from '../words/report.ts';

import { type SoloSession, Timer, useClock } from './clock.tsx';
import { useGestures } from './gestures.ts';
import { helpFor, parentPath, showCalendar, titleOf } from './navigation.ts';
import { ToolSwitch } from './ToolSwitch.tsx';
import { useHint } from './use-hint.ts';

const Cleared = onDemand(async () => (await import('./Cleared.tsx')).Cleared);

function fetchTheRest(): void {
  wakeWorker();
  Cleared.fetchAhead();
}

/** A tap here digs at once, with nothing to confirm, so a board pans sooner than one for two. In pixels. */
export const SMALLEST_CELL = matchMedia('(pointer: coarse)').matches ? 28 : 18;
/** Digs that follow each other within this time are a run, and rise in pitch. */
const RUN_MS = 1500;
/** A longer line takes the picture's room too, or its card would grow and push the board. In characters. */
const MOST_BESIDE_PICTURE = 135;

function useCues(state: SoloState): void {
  const shown = useRef(state);
  const run = useRef(0);
  useEffect(() => {
    const before = shown.current;
    shown.current = state;
    if (state.cells === before.cells) return;
    const opened = before.safeLeft - state.safeLeft;
    run.current = state.ms - before.ms < RUN_MS && state.slips === before.slips ? run.current + 1 : 1;
    if (isCleared(state)) cue(WON);
    else if (state.slips > before.slips) cue(BLAST);
    else cue(opened === 0 ? FLAGGED : opened > 3 ? OPENED : DUG, run.current);
  }, [state]);
}

const safeLine = ({ safeLeft }: SoloState): string =>
  t('{safeLeft, plural, one {# safe cell} other {# safe cells}} to go.', { safeLeft });

/** What the last move did, for those who cannot see it. */
function announcement({ match }: SoloSession): string {
  const { state, past, saved } = match.value;
  const move = saved.moves.at(-1);
  if (move?.type === 'hint') return '';
  const at = move && 'cell' in move ? move.cell : state.dug;
  return sentences(uncoveredLine(state, at, past.at(-1)), safeLine(state));
}

function howToPlay(tool: Tool): string {
  if (tool === 'flag') return t('Tap a mine to flag it. Hold to dig, or tap a full number.');
  return matchMedia('(pointer: coarse)').matches
    ? t('Dig every safe cell. Hold to flag a mine.')
    : t('Dig every safe cell. Right-click or press F to flag a mine.');
}

interface Props {
  session: SoloSession;
  /** How far the blank board was panned when the first cell was chosen on it. */
  pan?: Pan | undefined;
}

function InPlay({ session, pan }: Props): JSX.Element {
  const { state, past, saved } = session.match.value;
  const { setup, cells, minesLeft } = state;
  const { board, day } = setup;
  const grade = GRADE_NAMES[setup.grade];
  const [seat] = useSeats(state.players);
  const today = useToday();

  const fit = useFit(board, SMALLEST_CELL);
  const readClock = useClock(session);
  const offer = useLearnOffer(saved.moves.length === 0);
  const [liking, like] = useRemembered(handling);
  const { tool, holdMs, hasDoubts } = liking;
  const [problem, setProblem, problemKey] = useProblem();

  // Taps can outrun the screen, so each is made into a move only once those before it are played.
  const play = async (choose: (now: SoloState) => SoloAct) => {
    const ms = readClock();
    const made = await session.playFrom((now) => ok({ ...choose(now), ms }));
    setProblem(made.ok ? '' : made.reason);
    return made.ok ? made.value : undefined;
  };
  const dig = (cell: number) => play(() => ({ type: 'dig', cell }));
  const flag = (cell: number) => play((now) => flagging(now, cell, hasDoubts));
  const onTap = tool === 'dig' ? dig : flag;
  useGestures(fit, { holdMs, onHold: tool === 'dig' ? flag : dig, onFlag: flag });

  const hint = useHint(
    state,
    () => play(() => ({ type: 'hint' })),
    (cell) => play(() => ({ type: 'flag', cell })),
  );
  const slipReason = useThought('slip', state.slip, (slip) => ({ setup, slip, dug: state.dug }));

  // The board does not wait for the ending or the hints.
  useEffect(() => afterOpening(fetchTheRest), []);
  useLayoutEffect(() => {
    // Play begins at the opening. A blank board that it was chosen on has gone, and taken the focus with it.
    if (saved.moves.length > 0) return;
    // On a page that nobody has touched yet a browser would ring the cell, which looks like a mark.
    const focusVisible = navigator.userActivation?.hasBeenActive ? undefined : false;
    setTimeout(() => elementOf(fit, setup.first)?.focus({ preventScroll: true, focusVisible }));
  }, []);

  const looks = plainLooks(cells);
  mark(
    looks,
    state.doubts.filter((cell) => cells[cell]?.kind === 'hidden'),
    'is-doubted',
    t('marked as unsure'),
  );
  // A live region does not say the words that it arrives with, so the cell that takes the focus does.
  if (saved.moves.length === 0) mark(looks, [setup.first], 'is-first', sentences(howToPlay(tool), safeLine(state)));
  const illustration = hint.text ? hint.illustration : slipReason;
  if (illustration) showReason(looks, illustration);
  lightClues(looks, hint.clues ?? []);
  const slipLine =
    state.slip && sentences(t('A mine!'), !!slipReason && wordReason(board, slipReason), t('You can go on.'));
  const line = problem || hint.text || slipLine;
  const litBySlip = line === slipLine && litLine(board, slipReason?.clues ?? []);
  // A slip is announced once, when its reason is known.
  const isExplaining = line === slipLine && state.slip !== undefined && slipReason === undefined;
  const hasPicture = line && !problem && line.length <= MOST_BESIDE_PICTURE;

  const onMore = async () => {
    const act = await ask<() => void>({
      title: t('This game'),
      text: t('{grade}, {columns}×{rows}, with {helpLine}. Logic alone can clear it.', {
        grade,
        columns: board.columns,
        rows: board.rows,
        helpLine: helpLine(state),
      }),
      choices: [
        [t('Pause the game'), () => up(parentPath())],
        day ? [t('Past puzzles'), showCalendar] : [t('New board'), () => replace('/mines/solo/new')],
        ...(seat && isUnnamed(seat)
          ? [[t('Give your name'), () => askToName({ game: saved.game, players: state.players }, 0)] as const]
          : []),
      ],
      no: t('Play on'),
    });
    act?.();
  };

  const isPastMidnight = day !== undefined && day < today && keepsStreakAt(saved, Date.now());
  const stage = (
    <div class="mines-pills">
      <span class="pill">{t('{minesLeft, plural, one {# mine} other {# mines}} left', { minesLeft })}</span>
      <span class="pill">{day ? `${WEEKDAY_NAMES[weekdayOf(day)]} · ${grade}` : grade}</span>
      <Timer read={readClock} />
    </div>
  );
  return (
    <Screen
      title={titleOf(setup, today)}
      parent={parentPath()}
      help={helpFor(setup)}
      layout="play"
      class="mines-play mines-solo"
      note={day && <DailyPlayer saved={saved} />}
      stage={stage}
      onMore={onMore}
    >
      <Board
        grid={board}
        looks={looks}
        fit={fit}
        follow={hint.illustration?.cell ?? hint.clues?.[0]}
        show={hint.illustration ? [...hint.illustration.clues, hint.illustration.cell] : hint.clues}
        centre={state.dug}
        pan={pan}
        onTap={onTap}
      >
        <Spread key={state.safeLeft} grid={board} from={state.dug} cells={cells} before={past.at(-1)?.cells} />
      </Board>
      <div class="mines-foot">
        <Tip picture={hasPicture ? (hint.text ? bulb : burst) : undefined} action={line ? undefined : offer}>
          <p
            key={problemKey}
            class={line ? undefined : 'mines-quiet'}
            aria-hidden={isExplaining || (!line && saved.moves.length > 0)}
          >
            {line ??
              (isPastMidnight
                ? t('It is a new day. Finish this one, and it still keeps your streak.')
                : howToPlay(tool))}
          </p>
          {!problem && !isExplaining && (
            <span class="unseen">
              {(!hint.illustration && litLine(board, hint.clues ?? [])) || sentences(announcement(session), litBySlip)}
            </span>
          )}
        </Tip>
        <div class="mines-buttons">
          <ToolSwitch tool={tool} onChange={(next) => like({ ...liking, tool: next })} />
          <ZoomButton fit={fit} />
          <button
            type="button"
            class="button"
            onClick={() => {
              setProblem('');
              hint.ask();
            }}
          >
            {hint.label}
          </button>
        </div>
      </div>
    </Screen>
  );
}

/** A solo or daily game, to its end. */
export function Sweeping({ session, pan, onShown }: Props & { onShown?: () => void }): JSX.Element {
  const { state, outcome } = session.match.value;
  useCues(state);
  useLayoutEffect(() => onShown?.(), []);
  return outcome ? <Cleared session={session} /> : <InPlay session={session} pan={pan} />;
}
