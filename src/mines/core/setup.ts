import { type Random, shuffled } from '../../engine/random.ts';
import type { Grid } from './grid.ts';

export type Side = 0 | 1;

export const rivalOf = (side: Side): Side => (side === 0 ? 1 : 0);

export interface Board extends Grid {
  readonly mines: number;
  /** Whether finding a mine keeps the turn. */
  readonly extraTurn: boolean;
}

export const CLASSIC: Board = { columns: 7, rows: 6, mines: 9, extraTurn: false };

export interface Setup {
  readonly board: Board;
  /** The cells that hold a mine. */
  readonly layout: readonly number[];
  readonly starter: Side;
}

export function deal(board: Board, starter: Side, random: Random): Setup {
  const cells = Array.from({ length: board.columns * board.rows }, (_, cell) => cell);
  return { board, starter, layout: shuffled(cells, random).slice(0, board.mines) };
}
