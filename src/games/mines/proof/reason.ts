import { QUICK_WORK } from '../solver/odds.ts';
import { BLANK, FOUND, type View } from '../solver/view.ts';
import { type Deduction, demandOf, simplestSteps, type Wanted } from './explain.ts';

/** A clue's cell, and the number in it. */
interface Clue {
  readonly cell: number;
  readonly shown: number;
}

/** Why some cells are settled. `need` is how many mines the clue still lacks. */
type Grounds =
  | { readonly type: 'one-clue'; readonly clue: Clue; readonly need: number }
  | {
      readonly type: 'two-clues';
      readonly clue: Clue;
      readonly need: number;
      readonly other: Clue;
      readonly shared: number;
    }
  /** The number of mines left is enough by itself. */
  | { readonly type: 'total'; readonly left: number; readonly isAfterMines: boolean }
  /** Otherwise the clues could not come out right. `clue` is set if there is only one, and `left` if the total is used. */
  | { readonly type: 'contradiction'; readonly clue?: Clue; readonly left?: number; readonly isAfterMines: boolean }
  /** There are too many earlier steps to go through. */
  | { readonly type: 'earlier-steps' };

/** One thing to tell the player. */
export type Point =
  | (Grounds & Pick<Deduction, 'mines' | 'safe'>)
  | { readonly type: 'wrong-flag' | 'safe'; readonly cell: number }
  | { readonly type: 'no-room-anywhere' | 'no-clue-for-flag' | 'guess' };

/** Something to show on the board, and what to say of it. */
export interface Illustration {
  readonly points: readonly Point[];
  /** The clues to look at. */
  readonly clues: readonly number[];
  /** Cells that are settled on the way. */
  readonly premises: readonly number[];
  /** Those of them that are mines. */
  readonly mines: readonly number[];
  /** The cell that it is all about. */
  readonly cell: number;
  readonly isMine: boolean;
}

/** Why a cell is certain. */
export interface Reason extends Illustration {
  /** Each step on its own, where there are too many to tell at once. */
  readonly steps: readonly Illustration[];
  /** Whether it rests on the number of mines left, which a wrong flag puts out. */
  readonly usesTotal: boolean;
}

/** A deduction, and the board as it was known when the deduction was made. */
interface Step extends Deduction {
  readonly view: View;
  /** Whether earlier steps have found mines, which the count on the screen knows nothing of. */
  readonly isAfterMines: boolean;
}

const settledBy = ({ mines, safe }: Deduction) => [...mines, ...safe];

/** The last step with only the steps that it rests on, each cut down to the cells that are used. */
function trimmed(taken: readonly Step[], last: Step): Step[] {
  const chain = [last];
  const isUsed = (cell: number) =>
    chain.some(({ clues, usesTotal, view }) => {
      const wasKnown = view.cells[cell] === FOUND || view.cells[cell] === BLANK;
      return wasKnown && (usesTotal || clues.some((clue) => view.around[clue]?.includes(cell)));
    });
  for (const step of taken.toReversed()) {
    const used = { ...step, mines: step.mines.filter(isUsed), safe: step.safe.filter(isUsed) };
    if (settledBy(used).length > 0) chain.unshift(used);
  }
  return chain;
}

const effortOf = (chain: readonly Step[]) =>
  chain.reduce((sum, { clues, usesTotal }) => sum + (clues.length + Number(usesTotal)) ** 2, 0);

/** Takes the simplest steps, round after round, until one settles a wanted cell. Gives the easiest way there. */
function chainTo(start: View, isWanted: Wanted): Step[] | undefined {
  const taken: Step[] = [];
  for (let view = start; ; ) {
    const steps = simplestSteps(view, QUICK_WORK, isWanted);
    const isAfterMines = taken.some(({ mines }) => mines.length > 0);
    const chains = steps.flatMap((step) => {
      const safe = step.safe.filter((cell) => isWanted(cell, false)).slice(0, 1);
      const mines = step.mines.filter((cell) => isWanted(cell, true)).slice(0, 1 - safe.length);
      return safe.length + mines.length > 0 ? [trimmed(taken, { ...step, mines, safe, view, isAfterMines })] : [];
    });
    if (chains.length > 0 || steps.length === 0) return chains.sort((a, b) => effortOf(a) - effortOf(b))[0];

    const cells = [...view.cells];
    for (const step of steps) {
      const isUnsettled = (cell: number) => cells[cell] === view.cells[cell];
      const mines = step.mines.filter(isUnsettled);
      const safe = step.safe.filter(isUnsettled);
      taken.push({ ...step, mines, safe, view, isAfterMines });
      for (const cell of step.mines) cells[cell] = FOUND;
      for (const cell of step.safe) cells[cell] = BLANK;
    }
    view = { ...view, cells };
  }
}

