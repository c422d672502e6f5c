// The scores in one row of a table.
import { type Result, refuse } from '../../../engine/result.ts';
import { noValueIn } from '../../../sheets/account.ts';
import { cellAt, type Row } from '../../../sheets/sheet.ts';
import { t } from '../../../words/message.ts';
import { areRunningTotals, type Card, isBlank, isSeries, readCell, readFrames, readMarks, wholeIn } from './cells.ts';
import { type Column, type Role, withRole } from './headings.ts';

/** The cells of one row, by what their columns hold. */
export type Cells = (role: Role) => string;

/** A score in a row, and what its column says of it. */
interface Entry {
  readonly card: Result<Card>;
  readonly number: number | undefined;
  readonly column?: Column;
}

const readTotal = (cell: string) =>
  wholeIn(cell) === 0 ? refuse(t('A nought is taken for a game that was not bowled.')) : readCell(cell);

/** A row that holds one game, as its balls, its total or both. */
function readOneGame(cell: Cells, frames: readonly string[], written: string): Result<Card> | undefined {
  const stated = isBlank(written) ? undefined : cell('inAverage') ? readCell(written) : readTotal(written);
  const hasFrames = frames.some(Boolean);
  if (isBlank(cell('marks')) && !hasFrames) return stated;
  const card = hasFrames ? readFrames(frames) : readMarks(cell('marks'));
  const total = wholeIn(written);
  if (!card.ok || total === undefined) return card;
  const allowed = cell('score') ? 0 : (wholeIn(cell('handicap')) ?? 0);
  if ([card.value.total, card.value.total + allowed].includes(total)) return card;
  return refuse(
    t('The marks come to {total}, but the total says {stated}.', { total: card.value.total, stated: total }),
  );
}

/** Columns that are headed alike, but for their numbers, in the order of those numbers. */
function inOrder(columns: readonly Column[]): readonly Column[] {
  const kinds = (part: RegExp) => new Set(columns.map(({ heading }) => part.exec(heading)?.[0])).size;
  if (kinds(/^\D*/) > 1 || kinds(/\d+$/) < columns.length || columns[0]?.date) return columns;
  return columns.toSorted((a, b) => a.heading.localeCompare(b.heading, 'en', { numeric: true }));
}

/** How to take the scores from each row of a table with these columns. */
export function scoreReader(columns: readonly Column[]): (row: Row, cell: Cells) => Entry[] {
  const frames = inOrder(withRole(columns, 'frame'));
  const scores = withRole(columns, 'score');
  const scratch = scores.find(({ heading }) => /scr/i.test(heading)) ?? scores[0];
  const isRepeated = scores.length > 1 && scores.every(({ heading }) => heading === scratch?.heading);
  const games = isRepeated ? scores : inOrder(withRole(columns, 'game'));
  let lastTotal: number | undefined;

  const oneGame = (row: Row, cell: Cells, number: number | undefined): Entry[] => {
    const written = scratch ? cellAt(row, scratch.index) : cell('total');
    if (isSeries(written))
      return written.split(/\D+/).map((total, place) => ({ card: readCell(total), number: place + 1 }));
    const balls = frames.map(({ index }) => cellAt(row, index));
    // As on a paper card, the running totals may have a row of their own under the marks.
    const isSecondRow = areRunningTotals(balls) && wholeIn(balls.at(-1) as string) === lastTotal;
    const card = isSecondRow ? undefined : readOneGame(cell, balls, written);
    lastTotal = card?.ok && card.value.marks ? card.value.total : undefined;
    return card ? [{ card: scratch?.fault ? refuse(scratch.fault) : card, number }] : [];
  };
  return (row, cell) => {
    const number = Number(/\d+/.exec(cell('number'))?.[0]) || undefined;
    const valueless = (column?: Column) =>
      column && row.valueless?.includes(column.index) && refuse(noValueIn(column.index));
    const fault = valueless(scratch);
    if (games.length === 0 || frames.length > 0) return fault ? [{ card: fault, number }] : oneGame(row, cell, number);
    const filled = games.filter((column) => valueless(column) || !isBlank(cellAt(row, column.index)));
    return filled.map((column) => ({
      card: valueless(column) || (column.fault ? refuse(column.fault) : readTotal(cellAt(row, column.index))),
      number:
        column.number ?? (column.bowler || column.date || games.length === 1 ? number : games.indexOf(column) + 1),
      column,
    }));
  };
}
