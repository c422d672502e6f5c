import type { Cell } from '../../board/cells.ts';
import type { Position } from '../../board/position.ts';
import { rivalOf } from './setup.ts';
import { hasBomb, type Shot, type State } from './state.ts';

/** All that the player to move knows. The layout is no part of it, so the computer cannot cheat. */
export interface Turn extends Position {
  readonly scores: readonly [own: number, rival: number];
  /** Whether finding a mine keeps the turn. */
  readonly extraTurn: boolean;
  /** Which bombs are unspent. Left out, there are none. */
  readonly bombs?: { readonly size: 3 | 5; readonly own: boolean; readonly rival: boolean };
}

/** Counted from 0. For a bomb it is the centre of the area, which shifts inward at an edge. */
export interface Choice {
  row: number;
  column: number;
  bomb?: boolean;
}

const SYMBOLS = { hidden: '.', blank: '?', mine: 'F' };

const symbolOf = (cell: Cell) => (cell.kind === 'clue' ? cell.mines : SYMBOLS[cell.kind]);

export function turnOf(state: State): Turn {
  const { cells, scores, turn } = state;
  const { columns, rows, mines, extraTurn, bomb } = state.setup.board;
  const symbols = cells.map(symbolOf).join('');
  return {
    rows: Array.from({ length: rows }, (_, row) => symbols.slice(row * columns, (row + 1) * columns)),
    mines,
    scores: [scores[turn], scores[rivalOf(turn)]],
    extraTurn,
    ...(bomb !== 0 && { bombs: { size: bomb, own: hasBomb(state, turn), rival: hasBomb(state, rivalOf(turn)) } }),
  };
}

/** The move for a choice that was made from `turnOf(state)`. */
export const shotAt = ({ setup, turn }: State, choice: Choice): Shot => ({
  type: choice.bomb ? 'bomb' : 'pick',
  seat: turn,
  cell: choice.row * setup.board.columns + choice.column,
});
