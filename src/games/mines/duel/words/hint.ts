import { withDecimals } from '../../../../words/format.ts';
import { sentences } from '../../../../words/lists.ts';
import { t } from '../../../../words/message.ts';
import { cellName, type Grid } from '../../board/grid.ts';
import { wordReason } from '../../words/reasons.ts';
import type { Hint, Merit } from '../advice/hint.ts';

function wordMerit(merit: Merit, cell: string): string | undefined {
  switch (merit.type) {
    case 'proved':
      return undefined;
    case 'certain':
      return t('{cell} is a certain mine: the clues allow nothing else.', { cell });
    case 'likeliest':
      return t('{cell} is a mine {percent}% of the time, and no cell is likelier.', { cell, percent: merit.percent });
    case 'waiting':
      return t('{cell} is no mine, but a safe waiting move: it gives your rival little.', { cell });
    case 'guarded':
      return t('{cell} is a mine {percent}% of the time. Likelier cells would give more away.', {
        cell,
        percent: merit.percent,
      });
    case 'bomb':
      return t('A bomb at {cell} would claim {mines} mines on average.', { cell, mines: withDecimals(merit.mines, 1) });
  }
}

export const wordHint = (grid: Grid, { shot, merit, proof, isExact }: Hint): string =>
  sentences(
    wordMerit(merit, cellName(grid, shot.cell)),
    proof && wordReason(grid, proof),
    !isExact && t('These odds are estimates.'),
  );
