import { ok, type Result, refuse } from '../../../../engine/result.ts';
import { t } from '../../../../words/message.ts';
import { nameAt } from '../../../../words/seats.ts';
import { cellName } from '../../board/grid.ts';
import { LARGEST } from '../../board/limits.ts';
import { type Board, boardFault, SMALLEST } from '../core/boards.ts';
import type { Why } from '../core/refusals.ts';
import type { State } from '../core/state.ts';

const PLAIN = {
  over: t('The game is over.'),
  'not-decided': t('The game is not decided yet.'),
  'off-the-board': t('That cell is off the board.'),
  'all-open': t('Every cell there is already open. Aim somewhere else.'),
  'no-bombs': t('There are no bombs on this board.'),
  'bomb-used': t('You have used your bomb.'),
  'not-behind': t('You can use your bomb only when you are behind.'),
  'nothing-to-take-back': t('There is no move to take back.'),
};

export function wordRefusal(why: Why, { players, setup }: State): string {
  switch (why.type) {
    case 'out-of-turn':
      return t('It is {name}’s turn.', { name: nameAt(players, why.turn) });
    case 'already-open':
      return t('{cell} is already open. Pick another cell.', { cell: cellName(setup.board, why.cell) });
    default:
      return PLAIN[why.type];
  }
}

/** The board, or why it cannot be played. */
export function checkBoard(board: Board): Result<Board> {
  const fault = boardFault(board);
  const { columns, rows, bomb } = board;
  switch (fault?.type) {
    case 'columns':
      return refuse(
        t('The number of columns must be a whole number from {least} to {most}.', {
          least: SMALLEST.columns,
          most: LARGEST.columns,
        }),
      );
    case 'rows':
      return refuse(
        t('The number of rows must be a whole number from {least} to {most}.', {
          least: SMALLEST.rows,
          most: LARGEST.rows,
        }),
      );
    case 'mines':
      return refuse(
        t('A board of {columns}×{rows} holds from 1 to {most} mines, so that at least one cell is safe.', {
          columns,
          rows,
          most: fault.most,
        }),
      );
    case 'bomb':
      return refuse(t('A {bomb}×{bomb} bomb does not fit on a board of {columns}×{rows}.', { bomb, columns, rows }));
    default:
      return ok(board);
  }
}
