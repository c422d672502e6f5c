import type { Choice } from '../ai/choose-move.ts';
import type { Turn } from '../ai/position.ts';
import { rivalOf } from './setup.ts';
import { type Cell, hasBomb, type Shot, type State } from './state.ts';

const SYMBOLS = { hidden: '.', blank: '?', mine: 'F' };

const symbolOf = (cell: Cell) => (cell.kind === 'clue' ? cell.mines : SYMBOLS[cell.kind]);

/** What the player to move can see. The computer is given this and nothing else, so it cannot know the layout. */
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