function groundsOf({ view, clues, usesTotal, isAfterMines }: Step): Grounds {
  const [clue, other, third] = clues.map((cell): Clue => ({ cell, shown: view.cells[cell] ?? 0 }));
  const left = view.mines - view.cells.filter((shown) => shown === FOUND).length;
  if (!clue) return { type: 'total', left, isAfterMines };
  if (usesTotal || third)
    return { type: 'contradiction', ...(!other && { clue }), ...(usesTotal && { left }), isAfterMines };
  const { need } = demandOf(view, clue.cell);
  return other
    ? { type: 'two-clues', clue, need, other, shared: demandOf(view, other.cell).need }
    : { type: 'one-clue', clue, need };
}

const pointOf = (step: Step): Point => ({ ...groundsOf(step), mines: step.mines, safe: step.safe });

/** What the earlier steps come to, as far as the last one needs it. */
function summaryOf(earlier: readonly Step[], { view, clues }: Step): Point {
  const isBeside = (cell: number) => clues.some((clue) => view.around[clue]?.includes(cell));
  const mines = earlier.flatMap((step) => step.mines);
  const safe = earlier.flatMap((step) => step.safe);
  return { type: 'earlier-steps', mines: mines.filter(isBeside), safe: safe.filter(isBeside) };
}

function illustrate(chain: readonly Step[], last: Step): Illustration {
  const earlier = chain.slice(0, chain.indexOf(last));
  const [cell = 0, ...alongside] = settledBy(last);
  return {
    points: [pointOf(last)],
    clues: last.clues,
    premises: [...earlier.flatMap(settledBy), ...alongside],
    mines: [...earlier, last].flatMap(({ mines }) => mines).filter((mine) => mine !== cell),
    cell,
    isMine: last.mines.length > 0,
  };
}

/** Empty if no wanted cell is certain, or if finding one would take long. */
function quickChainTo(view: View, isWanted: Wanted): Step[] {
  try {
    return chainTo(view, isWanted) ?? [];
  } catch (error) {
    if (error instanceof RangeError) return [];
    throw error;
  }
}

function reasonFrom(chain: readonly Step[]): Reason | undefined {
  const last = chain.at(-1);
  if (!last) return undefined;
  const earlier = chain.slice(0, -1);
  const isLong = earlier.length > 1;
  return {
    ...illustrate(chain, last),
    points: [...(isLong ? [summaryOf(earlier, last)] : earlier.map(pointOf)), pointOf(last)],
    clues: [...new Set(chain.flatMap(({ clues }) => clues))],
    usesTotal: chain.some(({ usesTotal }) => usesTotal),
    steps: isLong ? chain.map((step) => illustrate(chain, step)) : [],
  };
}

/** The easiest reason why some wanted cell is certain. Undefined if none is, or if it would take long to find. */
export const reasonFor = (view: View, isWanted: Wanted): Reason | undefined => reasonFrom(quickChainTo(view, isWanted));

export const MOST_STEPS = 3;

/**
 * The way to the easiest safe cell, if that is short and agrees with the count of mines on the screen. Otherwise it is
 * the first of the mines on that way, which are to be flagged.
 */
export function nextReason(view: View): Reason | undefined {
  const chain = quickChainTo(view, (_, isMine) => !isMine);
  if (chain.length <= MOST_STEPS && !chain.some(({ usesTotal, isAfterMines }) => usesTotal && isAfterMines))
    return reasonFrom(chain);
  const plain = chain.filter((step) => step.view === view && step.clues.length === 1 && !step.usesTotal);
  if (plain.length < 2) return reasonFrom(chain.slice(0, 1));
  const [cell = 0, ...mines] = plain.flatMap((step) => step.mines);
  return {
    points: [{ type: 'no-room-anywhere' }],
    cell,
    isMine: true,
    clues: plain.flatMap(({ clues }) => clues),
    premises: mines,
    mines,
    steps: [],
    usesTotal: false,
  };
}
