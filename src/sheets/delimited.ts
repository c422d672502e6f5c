import Papa from 'papaparse';
import { fromCsvCell } from './csv.ts';
import { filledCount, MAX_COLUMNS, type Row, type RowLimit } from './sheet.ts';

const DELIMITERS = ['\t', ';', ',', '|'];
const SAMPLE_LENGTH = 20_000;

function closingQuote(text: string, opening: number): number {
  let quote = text.indexOf('"', opening + 1);
  while (quote >= 0 && text[quote + 1] === '"') quote = text.indexOf('"', quote + 2);
  return quote;
}

/**
 * Papa Parse takes a cell such as `"Hamlet" is set where?` for the start of a quoted one, and swallows the rows that
 * follow. Quoting just those cells properly keeps the rest of the file, which may rely on its quotes, as it is.
 */
function mendQuotes(text: string, delimiter: string): string {
  const opening = new RegExp(`(?<=^|[\\n${delimiter}]) *"`, 'g');
  const cellEnd = new RegExp(`[\\n${delimiter}]`, 'g');
  let mended = '';
  let done = 0;
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    const start = opening.lastIndex - 1;
    const close = closingQuote(text, start);
    const endAfter = (index: number) => {
      cellEnd.lastIndex = index;
      return cellEnd.exec(text)?.index ?? text.length;
    };
    const isQuoted = close >= 0 && text.slice(close + 1, endAfter(close)).trim() === '';
    const end = endAfter(isQuoted ? close : start);
    const cell = text.slice(start, end).trimEnd();
    mended += text.slice(done, match.index) + (isQuoted ? cell : `"${cell.replaceAll('"', '""')}"`);
    opening.lastIndex = done = end;
  }
  return mended + text.slice(done);
}

/** Markdown rules a line under its headings. */
const isEmptyOrRule = (cell: string) => /^(:?-{3,}:?)?$/.test(cell);

function parse(text: string, delimiter: string, limit?: RowLimit): Row[] {
  const rows: Row[] = [];
  let line = 0;
  Papa.parse<string[]>(mendQuotes(text, delimiter), {
    delimiter,
    newline: '\n',
    step({ data }) {
      line++;
      const cells = data.slice(0, MAX_COLUMNS).map((cell) => fromCsvCell(cell).trim());
      if (cells.every(isEmptyOrRule)) return;
      const row = { line, cells };
      rows.push(row);
      limit?.(rows.length, row);
    },
  });
  return rows;
}

/** How many rows share the commonest width, counting wider tables for more. */
function evenness(rows: readonly Row[]): number {
  const widths = new Map<number, number>();
  for (const { cells } of rows) widths.set(cells.length, (widths.get(cells.length) ?? 0) + 1);
  return Math.max(0, ...[...widths].map(([width, count]) => count * Math.min(width, 4)));
}

/** How well some rows suit the caller. It outweighs their shape. */
type Scorer = (rows: readonly Row[]) => number;

function bestDelimiter(sample: string, score?: Scorer): string {
  const trials = DELIMITERS.map((delimiter) => {
    const rows = parse(sample, delimiter);
    const split = rows.filter((row) => filledCount(row) > 1);
    return { delimiter, split, score: split.length > 0 ? (score?.(rows) ?? 0) : 0 };
  });
  // A mark that parts a list inside a cell does not part the headings.
  const most = Math.max(...trials.map(({ split }) => split.length));
  const shape = (split: readonly Row[]) => evenness(split) * (split.length === most ? 2 : 1);
  return trials.reduce((best, one) =>
    (one.score - best.score || shape(one.split) - shape(best.split)) > 0 ? one : best,
  ).delimiter;
}

/** The rows of CSV, TSV or pasted cells, parted by a sign or by the one that scores best. A cell of several lines is one row. */
export function delimitedRows(text: string, limit: RowLimit, by?: string | Scorer): Row[] {
  if (typeof by === 'string') return parse(text, by, limit);
  const [declaration = '', declared] = /^"?sep=([\t;,|])[^\n]*\n?/i.exec(text) ?? [];
  const table = text.slice(declaration.length);
  return parse(table, declared ?? bestDelimiter(table.slice(0, SAMPLE_LENGTH), by), limit);
}
