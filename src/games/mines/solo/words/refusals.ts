import { ok, type Result, refuse } from '../../../../engine/result.ts';
import { t } from '../../../../words/message.ts';
import { cellName } from '../../board/grid.ts';
import { LARGEST } from '../../board/limits.ts';
import { fieldFault, type Minefield, type Puzzle, SHORTEST_SIDE } from '../core/puzzle.ts';
import type { Why } from '../core/refusals.ts';

const OF_A_CELL = {
  flagged: (name: string) => t('{name} is flagged. Take the flag off to dig it.', { name }),
  blown: (name: string) => t('{name} was a mine.', { name }),
  'nothing-to-dig': (name: string) => t('There is nothing left to dig round {name}.', { name }),
  'too-many-flags': (name: string) => t('{name} has too many flags beside it.', { name }),
  'cannot-flag': (name: string) => t('{name} cannot be flagged.', { name }),
  'cannot-unflag': (name: string) => t('{name} cannot be unflagged.', { name }),
};

export function wordRefusal(why: Why, { setup: { board } }: { readonly setup: Puzzle }): string {
  switch (why.type) {
    case 'cleared':
      return t('The board is cleared.');
    case 'off-the-board':
      return t('That cell is off the board.');
    case 'too-few-flags':
      return t('Flag {missing, plural, one {# more mine} other {# more mines}} beside {cell} to dig round it.', {
        missing: why.missing,
        cell: cellName(board, why.cell),
      });
    default:
      return OF_A_CELL[why.type](cellName(board, why.cell));
  }
}

/** The board, or why it cannot be played alone. */
export function checkField(field: Minefield): Result<Minefield> {
  const fault = fieldFault(field);
  if (!fault) return ok(field);
  if (fault.type === 'mines')
    return refuse(
      t('A board of {columns}×{rows} holds from 1 to {most} mines.', {
        columns: field.columns,
        rows: field.rows,
        most: fault.most,
      }),
    );
  return refuse(
    t('A board can be from {least}×{least} to {columns}×{rows}, either way up.', {
      least: SHORTEST_SIDE,
      columns: LARGEST.columns,
      rows: LARGEST.rows,
    }),
  );
}
