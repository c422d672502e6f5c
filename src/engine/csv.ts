import Papa from 'papaparse';

/** A spreadsheet would run the first kind as a formula, and turn the second into a date or a number. */
const MISREAD = /^\s*[=+\-@'\t\r]|^\s*\d[\d\s,.:/%e+-]*$/i;

/**
 * CSV that a spreadsheet opens safely, with the mark that tells Excel it is UTF-8. Text that it would misread
 * gets an apostrophe in front; numbers are written as they are.
 */
export function toCsv(rows: readonly (readonly (string | number)[])[]): string {
  const safe = rows.map((row) =>
    row.map((cell) => (typeof cell === 'string' && MISREAD.test(cell) ? `'${cell}` : cell)),
  );
  return `\ufeff${Papa.unparse(safe)}\r\n`;
}

/** Undoes what `toCsv` did to a cell. */
export const fromCsvCell = (cell: string): string =>
  cell.startsWith("'") && MISREAD.test(cell.slice(1)) ? cell.slice(1) : cell;
