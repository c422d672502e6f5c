// What each column of a table holds: what its heading says, unless its cells say otherwise.
import { cellAt, filledCount, mostly, type Row, usedColumns } from '../../../sheets/sheet.ts';
import { FRAMES } from '../scoring/frames.ts';
import { PERFECT_GAME } from '../scoring/score.ts';
import { figuresAmong, holdsGames, isDate, isFigure, isMarks, isScore, isSeries, isWords, medianOf } from './cells.ts';
import { type Column, numbersABowler, type Role, readHeading, readSpan, sumsUp, withRole } from './headings.ts';
import { findUnnamedGames } from './unnamed-games.ts';
import { whyNotGames } from './warnings.ts';

const SAMPLE_ROWS = 300;

/** "Result" may hold W and L, and "Game" the score. */
function roleByCells({ role, heading, cells }: Column): Role {
  const holds = (test: (cell: string) => boolean) => mostly(cells, test);
  if ((role === 'marks' || role === 'bowler') && holds(isFigure)) return 'ignored';
  if (role === 'score' && holds(isWords) && !cells.some((cell) => isFigure(cell) || isMarks(cell))) return 'ignored';
  if (role === 'number' && holds(isScore)) return 'score';
  if ((role === 'number' || role === 'unknown') && holds(isMarks)) return 'marks';
  if (role !== 'unknown') return role;
  if (holds((cell) => isWords(cell) && readHeading(cell).number !== undefined)) return 'number';
  if (holds((cell) => /^(league|practi[cs]e|casual|tournament)$/i.test(cell))) return 'label';
  return numbersABowler(heading) && holds(isWords) ? 'bowler' : role;
}

/** "Day" may hold weekdays beside the real date, "Week" may hold the date, and a form may be filled in days later. */
function findDate(columns: readonly Column[]): void {
  const dated = (...roles: Role[]) => withRole(columns, ...roles).filter(({ cells }) => mostly(cells, isDate));
  const named = withRole(columns, 'date');
  const unstamped = dated('date').filter(({ heading }) => !/stamp/i.test(heading));
  const [date] = [...unstamped, ...dated('date'), ...dated('unknown', 'ignored'), ...named];
  for (const column of named) column.role = 'ignored';
  if (date) date.role = 'date';
}

/** Columns numbered from 1 are games, unless there are ten with strikes or spares in them. */
function findFrames(columns: readonly Column[]): void {
  const isFrame = (cell: string) => /^[\dxfs/()\s,–-]{1,8}$/i.test(cell);
  const frames = columns.filter(({ role, heading, cells }) => (role === 'game' || !heading) && mostly(cells, isFrame));
  if (frames.length < FRAMES || !frames.some(({ cells }) => /x|\//i.test(cells.join()))) return;
  for (const [place, column] of frames.entries())
    column.role = place >= FRAMES && medianOf(column.cells) > FRAMES ? 'total' : 'frame';
}

function findNames(columns: readonly Column[]): void {
  if (withRole(columns, 'bowler', 'firstName', 'lastName').length > 0) return;
  // "Ann score" beside "Bo score" is a bowler's column. "My score" alone is not.
  const owned = withRole(columns, 'score').filter(({ bowler }) => bowler);
  if (owned.length > 1) for (const column of owned) column.role = 'game';
  const names = withRole(columns, 'unknown').find(({ heading, cells }) => !heading && mostly(cells, isWords));
  if (names) names.role = 'bowler';
}

/** Beside a count of games, "Pins" and "Total" are of all of them. So is a total that is usually over 300. */
function ignoreSums(columns: readonly Column[]): void {
  if (withRole(columns, 'marks', 'frame').length > 0) return;
  const counts = columns.filter(({ heading }) => /^((no\.? of )?games|spiele\b|parti(e|da)s)/i.test(heading));
  const isOfSeveral = counts.some(({ cells }) => figuresAmong(cells).some((count) => count > 1));
  for (const column of withRole(columns, 'total', 'score')) {
    const isTotal = column.role === 'total';
    const isSum = isOfSeveral && (isTotal || /pin|quilles|holz/i.test(column.heading));
    if (isSum || (isTotal && medianOf(column.cells) > PERFECT_GAME)) column.role = 'ignored';
  }
}

/** Where there are several sets of games, what tells them apart stands over the first of each. */
function withSpans(columns: Column[], over: Row | undefined): Column[] {
  const [first, second] = withRole(columns, 'game').filter(({ number }) => number === 1);
  // With nothing over any of the games, the row is a title.
  if (!first || !second || !over?.cells.slice(first.index).some(Boolean)) return columns;
  return columns.map((column) => {
    const span = over.cells.slice(0, column.index + 1).findLast(Boolean) ?? '';
    return column.role !== 'game' || column.bowler ? column : { ...column, ...readSpan(span) };
  });
}

/** Each column as its heading gives it. */
export function headedColumns(headings: Row | undefined, rows: readonly Row[]): Column[] {
  // From all through the table, since a bowler may join, or a fourth game be added, late in a season.
  const stride = Math.ceil(rows.length / SAMPLE_ROWS);
  const sample = rows.filter((_, index) => index % stride === 0);
  return usedColumns(headings ? [headings, ...rows] : rows).map((index) => {
    const heading = headings?.cells[index] ?? '';
    return { index, heading, cells: sample.map((row) => cellAt(row, index)).filter(Boolean), ...readHeading(heading) };
  });
}

/** `over` is the row above the headings. */
export function columnsOf(headings: Row | undefined, over: Row | undefined, all: readonly Row[]): Column[] {
  const rows = all.filter((row) => !row.cells.slice(0, 3).some(sumsUp) && (filledCount(row) > 1 || holdsGames(row)));
  const columns = withSpans(headedColumns(headings, rows), over);
  findDate(columns);
  for (const column of columns) column.role = roleByCells(column);
  for (const step of [findFrames, findNames, ignoreSums]) step(columns);
  if (withRole(columns, 'game', 'score', 'marks', 'frame').length === 0) {
    const series = withRole(columns, 'unknown', 'ignored', 'series').find(({ cells }) => mostly(cells, isSeries));
    if (series) series.role = 'score';
    else findUnnamedGames(columns, rows.slice(0, SAMPLE_ROWS));
  }
  return columns.map((column) => ({ ...column, fault: whyNotGames(column, columns) }));
}
