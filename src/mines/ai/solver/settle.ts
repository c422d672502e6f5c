import { FOUND, HIDDEN, type View } from '../view.ts';
import { Scratch } from './scratch.ts';

/** A clue that still has something to say. */
export interface Clue {
  /** Its position in the list of clues. */
  readonly id: number;
  readonly cell: number;
  /** How many of its unsettled neighbours are mines. */
  need: number;
  /** How many of its neighbours are unsettled. */
  room: number;
}

export const UNSETTLED = -1;

/** A position once every clue that gives away all its neighbours has been followed up. */
export interface Settled {
  /** 1 for a hidden cell that must be a mine, `UNSETTLED` for one still in doubt, and 0 for any other cell. */
  readonly odds: number[];
  readonly clues: readonly Clue[];
  readonly clueAt: readonly (Clue | undefined)[];
  unsettledCells: number;
  /** How many mines lie among the unsettled cells. */
  unsettledMines: number;
}

const isImpossible = ({ need, room }: Clue): boolean => need < 0 || need > room;
const isTrivial = ({ need, room }: Clue): boolean => room > 0 && (need === 0 || need === room);

/** One sum counts both kinds of neighbour: the hidden in its low four bits, and the found mines above them. */
const tallyOf = (shown: number | undefined): number => +(shown === HIDDEN) | (+(shown === FOUND) << 4);
const threesScratch = new Scratch(Int32Array);

/** The tally of each cell with those to its left and right, with an empty row above the board and another below. */
function tallyInThrees({ cells, grid: { columns } }: View): Int32Array {
  const threes = threesScratch.atLeast(cells.length + 2 * columns);
  for (let column = 0; column < columns; column++) {
    threes[column] = 0;
    threes[columns + cells.length + column] = 0;
  }
  for (let first = 0; first < cells.length; first += columns) {
    let left = 0;
    let middle = tallyOf(cells[first]);
    for (let cell = first, last = first + columns - 1; cell <= last; cell++) {
      const right = cell < last ? tallyOf(cells[cell + 1]) : 0;
      threes[columns + cell] = left + middle + right;
      left = middle;
      middle = right;
    }
  }
  return threes;
}

/**
 * Undefined if a clue has too many mines round it, or too little room for them. Most of a real position's clues are
 * spent, so this is the solver's busiest loop: it adds three sums for each clue rather than visit eight neighbours.
 */
function readClues(view: View): Clue[] | undefined {
  const { cells, grid } = view;
  const threes = tallyInThrees(view);
  const clues: Clue[] = [];
  for (let cell = 0; cell < cells.length; cell++) {
    const shown = cells[cell] ?? HIDDEN;
    if (shown < 0) continue;
    const tally = (threes[cell] ?? 0) + (threes[cell + grid.columns] ?? 0) + (threes[cell + 2 * grid.columns] ?? 0);
    const room = tally & 0b1111;
    const need = shown - (tally >> 4);
    if (need < 0 || need > room) return undefined;
    if (room > 0) clues.push({ id: clues.length, cell, need, room });
  }
  return clues;
}

/** Settles the cells round each trivial clue, which can make others trivial. False if that leads to a contradiction. */
function followTrivialClues({ around }: View, settled: Settled): boolean {
  const { odds, clues, clueAt } = settled;
  const trivial = clues.filter(isTrivial);
  for (let clue = trivial.pop(); clue; clue = trivial.pop()) {
    const mine = clue.need > 0 ? 1 : 0;
    settled.unsettledCells -= clue.room;
    settled.unsettledMines -= clue.need;
    const cells = around[clue.cell] ?? [];
    for (let index = 0; clue.room > 0; index++) {
      const cell = cells[index] ?? 0;
      if (odds[cell] !== UNSETTLED) continue;
      odds[cell] = mine;
      const neighbours = around[cell] ?? [];
      for (let side = 0; side < neighbours.length; side++) {
        const touched = clueAt[neighbours[side] ?? 0];
        if (!touched) continue;
        const wasTrivial = isTrivial(touched);
        touched.need -= mine;
        touched.room--;
        if (isImpossible(touched)) return false;
        if (!wasTrivial && isTrivial(touched)) trivial.push(touched);
      }
    }
  }
  return true;
}

/** Undefined if the clues contradict each other or the number of mines. */
export function settle(view: View): Settled | undefined {
  const { cells } = view;
  const clues = readClues(view);
  if (!clues) return undefined;
  const clueAt: (Clue | undefined)[] = new Array(cells.length);
  for (const clue of clues) clueAt[clue.cell] = clue;

  const odds: number[] = new Array(cells.length);
  let unsettledCells = 0;
  let unsettledMines = view.mines;
  for (let cell = 0; cell < cells.length; cell++) {
    const hidden = +(cells[cell] === HIDDEN);
    odds[cell] = hidden ? UNSETTLED : 0;
    unsettledCells += hidden;
    unsettledMines -= +(cells[cell] === FOUND);
  }
  const settled = { odds, clues, clueAt, unsettledCells, unsettledMines };
  if (!followTrivialClues(view, settled)) return undefined;
  return settled.unsettledMines >= 0 && settled.unsettledMines <= settled.unsettledCells ? settled : undefined;
}
