import type { Random } from '../../../../engine/random.ts';
import { ok, orThrow, type Result, refuse } from '../../../../engine/result.ts';
import { t } from '../../../../words/message.ts';
import type { Place } from '../../board/grid.ts';
import { isBetween } from '../../board/limits.ts';
import { MOST_CELLS, neighbourTable } from '../../solver/view.ts';
import type { Grade, Minefield, Puzzle } from '../core/puzzle.ts';
import { GRADE_NAMES } from '../words/names.ts';
import { Sweep } from './sweep.ts';

// The day's board, and the one that a code names, come from this file and `sweep.ts`. Any change in how they use random
// numbers would change both.

/** Work is counted, not timed, so that every device deals the same board. This is about a fifth of a second. */
const MOST_WORK = 2_000_000;
/** What setting out one more board costs, besides its cells. */
const WORK_PER_ATTEMPT = 2000;
/** A sweep is at a dead end once this many swaps for each unknown cell have given it nothing. */
const SWAPS_PER_CELL = 6;
/** How many steps the first way out of a dead end forgets. Each further one forgets half as many again. */
const FIRST_REWIND = 3;

const randomBelow = (count: number, random: Random) => Math.min(count - 1, Math.floor(random() * count));

/** The hardest step that a layout needs, or undefined if it needs a guess. */
function gradeBy(sweep: Sweep): Grade | undefined {
  sweep.follow(false);
  if (sweep.isCleared) return 'gentle';
  sweep.follow(true);
  if (sweep.isCleared) return 'tricky';
  while (!sweep.isCleared && sweep.solveExactly()) sweep.follow(true);
  return sweep.isCleared ? 'fiendish' : undefined;
}

function shuffleUnknown(sweep: Sweep, random: Random): void {
  for (let last = sweep.unknown - 1; last > 0; last--) sweep.swap(last, randomBelow(last + 1, random));
}

/**
 * Sweeps the board, and wherever the sweep is stuck swaps unknown cells at random until it is not. No swap favours
 * any place, so the mines are not herded. False if it needs more work than it is given, or has to start again.
 */
function repair(sweep: Sweep, grade: Grade | undefined, random: Random, mostWork: number): boolean {
  const mayCompare = grade !== 'gentle';
  let rewind = FIRST_REWIND;
  sweep.follow(mayCompare);
  while (!sweep.isCleared) {
    if (sweep.work > mostWork) return false;
    let hasMoved = grade === 'fiendish' && sweep.solveExactly();
    for (let swaps = SWAPS_PER_CELL * sweep.unknown; !hasMoved && swaps > 0; swaps--) {
      sweep.swap(randomBelow(sweep.unknown, random), randomBelow(sweep.unknown, random));
      hasMoved = sweep.follow(mayCompare);
    }
    if (!hasMoved) {
      if (rewind > sweep.stepsTaken) return false;
      sweep.rewind(rewind);
      rewind += rewind >> 1;
      shuffleUnknown(sweep, random);
    }
    sweep.follow(mayCompare);
  }
  return true;
}

/** The mines of a board that needs no guess and, if a grade is given, is just that hard. */
function dealLayout(board: Minefield, first: number, random: Random, grade?: Grade): Result<number[]> {
  const { columns, rows, mines } = board;
  const opening = [first, ...(neighbourTable(board)[first] ?? [])];
  const cells: number[] = [];
  for (let cell = 0; cell < columns * rows; cell++) if (!opening.includes(cell)) cells.push(cell);
  if (mines > cells.length) {
    return refuse(
      t(
        '{columns}×{rows} has room for {count, plural, one {# mine} other {# mines}} beside that first cell. Use fewer.',
        { columns, rows, count: cells.length },
      ),
    );
  }

  let wasTooEasy = false;
  for (let work = 0; work < MOST_WORK; work += WORK_PER_ATTEMPT) {
    const sweep = new Sweep(board, cells.slice(0, mines), first);
    shuffleUnknown(sweep, random);
    const isDealt = repair(sweep, grade, random, MOST_WORK - work);
    work += sweep.work;
    if (!isDealt) continue;
    const layout = cells.filter((cell) => sweep.mined[cell]);
    if (!grade) return ok(layout);
    const check = new Sweep(board, layout, first);
    if (gradeBy(check) === grade) return ok(layout);
    work += check.work;
    wasTooEasy = true;
  }
  if (grade && wasTooEasy)
    return refuse(
      t(
        'No {gradeName} board of {columns}×{rows} with {mines, plural, one {# mine} other {# mines}} could be dealt. Add mines, or choose gentler thinking.',
        { gradeName: GRADE_NAMES[grade], columns, rows, mines },
      ),
    );
  return refuse(
    t(
      'No board of {columns}×{rows} with {mines, plural, one {# mine} other {# mines}} could be dealt that needs no guess. Use fewer mines, or a larger board.',
      { columns, rows, mines },
    ),
  );
}

export function dealGraded(board: Minefield, grade: Grade, first: number, random: Random): Result<Puzzle> {
  const layout = dealLayout(board, first, random, grade);
  return layout.ok ? ok({ board, grade, layout: layout.value, first }) : layout;
}

function checkDeal(board: Minefield, first: Place, random: Random): void {
  if (!isBetween(board?.columns, 1, Infinity) || !isBetween(board.rows, 1, Infinity))
    throw new Error('A board needs columns and rows: whole numbers, 1 or more.');
  const { columns, rows, mines } = board;
  if (columns * rows > MOST_CELLS)
    throw new Error(`A board can have at most ${MOST_CELLS} cells, but this one is ${columns}×${rows}.`);
  if (!isBetween(mines, 0, Infinity))
    throw new Error(`The number of mines must be a whole number, 0 or more, not ${mines}.`);
  if (!isBetween(first?.row, 0, rows - 1) || !isBetween(first.column, 0, columns - 1))
    throw new Error(`The first cell needs a row from 0 to ${rows - 1} and a column from 0 to ${columns - 1}.`);
  if (typeof random !== 'function' || !isBetween(Math.floor(random()), 0, 0))
    throw new Error('random must be a function that gives numbers from 0 up to 1.');
}

/**
 * Rows of `*` for a mine and `.` for a safe cell. `first` is a zero, and from it logic alone clears the board. Throws,
 * saying what to change, if no such board is found within a fixed amount of work.
 */
export function dealPuzzle(board: Minefield, first: Place, random: Random): string[] {
  checkDeal(board, first, random);
  const { columns, rows } = board;
  const symbols: string[] = new Array(columns * rows).fill('.');
  for (const cell of orThrow(dealLayout(board, first.row * columns + first.column, random))) symbols[cell] = '*';
  return Array.from({ length: rows }, (_, row) => symbols.slice(row * columns, (row + 1) * columns).join(''));
}
