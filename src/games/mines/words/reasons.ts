import { listed, sentences } from '../../../words/lists.ts';
import { t } from '../../../words/message.ts';
import { cellName, type Grid } from '../board/grid.ts';
import type { Deduction } from '../proof/explain.ts';
import type { Illustration, Point } from '../proof/reason.ts';
import { spelt } from './cells.ts';

type Settled = Pick<Deduction, 'mines' | 'safe'>;
type PointOf<Type> = Extract<Point, { type: Type }>;

const namesIn = (grid: Grid, cells: readonly number[]) => listed(cells.map((cell) => cellName(grid, cell)));

/** Such as "C5 and C6 are mines, and D7 is safe". Empty if nothing is settled. */
function conclusionOf(grid: Grid, { mines, safe }: Settled): string {
  const areMines =
    mines.length > 0 &&
    t('{cells} {count, plural, one {is a mine} other {are mines}}', {
      cells: namesIn(grid, mines),
      count: mines.length,
    });
  const areSafe =
    safe.length > 0 &&
    t('{cells} {count, plural, one {is} other {are}} safe', { cells: namesIn(grid, safe), count: safe.length });
  return areMines && areSafe ? t('{areMines}, and {areSafe}', { areMines, areSafe }) : areMines || areSafe || '';
}

function fromOneClue(grid: Grid, point: PointOf<'one-clue'>): string {
  const { need } = point;
  const { shown } = point.clue;
  const cell = cellName(grid, point.clue.cell);
  const conclusion = conclusionOf(grid, point);
  if (shown === 0) return t('The blank at {cell} touches no mine, so {conclusion}.', { cell, conclusion });
  if (need === 0)
    return t(
      'The {shown} at {cell} already has {shown, plural, one {its mine} other {all its mines}}, so {conclusion}.',
      { shown, cell, conclusion },
    );
  const number = spelt(need);
  return need < shown
    ? t(
        'The {shown} at {cell} has only {need, plural, one {one place left for its last mine} other {{number} places left for its last mines}}, so {conclusion}.',
        { shown, cell, need, number, conclusion },
      )
    : t(
        'The {shown} at {cell} has only {need, plural, one {one place left for its mine} other {{number} places left for its mines}}, so {conclusion}.',
        { shown, cell, need, number, conclusion },
      );
}

function fromTwoClues(grid: Grid, point: PointOf<'two-clues'>): string {
  const { need, shared } = point;
  const { shown } = point.clue;
  const cell = cellName(grid, point.clue.cell);
  const other = t('the {shown} at {cell}', { shown: point.other.shown, cell: cellName(grid, point.other.cell) });
  const conclusion = conclusionOf(grid, point);
  const most = spelt(shared);
  if (point.safe.length > 0)
    return t(
      'The {shown} at {cell} must put {shared, plural, one {one mine} other {{most} mines}} beside {other}, which fills it, so {conclusion}.',
      { shown, cell, shared, most, other, conclusion },
    );
  const number = spelt(need);
  return need < shown
    ? t(
        'The {shown} at {cell} needs {need, plural, one {one more mine} other {{number} more mines}}, but only {most} can be beside {other}, so {conclusion}.',
        { shown, cell, need, number, most, other, conclusion },
      )
    : t(
        'The {shown} at {cell} needs {need, plural, one {one mine} other {{number} mines}}, but only {most} can be beside {other}, so {conclusion}.',
        { shown, cell, need, number, most, other, conclusion },
      );
}

function fromTotal(grid: Grid, point: PointOf<'total'>): string {
  const conclusion = conclusionOf(grid, point);
  if (point.left === 0)
    return point.isAfterMines
      ? t('No mines are left besides those marked, so {conclusion}.', { conclusion })
      : t('No mines are left, so {conclusion}.', { conclusion });
  return point.isAfterMines
    ? t('{conclusion}: there are as many mines left as hidden cells besides those marked.', { conclusion })
    : t('{conclusion}: there are as many mines left as hidden cells.', { conclusion });
}

/** The clause that says what would go wrong. The clues are not counted, since those of earlier steps may be lit too. */
function failureOf(grid: Grid, { clue, left, isAfterMines }: PointOf<'contradiction'>): string {
  const failure = clue
    ? t('the {shown} at {cell} could not come out right', { shown: clue.shown, cell: cellName(grid, clue.cell) })
    : t('the lit clues could not all come out right');
  if (left === undefined) return failure;
  const number = spelt(left);
  return isAfterMines
    ? t('{failure} using the {left, plural, one {one mine} other {{number} mines}} left besides those marked', {
        failure,
        left,
        number,
      })
    : t('{failure} using the {left, plural, one {one mine} other {{number} mines}} left', { failure, left, number });
}

function fromContradiction(grid: Grid, point: PointOf<'contradiction'>): string {
  const failure = failureOf(grid, point);
  const conclusion = conclusionOf(grid, point);
  if (point.safe.length === 0) return t('{conclusion}: with no mine there, {failure}.', { conclusion, failure });
  return t('With a mine at {cells}, {failure}, so {conclusion}.', {
    cells: namesIn(grid, point.safe),
    failure,
    conclusion,
  });
}

function wordPoint(grid: Grid, point: Point): string {
  switch (point.type) {
    case 'one-clue':
      return fromOneClue(grid, point);
    case 'two-clues':
      return fromTwoClues(grid, point);
    case 'total':
      return fromTotal(grid, point);
    case 'contradiction':
      return fromContradiction(grid, point);
    case 'earlier-steps': {
      const conclusion = conclusionOf(grid, point);
      return conclusion
        ? t('Some of the lit clues show that {conclusion}.', { conclusion })
        : t('Some of the lit clues settle the dashed cells.');
    }
    case 'no-room-anywhere':
      return t('Each lit clue has only as many places left as it needs mines, so the marked cells are mines.');
    case 'wrong-flag':
      return t('The flag on {cell} is wrong.', { cell: cellName(grid, point.cell) });
    case 'no-clue-for-flag':
      return t('No clue calls for it.');
    case 'safe':
      return t('{cell} is safe.', { cell: cellName(grid, point.cell) });
    case 'guess':
      return t('That was a guess.');
  }
}

/** Why a cell is certain, in a sentence or two. */
export const wordReason = (grid: Grid, { points }: Illustration): string =>
  sentences(...points.map((point) => wordPoint(grid, point)));
