// Lines from someone's notes, cut into the cells that a spreadsheet would have.
import { joined } from '../../../sheets/account.ts';
import type { Row } from '../../../sheets/sheet.ts';
import { isDate, isMarks, isSeries } from './cells.ts';

/** A row that was made from lines of another shape. */
export interface MadeRow extends Row {
  /** The lines that it stands for. */
  readonly lines?: readonly number[];
  /** Their words that are in none of its cells. */
  readonly aside?: string;
}

const LONGEST_LINE = 160;
/** "(525)" or "= 525", after the games. */
const STATED_SERIES = / *(\(\d{3,4}\)|= *\d{3,4})$/;
/** "avg 175", "lanes 11-12" or, after a score, "(new ball)", anywhere in the line. */
const ASIDE =
  /[ ,(]*\b(avg|ave|average|hdcp|handicap|series|total|lanes?|week|wk)\W{0,3}\d+([.&-]\d+)?\)?|(?<=\d) *\((?!blind|absent)\p{L}[^()]*\)/giu;
/** As in 172-188-95, or in a date such as 16/09/25. */
const JOINED_FIGURES = /(?<![\d/.-])\d{2,3}([-/+]\d{2,3})+(?![\d/-])/g;
const LONGEST_MONTH = 31;
const WEEKDAY = /^(mon|tues?|wed(nes)?|thu(rs?)?|fri|sat(ur)?|sun)(day)?\W*$/i;
const LAST_SCORES = /(?:[ ,]+\d{2,3})+$/;

/** Puts spaces between joined figures, unless they could be a date. */
function spacedScores(run: string): string {
  const figures = run.split(/\D/);
  const areScores =
    figures.some(({ length }) => length > 2) || figures.every((figure) => Number(figure) > LONGEST_MONTH);
  return areScores ? figures.join(' ') : run;
}

const tidied = (line: string) =>
  line
    .slice(0, LONGEST_LINE)
    .replace(ASIDE, '')
    .replace(/(?<=\d),? (and|&) (?=\d)|(?<=\d{3})[.!]$/g, ' ')
    .trim()
    .replace(STATED_SERIES, '')
    .replace(JOINED_FIGURES, spacedScores);

/** Whether the row is a line from someone's notes, in which a score shares a cell with what comes before it. */
export function isTyped({ cells }: Row): boolean {
  const endsInScore = (cell: string) => /\S +\d{2,3}$/.test(tidied(cell)) && !isDate(cell) && !isMarks(cell);
  // Beside other cells, "Lane 12" and "172 188 165" are cells in their own right.
  const isWhole = (cell: string) => cells.length > 1 && (isSeries(cell) || /^[\p{L} ]+ \d\d$/u.test(cell));
  return cells.join().length < LONGEST_LINE && cells.some((cell) => endsInScore(cell) && !isWhole(cell));
}

/** The cells of a line such as "9 Sep 2025 Ann: 172, 188, 165 (525)". */
export function typedCells(row: Row): MadeRow {
  const written = row.cells.filter(Boolean).join(', ');
  const text = ` ${tidied(written)}`;
  const scores = LAST_SCORES.exec(text)?.[0];
  if (!scores || written.length > LONGEST_LINE || isDate(text.trim())) return row;
  const beforeScores = text.slice(0, -scores.length).replace(/[\s:–-]+$/, '');
  const words = beforeScores.trim().split(/:? +/);
  const figures = scores.match(/\d+/g) as string[];
  // The date is the longest run of words, at the start or at the end, that begins and ends as a date does.
  const cuts = words.map((_, cut) => [words.slice(0, cut + 1).join(' '), words.slice(cut + 1).join(' ')] as const);
  const dateFirst = cuts.findLast(([date]) => /\d$/.test(date) && isDate(date));
  const dateLast = cuts.find(
    ([name, date]) => !/\d/.test(name) && !WEEKDAY.test(name) && /^\d/.test(date) && isDate(date),
  );
  const [date, name] = dateLast?.toReversed() ?? dateFirst ?? ['', words.join(' ')];
  const aside = joined((written.match(ASIDE) ?? []).map((one) => one.replace(/^[ ,]+/, '')));
  return { line: row.line, aside, cells: [date as string, (name as string).replace(/^[–-] /, ''), ...figures] };
}
