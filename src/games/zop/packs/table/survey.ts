import { firstOfEach } from '../../../../engine/lists.ts';
import { cellAt, filledCount, isNumber, mostly, type Row } from '../../../../sheets/sheet.ts';
import { MAX_LENGTH } from '../draft.ts';
import { isExport } from '../export.ts';
import { type Column, columnsOf, isAsked, isSentence, questionColumns } from './columns.ts';
import { commonest, type Fields, type Grid } from './grid.ts';
import { type Headings, headed, headingsOf, templateOf } from './headings.ts';
import { layoutOf, strictAnswer } from './keys.ts';
import { picksAnOption, type Reading, shapeOf } from './reading.ts';
import { statedReading } from './stated.ts';
import { possibleReadings, type Search } from './trials.ts';

/** A grid, and all that can be told about it without asking. */
export interface Table extends Pick<Search, 'rows' | 'headings' | 'place'> {
  readonly grid: Grid;
  /** The line of its headings, if they stand among its rows. */
  readonly headingLine?: number;
  /** How it says that it is to be read. */
  readonly stated?: Reading;
  /** The stated reading alone, or else all that are possible. */
  readonly readings: readonly Reading[];
}

export const NO_HEADINGS: Headings = headingsOf([]);

const ROWS_SEARCHED = 40;
const ROWS_SAMPLED = 150;
const MOST_FREE_COLUMNS = 10;
const QUIZIZZ_INSTRUCTIONS = /^text of the question\b|^text for option\b/i;
const GOLDEN_RATIO = 0.618_033_988_75;

/** The first rows, and some from all through the rest, at steps that no pattern in the answers can fall in with. */
export function sampleOf(rows: readonly Fields[]): Row[] {
  const isPicked = (_: Row, at: number) => at < ROWS_SAMPLED || (at * GOLDEN_RATIO) % 1 < ROWS_SAMPLED / rows.length;
  const picked = rows.filter((row) => !row.fault && filledCount(row) > 1).filter(isPicked);
  return picked.map(({ line, cells }) => ({ line, cells: cells.map((cell) => cell.slice(0, MAX_LENGTH)) }));
}

/** Templates number their unused rows. */
const isBlank = (row: Fields): boolean =>
  !row.fault && filledCount(row) < 2 && row.cells.filter(Boolean).every(isNumber);

/** The rows from a line on, but for instructions and the headings, which tables that were joined end to end repeat. */
export function bodyOf({ rows }: Grid, headings: Headings, firstLine: number): Fields[] {
  const isQuizizz = templateOf(headings)?.name === 'Quizizz';
  const isRepeat = ({ cells }: Row) =>
    cells.length === headings.cells.length && cells.every((cell, at) => cell === headings.cells[at]);
  const isHelp = ({ cells }: Row) => isQuizizz && cells.some((cell) => QUIZIZZ_INSTRUCTIONS.test(cell));
  return rows.filter((row) => row.line >= firstLine && !isBlank(row) && !isRepeat(row) && !isHelp(row));
}

const holdsQuestion = ({ cells }: Row) => cells.some((cell) => /[?？؟]$/.test(cell) && isSentence(cell));
/** Bare numbers do head options, but far more often they are the options. */
const hintsIn = ({ roles, names }: Headings) => roles.filter((role, at) => role && !isNumber(names[at] ?? '')).length;
const choiceCount = (headings: Headings) => headed(headings, 'option').length + headed(headings, 'wrong').length;

/** Headings that name both a question and its answers may stand under any amount of title and instructions. */
function plainHeadings(rows: readonly Row[]): Row | undefined {
  const top = rows.slice(0, ROWS_SEARCHED);
  const found = top.flatMap((row) => {
    const headings = headingsOf(row.cells);
    const [question] = headed(headings, 'question');
    const isPlain = question !== undefined && (choiceCount(headings) > 0 || headed(headings, 'answer').length > 0);
    // “What follows a question?, Question, Answer” has its own question first.
    const isStem = (cell: string, column: number) =>
      holdsQuestion({ ...row, cells: [cell] }) ||
      (isSentence(cell) && mostly(top, (other) => isSentence(cellAt(other, column))));
    return isPlain && !row.cells.slice(0, question).some(isStem) ? [{ row, isFull: choiceCount(headings) > 1 }] : [];
  });
  return (found.find(({ isFull }) => isFull) ?? found[0])?.row;
}

