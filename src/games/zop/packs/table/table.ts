import { grouped } from '../../../../engine/lists.ts';
import { refuse } from '../../../../engine/result.ts';
import { excerpt, HIDDEN_SHEET, sheetSample } from '../../../../sheets/account.ts';
import { cellAt, filledCount, mostly, type Row } from '../../../../sheets/sheet.ts';
import { t } from '../../../../words/message.ts';
import type { Entry } from '../draft.ts';
import { entriesOf, passageOf, underReading } from './entries.ts';
import type { Grid } from './grid.ts';
import { headed, templateOf } from './headings.ts';
import { choicesOf, type Layout, layoutOf, strictAnswer } from './keys.ts';
import type { Ambiguity, Example, Key, Probe, Reading } from './reading.ts';
import { AmbiguousPackError, EXTRAS, isNumbered, KEYS, NO_COLUMN, shapeOf, UnreadTableError } from './reading.ts';
import { survey, type Table } from './survey.ts';

const PROBES_OF_A_KIND = 6;
const MOST_EXAMPLES = 2000;
const UNCLEAR_SHEET = t('This whole sheet was left out, because its questions and answers are not clear.');
const short = (text = '') => excerpt(text, 200);

function exampleOf(row: Row, layout: Layout): Example | null | undefined {
  if (row.line < layout.firstLine) return null;
  const choices = choicesOf(row, layout);
  if (!choices.ok || !choices.value.options[choices.value.answer]) return undefined;
  const { text, options, answer } = choices.value;
  return { question: short(text), answer: short(options[answer]), options: options.filter(Boolean).map(short) };
}

/** A few rows for each way in which the readings differ, beginning with a first row that may be headings. */
function probesOf(table: Table): Probe[] {
  const layouts = table.readings.map((reading) => layoutOf(table, reading));
  const mayBeHeadings = ({ line }: Row) => line === table.headingLine && layouts.some((one) => one.firstLine <= line);
  const sample = table.rows.slice(0, Math.max(PROBES_OF_A_KIND, MOST_EXAMPLES / layouts.length));
  const rows = [...table.grid.rows.filter(mayBeHeadings), ...sample];
  const examplesOf = (row: Row) => layouts.map((layout) => exampleOf(row, layout));
  const probes = rows.map((row) => ({ line: row.line, cells: row.cells.map(short), examples: examplesOf(row) }));
  const agreement = ({ examples }: Probe) =>
    String(examples.map((one) => one && examples.findIndex((other) => other?.answer === one.answer)));
  return grouped(probes, agreement).flatMap((alike) => alike.slice(0, PROBES_OF_A_KIND));
}

/** For columns that have been pointed at, the one kind of key that fits most of their rows, if the chosen one does not. */
function betterKey(table: Table, start: Reading): Key | undefined {
  const { rows, layout } = underReading(table, start);
  const fits = (key: Key) => mostly(rows, (row) => strictAnswer(row, { ...layout, key }) !== undefined);
  if (start.options.length === 0) return start.key === 'open' || fits(start.key) ? undefined : 'open';
  if (start.key !== 'open' && fits(start.key)) return undefined;
  return KEYS.find((key) => key !== 'open' && fits(key)) ?? (start.key === 'open' ? 'letter' : undefined);
}

function ambiguityOf(grids: readonly Grid[], table: Table, chosen?: Reading): Ambiguity {
  const { readings, place, grid } = table;
  const reading = chosen ??
    readings[0] ?? { ...place, question: NO_COLUMN, options: [], answer: NO_COLUMN, key: 'letter' };
  const { layout, headings } = underReading(table, reading);
  return {
    ...sheetSample(grids, reading, headings.cells),
    readings,
    probes: chosen || table.stated ? [] : probesOf(table),
    start: { ...reading, ...Object.fromEntries(EXTRAS.map((extra) => [extra, layout[extra] ?? NO_COLUMN])) },
    betterKey: chosen && betterKey(table, chosen),
    text: grid.text,
    isTyped: grid.isTyped,
  };
}

function whyUnread({ grid, headings, rows, headingLine, readings }: Table): string {
  const [answer] = headed(headings, 'answer');
  if (headingLine && rows.length === 0) return t('There are no questions under the headings.');
  if (answer !== undefined && rows.length > 0 && !rows.some((row) => cellAt(row, answer)))
    return grid.noKey ?? t('The answer column is empty.');
  if (readings.length > 0) return t('This file does not say for certain which answers are right.');
  if (answer !== undefined && headed(headings, 'question').length === 0)
    return t('No column is headed “Question”, and none holds any.');
  return t('No questions were found. Each needs its words and its right answer, and most have options.');
}

function assertReading({ sheet, firstLine, question, answer, options, key }: Reading, sheets: number): void {
  const isWhole = Array.isArray(options) && [sheet, firstLine, question, answer, ...options].every(Number.isInteger);
  if (!isWhole || !KEYS.includes(key) || sheet < 0 || sheet >= sheets)
    throw new Error('That `reading` is not one of this file’s. Pass one of the `readings` that it gave.');
}

function* leftOut(grid: Grid): Generator<Entry> {
  const { name = '', isHidden, rows } = grid;
  const draft = refuse(isHidden ? HIDDEN_SHEET : UNCLEAR_SHEET);
  if (isHidden || rows.some((row) => filledCount(row) > 1)) yield { line: 1, sheet: grid.name, text: name, draft };
  for (const row of rows) yield passageOf(grid, row);
}

interface TableReading {
  readonly entries: Iterable<Entry>;
  /** The service whose template it follows. */
  readonly template?: string;
  readonly ambiguity: Ambiguity;
}

/** Reads every grid that holds questions. Throws rather than guess, unless a reading has been chosen. */
export function readTables(grids: readonly Grid[], chosen?: Reading): TableReading {
  if (chosen) assertReading(chosen, grids.length);
  const tables = grids.map(survey);
  // Beside a sheet that is plainly a quiz, one with no sign of answers is notes or marks.
  const quizzes = tables.filter(({ readings }) => readings.length > 0);
  const isPlain = ({ headings, stated, readings }: Table) =>
    stated ||
    headings.roles.some((role) => role === 'answer' || role === 'option') ||
    readings.some((reading) => isNumbered(reading) || reading.key === 'letter');
  const likely = quizzes.some(isPlain) ? quizzes.filter(isPlain) : quizzes;
  const unclear = likely.find(({ stated }) => !stated);
  if (unclear && !chosen) throw new AmbiguousPackError(whyUnread(unclear), ambiguityOf(grids, unclear));
  const main = chosen ? tables[chosen.sheet] : likely[0];
  if (!main) {
    const fullest = tables.reduce((best, table) => (table.grid.rows.length > best.grid.rows.length ? table : best));
    throw new UnreadTableError(whyUnread(fullest), ambiguityOf(grids, fullest));
  }

  const isAlike = (table: Table) =>
    likely.includes(table) && String(table.headings.roles) === String(main.headings.roles);
  const sheets = tables.map((table) => {
    const alike = table.readings.find((one) => chosen && isAlike(table) && shapeOf(one) === shapeOf(chosen));
    const reading = chosen && table === main ? chosen : (table.stated ?? alike);
    return reading && underReading(table, reading);
  });
  function* entries(): Generator<Entry> {
    for (const [index, grid] of grids.entries()) {
      const sheet = sheets[index];
      yield* sheet ? entriesOf(sheet, sheets.filter(Boolean).length > 1) : leftOut(grid);
    }
  }
  return { entries: entries(), template: templateOf(main.headings)?.name, ambiguity: ambiguityOf(grids, main, chosen) };
}
