/** A spreadsheet would run the first kind as a formula, and turn the second into a date or a number. */
const MISREAD = /^\s*[=+\-@'\t\r]|^\s*\d[\d\s,.:/%e+-]*$/i;

const NEEDS_QUOTES = /[",\r\n\ufeff]|^ | $/;

function toField(cell: string | number): string {
  if (typeof cell === 'number') return String(cell);
  const text = MISREAD.test(cell) ? `'${cell}` : cell;
  return NEEDS_QUOTES.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/**
 * CSV that a spreadsheet opens safely, with the mark that tells Excel it is UTF-8. Text that it would misread
 * gets an apostrophe in front; numbers are written as they are.
 */
export const toCsv = (rows: readonly (readonly (string | number)[])[]): string =>
  `\ufeff${rows.map((row) => row.map(toField).join(',')).join('\r\n')}\r\n`;

/** Undoes what `toCsv` did to a cell. */
export const fromCsvCell = (cell: string): string =>
  cell.startsWith("'") && MISREAD.test(cell.slice(1)) ? cell.slice(1) : cell;
