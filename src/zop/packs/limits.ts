const MEGABYTE = 1024 * 1024;

export const MAX_FILE_BYTES: number = 10 * MEGABYTE;
export const MAX_UNPACKED_BYTES: number = 100 * MEGABYTE;
export const MAX_QUESTIONS = 20_000;

export const FILE_TOO_LARGE = 'This file is over the limit of 10 MB. Split it into smaller files.';
export const UNPACKS_TOO_LARGE = 'This workbook unpacks to over the limit of 100 MB. Save its questions as CSV.';
export const TOO_MANY_QUESTIONS =
  'That is over the limit of 20,000 questions in a pack. Split them into smaller packs.';

/** Stops a reader early. The slack is for rows that are not questions: the exact count is made afterwards. */
export function assertFewEnough(rows: number): void {
  if (rows > 2 * MAX_QUESTIONS) throw new Error(TOO_MANY_QUESTIONS);
}
