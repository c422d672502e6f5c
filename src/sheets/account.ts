// What a reader tells a person about a file, beside what it has read from it.
import { t } from '../words/message.ts';
import { columnLetter, type Row, type Sheet, usedColumns } from './sheet.ts';

/** Some of a file's words, and where they stand. */
export interface Passage {
  readonly line: number;
  /** In a workbook with several sheets. */
  readonly sheet?: string;
  readonly text: string;
}

export const HIDDEN_SHEET = t('This sheet is hidden, so it was left out.');

export const noValueIn = (column: number): string =>
  t('The formula in column {column} has no value. Open the workbook in a spreadsheet, check it and save it.', {
    column: columnLetter(column),
  });

export const hasWords = (text: string): boolean => /\p{L}/u.test(text);

export const joined = (cells: readonly string[]): string => cells.filter(Boolean).join(' · ');

/** How a text begins, on one line. */
export function excerpt(text: string, longest = 60): string {
  const start = text
    .slice(0, 4 * longest)
    .replace(/\s+/g, ' ')
    .trim();
  return start.length > longest ? `${[...start].slice(0, longest - 1).join('')}…` : start;
}

/** The rows that a workbook hides. They are read like the rest, since a filter hides rows too. */
export const hiddenRowsIn = (sheets: readonly Sheet[]): Passage[] =>
  sheets.flatMap(({ name, rows }) =>
    rows.flatMap(({ line, cells, isHidden }) =>
      isHidden ? { line, ...(name && { sheet: name }), text: joined(cells) } : [],
    ),
  );

/** Enough of a sheet for a person to point at its columns. */
export interface SheetSample {
  readonly sheetNames: readonly string[];
  /** Those that hold anything. */
  readonly columns: readonly { readonly index: number; readonly heading: string }[];
  /** A few rows on either side of the first that is read, with their cells cut short. */
  readonly rows: readonly Row[];
}

const ROWS_BEFORE = 2;
const ROWS_SHOWN = 7;

export function sheetSample(
  sheets: readonly Sheet[],
  { sheet, firstLine }: { readonly sheet: number; readonly firstLine: number },
  headings: readonly string[] = [],
): SheetSample {
  const rows = sheets[sheet]?.rows ?? [];
  const from = Math.max(0, rows.filter(({ line }) => line < firstLine).length - ROWS_BEFORE);
  return {
    sheetNames: sheets.map(({ name = '' }) => name),
    columns: usedColumns(rows).map((index) => ({ index, heading: excerpt(headings[index] ?? '') })),
    rows: rows
      .slice(from, from + ROWS_SHOWN)
      .map(({ line, cells }) => ({ line, cells: cells.map((cell) => excerpt(cell)) })),
  };
}
