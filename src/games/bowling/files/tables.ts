// Finds the tables in a sheet, and brings each into the shape of a game, or a series, to a row.
import { cellAt, filledCount, type Row } from '../../../sheets/sheet.ts';
import { holdsGames, isDate } from './cells.ts';
import { columnsOf } from './columns.ts';
import { type Column, type Role, readHeading, withRole } from './headings.ts';
import { isTyped, type MadeRow, typedCells } from './typed-lines.ts';

export interface Table {
  readonly columns: readonly Column[];
  readonly rows: readonly MadeRow[];
  /** The rows above its headings, such as a title. */
  readonly above: readonly Row[];
}

const MAIN_ROLES: readonly Role[] = ['date', 'bowler', 'game', 'score', 'marks', 'frame', 'total'];

/** Headings that can start a table anywhere in a sheet: two that we know, or a date and then only names. */
function isHeadingRow(row: Row): boolean {
  const words = row.cells.filter((cell) => /\p{L}/u.test(cell));
  const hasFigures = holdsGames(row);
  // A box of figures such as "High game, 226" may stand beside the headings.
  if (filledCount(row) < 2 || (hasFigures && words.length < 4)) return false;
  const named = words.map(readHeading).filter(({ role, date }) => MAIN_ROLES.includes(role) && !date);
  if (hasFigures) return named.length > 2;
  return named.length > 1 || named.some(({ role }) => role === 'date' || role === 'bowler');
}

/** Where each frame has a row, a game's rows become one, with its frames side by side. */
function withFramesGathered(table: Table): Table {
  const [counter] = withRole(table.columns, 'frameNumber');
  const balls = withRole(table.columns, 'frame', 'marks');
  if (!counter || balls.length === 0) return table;
  const games: Row[][] = [];
  for (const row of table.rows) {
    if (cellAt(row, counter.index) === '1') games.push([row]);
    else games.at(-1)?.push(row);
  }
  const rows = games.map((frames) => {
    const [first] = frames as [Row];
    const written = frames.flatMap((row) => balls.map(({ index }) => cellAt(row, index))).filter(Boolean);
    const lines = frames.map(({ line }) => line);
    return { ...first, lines, cells: first.cells.with(counter.index, written.join(' ')) };
  });
  // A score on such a row is one frame's.
  const kept = table.columns.filter(({ role }) => !['frameNumber', 'frame', 'marks', 'score', 'total'].includes(role));
  return { ...table, rows, columns: [...kept, { ...counter, role: 'marks' }] };
}

function unheadedTable(sheet: readonly Row[]): Table {
  const isNotes = 2 * sheet.filter(isTyped).length >= sheet.length;
  const rows = isNotes ? sheet.map(typedCells) : sheet;
  const first = Math.max(0, rows.findIndex(holdsGames));
  const before = rows[first - 1];
  const isHeaded = before && !isDate(cellAt(before, 0)) && filledCount(before) > 1;
  const body = rows.slice(first);
  const above = rows.slice(0, isHeaded ? first - 1 : first);
  return { columns: columnsOf(isHeaded ? before : undefined, above.at(-1), body), rows: body, above };
}

/**
 * Tables may stand side by side, each with its own Date or Name. Gives a way to blank out all but each one, and
 * whatever is to the left of them all.
 */
function sideBySide({ cells }: Row): ((row: Row) => Row)[] {
  const isKey = (cell: string, index: number) =>
    cells.lastIndexOf(cell) > index + 1 && ['date', 'bowler'].includes(readHeading(cell).role);
  const key = cells.find(isKey);
  const keys = cells.flatMap((cell, index) => (cell === key ? index : []));
  const [first, second] = keys;
  if (first === undefined || second === undefined) return [(row) => row];
  // A table begins before its Date or Name if the headings there are repeated too.
  let lead = 0;
  while (lead < first && cells[first - lead - 1] === cells[second - lead - 1]) lead++;
  const lefts = keys.map((index) => index - lead);
  return lefts.map((left, place) => {
    const isKept = (index: number) => index < first - lead || (index >= left && index < (lefts[place + 1] ?? Infinity));
    return (row) => ({ ...row, cells: row.cells.map((cell, index) => (isKept(index) ? cell : '')) });
  });
}

/** A sheet holds one table, or one for each week, season or bowler, each under its own headings. */
export function tablesIn(rows: readonly Row[]): Table[] {
  const starts = rows.flatMap((row, index) => (isHeadingRow(row) ? index : []));
  if (starts.length === 0) return [unheadedTable(rows)];
  return starts.flatMap((start, place) => {
    const headings = rows[start] as Row;
    const titles = rows.slice(place === 0 ? 0 : start - 1, start).filter((row) => !holdsGames(row));
    return sideBySide(headings).map((only) => {
      const body = rows.slice(start + 1, starts[place + 1]).map(only);
      const above = titles.map(only);
      return withFramesGathered({ columns: columnsOf(only(headings), above.at(-1), body), rows: body, above });
    });
  });
}
