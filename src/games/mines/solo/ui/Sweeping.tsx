import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { weekdayOf } from '../../../../engine/calendar.ts';
import { ok } from '../../../../engine/result.ts';
import { isUnnamed } from '../../../../engine/seat.ts';
import { DailyPlayer } from '../../../../play/DailyDoor.tsx';
import { askToName } from '../../../../players/ui/ask-to-name.ts';
import { useSeats } from '../../../../players/ui/use-people.ts';
import { useRemembered } from '../../../../storage/remembered.ts';
import { ask } from '../../../../ui/Dialog.tsx';
import { afterOpening, onDemand } from '../../../../ui/deferred.tsx';
import { cue } from '../../../../ui/feedback.ts';
import { useProblem } from '../../../../ui/Problem.tsx';
import { replace, up } from '../../../../ui/route.ts';
import { Screen } from '../../../../ui/Screen.tsx';
import { useToday } from '../../../../ui/today.ts';
import { t } from '../../../../words/message.ts';
import { Board, elementOf } from '../../ui/board/Board.tsx';
import { lightClues, mark, plainLooks, showReason } from '../../ui/board/looks.ts';
import { Spread } from '../../ui/board/Spread.tsx';
import { type Pan, useFit, ZoomButton } from '../../ui/board/zoom.tsx';
import { BLAST, DUG, FLAGGED, OPENED, WON } from '../../ui/sounds.ts';
import { useThought, wakeWorker } from '../../ui/think.ts';
import { flagging, isCleared, type SoloAct, type SoloState } from '../core/rules.ts';
import { handling } from '../store/choices.ts';
import { GRADE_NAMES, WEEKDAY_NAMES } from '../words/names.ts';
import { helpLine } from '../words/report.ts';
import { type SoloSession, Timer, useClock } from './clock.tsx';
import { useGestures } from './gestures.ts';
import { helpFor, parentPath, showCalendar, titleOf } from './navigation.ts';
import { openingLine, Status } from './Status.tsx';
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
  const [liking, like] = useRemembered(handling);
  const { tool, holdMs, hasDoubts } = liking;
  const [problem, setProblem] = useProblem();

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
  if (saved.moves.length === 0) mark(looks, [setup.first], 'is-first', openingLine(state, tool));
  const illustration = hint.text ? hint.illustration : slipReason;
  if (illustration) showReason(looks, illustration);
  lightClues(looks, hint.clues ?? []);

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
        <Status session={session} today={today} tool={tool} problem={problem} hint={hint} slipReason={slipReason} />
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
