import { FOUND, HIDDEN, type View } from '../view.ts';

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
  readonly unsettledCells: number;
  /** How many mines lie among the unsettled cells. */
  readonly unsettledMines: number;
}

const isImpossible = ({ need, room }: Clue): boolean => need < 0 || need > room;
const isTrivial = ({ need, room }: Clue): boolean => room > 0 && (need === 0 || need === room);

/** Undefined if the clues contradict each other or the number of mines. */
export function settle({ cells, around, mines }: View): Settled | undefined {
  const odds: number[] = new Array(cells.length);
  const clueAt: (Clue | undefined)[] = new Array(cells.length);
  const clues: Clue[] = [];
  let unsettledCells = 0;
  let unsettledMines = mines;

  for (let cell = 0; cell < cells.length; cell++) {
    let need = cells[cell] ?? HIDDEN;
    odds[cell] = need === HIDDEN ? UNSETTLED : 0;
    if (need === HIDDEN) unsettledCells++;
    if (need === FOUND) unsettledMines--;
    if (need < 0) continue;
    let room = 0;
    for (const next of around[cell] ?? []) {
      if (cells[next] === HIDDEN) room++;
      else if (cells[next] === FOUND) need--;
    }
    if (need < 0 || need > room) return undefined;
    if (room === 0) continue;
    const clue = { id: clues.length, cell, need, room };
    clues.push(clue);
    clueAt[cell] = clue;
  }

  const trivial = clues.filter(isTrivial);
  for (let clue = trivial.pop(); clue; clue = trivial.pop()) {
    const mine = clue.need > 0 ? 1 : 0;
    for (const cell of around[clue.cell] ?? []) {
      if (odds[cell] !== UNSETTLED) continue;
      odds[cell] = mine;
      unsettledCells--;
      unsettledMines -= mine;
      for (const next of around[cell] ?? []) {
        const touched = clueAt[next];
        if (!touched) continue;
        const wasTrivial = isTrivial(touched);
        touched.need -= mine;
        touched.room--;
        if (isImpossible(touched)) return undefined;
        if (!wasTrivial && isTrivial(touched)) trivial.push(touched);
      }
    }
  }
  if (unsettledMines < 0 || unsettledMines > unsettledCells) return undefined;
  return { odds, clues, clueAt, unsettledCells, unsettledMines };
}
