// Goes down each table, and finds every score with whatever its row and the rows above say of it.
import { cleanName } from '../../../engine/names.ts';
import { type Result, refuse } from '../../../engine/result.ts';
import { hasWords, joined, noValueIn } from '../../../sheets/account.ts';
import { cellAt, filledCount, type Row } from '../../../sheets/sheet.ts';
import { t } from '../../../words/message.ts';
import { type Card, isFigure, isSeries, LONGEST_CELL } from './cells.ts';
import { type WrittenDate, writtenDate, type Years, yearsIn } from './dates.ts';
import { type Details, detailsOf, nameIn, whyNotBowled } from './details.ts';
import { type Cells, scoreReader } from './entries.ts';
import { mayBeName, sumsUp, withRole } from './headings.ts';
import type { Table } from './tables.ts';
import type { MadeRow } from './typed-lines.ts';
import { inAverageOfOldResult } from './upgrade.ts';

/** What holds for the rows below it: a title, the sheet's name, or a cell that is written once. */
interface Context {
  readonly date: WrittenDate | undefined;
  readonly bowler: string;
  readonly years: Years | undefined;
  /** The sheet's name, in a workbook with several. */
  readonly sheet: string;
}

/** A score where it was found, before the order of the file's dates is known. */
export interface Found extends Context {
  readonly card: Result<Card>;
  readonly details: Details;
  readonly number: number | undefined;
  /** What our own export says of which games go together. */
  readonly series: string;
  readonly row: MadeRow;
  /** The words in its row that went into no game. */
  readonly spare: string;
}

/** `slack` allows for figures that are not games, where they have not been told apart yet. */
export function assertFewGames(count: number, slack = 1): void {
  if (count > 20_000 * slack)
    throw new Error(t('This file is over the limit of 20,000 games. Split it into smaller files.'));
}

/** A line such as "Week 2: 16 Sep 2025" dates the rows under it. */
function dateOver(row: Row, years: Years | undefined): WrittenDate | undefined {
  const texts = filledCount(row) > 2 ? [] : row.cells.filter((text) => text && !isFigure(text));
  return texts.map((text) => writtenDate(text, years)).find(({ readings }) => Object.values(readings).some(Boolean));
}

function readTable({ columns, rows }: Table, titles: Context): Found[] {
  const firsts = new Map(columns.toReversed().map(({ role, index }) => [role, index]));
  const isResults = firsts.has('summary') && firsts.has('number');
  const isOurs = isResults || firsts.has('inAverage');
  const cellsIn = (row: Row): Cells => {
    const cell: Cells = (role) => cellAt(row, firsts.get(role));
    return isResults && !firsts.has('inAverage')
      ? (role) => (role === 'inAverage' ? inAverageOfOldResult(cell) : cell(role))
      : cell;
  };
  const bowlers = withRole(columns, 'bowler');
  const notes = withRole(columns, 'unknown', 'ignored', 'note');
  const isSpare = /^(unknown|ignored|summary)$/;
  const spares = columns.filter(
    ({ role, index }) => isSpare.test(role) || (firsts.get(role) !== index && !/^(game|frame|bowler)$/.test(role)),
  );
  const unnamed = rows.filter((row) => !nameIn(cellsIn(row))).length;
  const hasNames = unnamed < rows.length;
  const scoresIn = scoreReader(columns);
  // Where every night has a row and a date, what comes after the last date is the foot of the table.
  const lastDated = rows.findLastIndex((row) => cellsIn(row)('date'));
  const hasFoot = !hasNames && lastDated > 0 && rows.slice(0, lastDated).every((row) => cellsIn(row)('date'));

  let { date, years, bowler } = hasNames ? { ...titles, bowler: '' } : titles;
  let count = 0;
  return rows.flatMap((row, index): Found[] => {
    const cell = cellsIn(row);
    const isSum =
      [nameIn(cell), cell('date'), cell('number'), cellAt(row, 0)].some(sumsUp) || /^scratch$/i.test(nameIn(cell));
    // In our own export every row is a game, even that of a bowler called Total, but it may not be one of bowling.
    if (isOurs ? isResults && !cell('inAverage') : isSum) return [];
    const hasFigures = row.cells.some((text) => isFigure(text) || isSeries(text));
    const isTitle = filledCount(row) === 1 && !hasFigures;
    const titleDate = !hasFigures && dateOver(row, years);
    years = yearsIn(isTitle && !titleDate ? row.cells.join(' ') : cell('season')) ?? years;
    date = titleDate || (/^["”〃]?$/.test(cell('date')) ? date : writtenDate(cell('date'), years));
    // Where many rows have no name, each is written once. Among few, one has been forgotten.
    if (hasNames) bowler = nameIn(cell) || (4 * unnamed > rows.length ? bowler : '');
    if (isTitle && columns.length > 1 && !cell('marks')) return [];

    const entries = scoresIn(row, cell);
    count += entries.length;
    assertFewGames(count);
    const valueless = row.valueless?.find((column) => [firsts.get('date'), firsts.get('bowler')].includes(column));
    const remarks = notes.map((column) => cellAt(row, column.index));
    const fault =
      (valueless !== undefined && noValueIn(valueless)) ||
      whyNotBowled(cell, remarks) ||
      (hasNames && !bowler && t('The row names no bowler.')) ||
      (hasFoot && index > lastDated && t('The row has no date, and is taken for totals or averages.'));
    const totals = entries.flatMap(({ card }) => (card.ok ? card.value.total : []));
    const spare = joined([...spares.map((column) => cellAt(row, column.index)).filter(hasWords), row.aside ?? '']);
    const shared = { row, spare, years, details: detailsOf(row, cell, totals), series: isOurs ? cell('series') : '' };
    return entries.map(({ card, number, column }) => {
      // Where a row has several bowlers, a game belongs to the one on its left.
      const beside = bowlers.length > 1 && column ? bowlers.findLast((one) => one.index < column.index) : undefined;
      return {
        ...shared,
        sheet: titles.sheet,
        card: fault ? refuse(fault) : card,
        date: column?.date ? writtenDate(column.date, years) : date,
        bowler: cleanName(column?.bowler || (beside ? cellAt(row, beside.index) : bowler)),
        number: beside ? undefined : number,
      };
    });
  });
}

const titlesOf = ({ above }: Table) => above.map(({ cells }) => cells.filter(Boolean).join(' ').slice(0, LONGEST_CELL));

/** The scores in the tables of one sheet. */
export function foundIn(tables: readonly Table[], sheet: string, fileName: string): Found[] {
  const sheetYears = yearsIn([...tables.slice(0, 1).flatMap(titlesOf), sheet, fileName].join(' '));
  const isSeveral = tables.filter(({ rows }) => rows.length > 0).length > 1;
  let date: WrittenDate | undefined;
  return tables.flatMap((table) => {
    const titles = titlesOf(table);
    const years = yearsIn(titles.join(' ')) ?? sheetYears;
    // One date may stand over both teams' tables.
    date = table.above.map((row) => dateOver(row, years)).findLast(Boolean) ?? date;
    // "Bowler: Ann", or just "Ann" over one of several tables or on a sheet's tab.
    const stated = titles.map((title) => /^(?:bowler|player|name)[^:]*: *([^:\d]+)$/i.exec(title)?.[1]).find(Boolean);
    const bowler = stated ?? [...(isSeveral ? titles.slice(-1) : []), sheet].find(mayBeName) ?? '';
    return readTable(table, { date, bowler, years, sheet });
  });
}
