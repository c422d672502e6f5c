import type { Day } from '../../../../engine/calendar.ts';
import type { Outcome } from '../../../../engine/outcome.ts';
import { ok, type Result, refuse } from '../../../../engine/result.ts';
import type { Rules, Seated } from '../../../../engine/rules.ts';
import type { SoloCell } from '../../board/cells.ts';
import { flood, neighbours } from '../../board/grid.ts';
import { type Puzzle, sizeOf } from './puzzle.ts';
import type { Why } from './refusals.ts';
import type { Report } from './report.ts';

export interface SoloSetup extends Puzzle {
  /** The day, if it is a daily puzzle. */
  readonly day?: Day;
  /** It came from a friend, who may have chosen an easy one, so it is unranked. */
  readonly isChallenge?: true;
}

/** What a tap does. */
export type Tool = 'dig' | 'flag';

/** Digging a clue digs round it. */
export type SoloAct =
  { readonly type: 'dig' | keyof typeof FLAG_CHANGES; readonly cell: number } | { readonly type: 'hint' | 'pause' };

/** `ms` is what the timer showed, which leaves out the time spent away. */
export type SoloMove = SoloAct & { readonly ms: number };

/** A dig that hit a mine. */
export interface Slip {
  readonly cell: number;
  /** The board just before it. */
  readonly before: readonly SoloCell[];
}

export interface SoloState extends Seated {
  readonly setup: SoloSetup;
  readonly cells: readonly SoloCell[];
  /** The cells that were given a "?". It shows only while the cell is hidden, and changes nothing else. */
  readonly doubts: readonly number[];
  readonly safeLeft: number;
  /** The mines, less the flags and those that are blown. Too many flags make it negative. */
  readonly minesLeft: number;
  readonly ms: number;
  readonly hints: number;
  /** A hint is counted once, however often it is asked for before the next dig. */
  readonly isHinted: boolean;
  readonly slips: number;
  /** The cell that was last dug. */
  readonly dug: number;
  /** Set if that dig hit a mine. */
  readonly slip: Slip | undefined;
}

export const isCleared = ({ safeLeft }: SoloState): boolean => safeLeft === 0;

const isMarked = (cell: SoloCell | undefined): boolean => cell?.kind === 'flag' || cell?.kind === 'blown';

/** The cells that digging would open, or the reason why there are none. */
function targetsOf({ setup: { board }, cells }: SoloState, cell: number, shown: SoloCell): Result<number[], Why> {
  if (shown.kind === 'hidden') return ok([cell]);
  if (shown.kind === 'flag') return refuse({ type: 'flagged', cell });
  if (shown.kind !== 'clue') return refuse({ type: 'blown', cell });
  const around = neighbours(board, cell);
  const hidden = around.filter((next) => cells[next]?.kind === 'hidden');
  if (hidden.length === 0) return refuse({ type: 'nothing-to-dig', cell });
  const missing = shown.mines - around.filter((next) => isMarked(cells[next])).length;
  if (missing < 0) return refuse({ type: 'too-many-flags', cell });
  return missing > 0 ? refuse({ type: 'too-few-flags', cell, missing }) : ok(hidden);
}

function dig(state: SoloState, dug: number, targets: readonly number[]): SoloState {
  const { board, layout } = state.setup;
  const before = state.cells;
  const blown = targets.filter((cell) => layout.includes(cell));
  // A zero clears away any flag beside it, which must have been wrong.
  const clues = flood(board, layout, targets, (cell) => before[cell]?.kind !== 'clue');
  const cleared = [...clues.keys()].filter((cell) => before[cell]?.kind === 'flag');
  const cells = [...before];
  for (const [cell, mines] of clues) cells[cell] = { kind: 'clue', mines };
  for (const cell of blown) cells[cell] = { kind: 'blown' };
  const [hit] = blown;
  return {
    ...state,
    cells,
    dug,
    safeLeft: state.safeLeft - clues.size,
    minesLeft: state.minesLeft - blown.length + cleared.length,
    isHinted: false,
    slips: state.slips + Math.sign(blown.length),
    slip: hit === undefined ? undefined : { cell: hit, before },
  };
}

/** What each of these moves does to the cell, and to the count of mines left. */
const FLAG_CHANGES = {
  flag: { from: 'hidden', to: 'flag', change: -1, otherwise: 'cannot-flag' },
  unflag: { from: 'flag', to: 'hidden', change: 1, otherwise: 'cannot-unflag' },
  doubt: { from: 'flag', to: 'hidden', change: 1, otherwise: 'cannot-unflag' },
  undoubt: { from: 'hidden', to: 'hidden', change: 0, otherwise: 'cannot-unflag' },
} as const;

function act(state: SoloState, move: SoloAct): Result<SoloState, Why> {
  if (!('cell' in move)) {
    return ok(move.type === 'hint' && !state.isHinted ? { ...state, hints: state.hints + 1, isHinted: true } : state);
  }
  const { type, cell } = move;
  const shown = state.cells[cell];
  if (!shown) return refuse({ type: 'off-the-board' });
  if (type === 'dig') {
    const targets = targetsOf(state, cell, shown);
    return targets.ok ? ok(dig(state, cell, targets.value)) : targets;
  }
  const { from, to, change, otherwise } = FLAG_CHANGES[type];
  if (shown.kind !== from) return refuse({ type: otherwise, cell });
  const others = state.doubts.filter((other) => other !== cell);
  const doubts = type === 'doubt' ? [...others, cell] : others;
  return ok({ ...state, doubts, cells: state.cells.with(cell, { kind: to }), minesLeft: state.minesLeft + change });
}

/** What flagging a cell comes to: a flag goes on, then any "?", and then comes off. A clue is dug round as ever. */
export function flagging({ cells, doubts }: SoloState, cell: number, hasDoubts = false): SoloAct {
  const kind = cells[cell]?.kind;
  if (kind === 'hidden') return { type: doubts.includes(cell) ? 'undoubt' : 'flag', cell };
  if (kind === 'flag') return { type: hasDoubts ? 'doubt' : 'unflag', cell };
  return { type: 'dig', cell };
}

function outcome(state: SoloState): Outcome | undefined {
  if (!isCleared(state)) return undefined;
  const { setup, ms, hints, slips } = state;
  const { board, grade, day } = setup;
  const size = sizeOf(board);
  const { columns, rows } = board;
  return {
    seats: [{ score: Math.floor(ms / 1000), place: 1 }],
    ranked: hints + slips === 0 && !setup.isChallenge && (day !== undefined || size !== 'custom'),
    report: { ...(day && { day }), grade, columns, rows, ms, hints, slips } satisfies Report,
    facts: { size, grade, ms },
  };
}

export const soloRules: Rules<SoloSetup, SoloMove, SoloState, Why> = {
  start(setup, players) {
    const { board, first } = setup;
    const size = board.columns * board.rows;
    const covered: SoloState = {
      setup,
      players,
      cells: Array.from({ length: size }, () => ({ kind: 'hidden' })),
      doubts: [],
      safeLeft: size - board.mines,
      minesLeft: board.mines,
      ms: 0,
      hints: 0,
      isHinted: false,
      slips: 0,
      dug: first,
      slip: undefined,
    };
    return dig(covered, first, [first]);
  },
  apply: (state, move) =>
    isCleared(state) ? refuse({ type: 'cleared' }) : act({ ...state, ms: Math.max(state.ms, move.ms) }, move),
  outcome,
};