function tableOf(grid: Grid, sheet: number, headings: Headings, line: number): Table {
  const body = bodyOf(grid, headings, line);
  const sample = { rows: sampleOf(body), headings, place: { sheet, firstLine: body[0]?.line ?? line } };
  const asStated = (stated: Reading) => ({ ...sample, grid, stated, readings: [stated] });
  const [answer = 0] = headed(headings, 'answer');
  if (isExport(headings.cells))
    return asStated({ ...sample.place, question: 0, options: headed(headings, 'option'), answer, key: 'letter' });

  const columns = columnsOf(sample.rows, headings);
  const answers = columns.filter(({ role }) => role === 'answer');
  const free = [...answers, ...columns.filter(({ role, isLabels }) => !role && !isLabels)];
  const freeBeside = (question: Column) => free.filter((one) => one !== question).slice(0, MOST_FREE_COLUMNS);
  const searches = questionColumns(columns).map((question) => ({ ...sample, question, free: freeBeside(question) }));
  const [only, another] = searches;
  const isWorded = ({ role, cells }: Column) =>
    role || mostly(cells, (cell) => /\s/.test(cell) || isAsked(cell) || isSentence(cell));
  const stated = only && !another && isWorded(only.question) ? statedReading(only) : undefined;
  if (stated) return grid.isInferred ? { ...sample, grid, readings: [stated] } : asStated(stated);
  // A couple of lines that ask nothing are not worth asking about.
  const isQuiz =
    sample.rows.length > 2 || searches.some(({ question }) => question.role || question.cells.some(isAsked));
  const possible = searches.flatMap(possibleReadings).filter((reading) => isQuiz || picksAnOption(reading));
  return { ...sample, grid, readings: firstOfEach(possible, shapeOf) };
}

/** The rows to which the likeliest reading's key gives an answer. */
function keyedRows(table: Table): Row[] {
  const layout = table.readings[0] && picksAnOption(table.readings[0]) && layoutOf(table, table.readings[0]);
  return table.rows.filter((row) => layout && strictAnswer(row, layout) !== undefined);
}

export function survey(grid: Grid, sheet: number): Table {
  if (grid.headings) return tableOf(grid, sheet, headingsOf(grid.headings), 1);
  const under = (row: Row): Table => {
    const width = commonest(grid.rows.slice(1, ROWS_SAMPLED).map(({ cells }) => cells.length));
    const headings = headingsOf(row.cells, width);
    const table = tableOf(grid, sheet, headings, row.line + 1);
    // Over rows that are mostly wider, the headings cannot be standing above their own columns.
    const isWider = ({ cells }: Row) => cells.slice(headings.cells.length).some(Boolean);
    if (!grid.canShift || !mostly(table.rows, isWider)) return { ...table, headingLine: row.line };
    return { ...tableOf(grid, sheet, NO_HEADINGS, row.line + 1), stated: undefined };
  };
  const plain = plainHeadings(grid.rows);
  if (plain) return under(plain);

  // With nothing so plain, only the first full row can be headings. It is not if it asks, or has a key like the rest.
  const top = grid.rows.slice(0, ROWS_SEARCHED);
  const usual = commonest(top.map(filledCount).filter((count) => count > 1));
  const first = top.find((row) => filledCount(row) >= Math.min(usual, 3) || holdsQuestion(row));
  if (first && hintsIn(headingsOf(first.cells)) === filledCount(first) && filledCount(first) > 2) return under(first);
  const whole = tableOf(grid, sheet, NO_HEADINGS, first?.line ?? 1);
  const keyed = keyedRows(whole);
  const isData = !first || holdsQuestion(first) || keyed[0]?.line === first.line;
  if (isData || whole.rows.length < 2 || whole.readings.length === 0) return whole;
  const headedTable = under(first);
  if (headedTable.stated || keyed.length > 0 || hintsIn(headedTable.headings) > 1) return headedTable;
  return { ...headedTable, readings: [...whole.readings, ...headedTable.readings] };
}

/** What each known heading adds to a quiz score, which is more than any number of rows can. */
export const HEADING_SCORE = 100;
export const ROWS_SCORED = 20;

/** How much some rows are like a table of questions: 0 if nothing but their shape says so. */
export function quizScore(rows: readonly Row[]): number {
  const table = survey({ rows: rows.slice(0, ROWS_SCORED) }, 0);
  const hints = hintsIn(table.headings);
  return (hints > 1 ? HEADING_SCORE * hints : 0) + keyedRows(table).length;
}
