import type { Random } from '../../../../engine/random.ts';
import { BLANK, FOUND, HIDDEN, hiddenCells, type View } from '../../solver/view.ts';
import type { Turn } from '../core/turn.ts';
import { blastsOf, isBombDue, mayBomb } from './bomb.ts';
import { zeroChance } from './expert/outlook.ts';

const TIE = 1e-9;

/** The option with the highest worth. A tie is settled at random, so that no two games are alike. */
export function bestOf<Option>(options: readonly Option[], worth: (option: Option) => number, random: Random): Option {
  const worths = options.map(worth);
  const highest = Math.max(...worths);
  const tied = options.filter((_, index) => (worths[index] ?? highest) >= highest - TIE);
  const best = tied[Math.floor(random() * tied.length)] ?? tied[0];
  if (best === undefined) throw new Error('There is no hidden cell to pick.');
  return best;
}

export interface Play {
  readonly cell: number;
  readonly bomb?: true;
}

/** How often Easy looks at the clues at all. */
const ATTENTION = 0.4;
/** How often Hard thinks of zeros at all. Any more, and it would stand much nearer to Expert than to Medium. */
const WARINESS = 0.6;
/** The mines that Hard fears a zero will give away, for each cell that it opens. The truth is several times more. */
const GIFT_PER_CELL = 0.1;

/** Odds as a beginner sees them, one clue at a time: a cell is as likely as the most pressing clue beside it says. */
function oddsAtAGlance({ cells, around, mines }: View): number[] {
  const count = (kind: number, among: readonly number[] = []) => among.filter((cell) => cells[cell] === kind).length;
  const board = [...cells.keys()];
  const density = (mines - count(FOUND, board)) / count(HIDDEN, board);
  const shares = cells.map((shown, cell) =>
    shown < 0 ? undefined : (shown - count(FOUND, around[cell])) / count(HIDDEN, around[cell]),
  );
  return cells.map((shown, cell) => {
    const beside = (around[cell] ?? []).flatMap((next) => shares[next] ?? []);
    if (shown !== HIDDEN || beside.includes(0)) return 0;
    return beside.length > 0 ? Math.max(...beside) : density;
  });
}

/** The pick that `worth` likes best, unless it is time for the bomb. */
function play(turn: Turn, view: View, odds: readonly number[], worth: (cell: number) => number, random: Random): Play {
  const cell = bestOf(hiddenCells(view), worth, random);
  if (!mayBomb(turn) || (odds[cell] === 1 && turn.extraTurn)) return { cell };
  const blast = bestOf(blastsOf(view, odds, turn), ({ haul }) => haul, random);
  return isBombDue(turn, view, blast) ? { cell: blast.centre, bomb: true } : { cell };
}

/** Follows one clue at a time, and never thinks of what a miss gives away. */
export function medium(turn: Turn, view: View, random: Random): Play {
  const odds = oddsAtAGlance(view);
  return play(turn, view, odds, (cell) => odds[cell] ?? 0, random);
}

/** Plays like Medium now and then, and otherwise anywhere. */
export function easy(turn: Turn, view: View, random: Random): Play {
  return random() < ATTENTION ? medium(turn, view, random) : { cell: bestOf(hiddenCells(view), () => 0, random) };
}

/** Knows the odds and is mostly wary of zeros, but does not look ahead. */
export function hard(turn: Turn, view: View, odds: readonly number[], random: Random): Play {
  const hiddenAround = (cell: number) => view.around[cell]?.filter((next) => view.cells[next] === HIDDEN).length ?? 0;
  const isWary = !view.cells.includes(BLANK) && random() < WARINESS;
  const gift = (cell: number) => (isWary ? GIFT_PER_CELL * hiddenAround(cell) * zeroChance(view, odds, cell) : 0);
  return play(turn, view, odds, (cell) => (odds[cell] ?? 0) - gift(cell), random);
}
