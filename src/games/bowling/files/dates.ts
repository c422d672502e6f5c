// Dates as people type them into spreadsheets.
import { addDays, type Day, isDay } from '../../../engine/calendar.ts';
import { folded } from '../../../sheets/headings.ts';

export type DateOrder = 'day-first' | 'month-first';

/** What a text means in each order. Most texts mean the same in both; some mean nothing in one, or in either. */
type Readings = Readonly<Record<DateOrder, Day | undefined>>;

const LANGUAGES = ['en', 'de', 'fr', 'es', 'it', 'nl', 'pt', 'sv', 'da'];
const LONGEST_DATE = 48;
/** Spreadsheets count days from here. */
const SERIAL_ZERO = '1899-12-30';

let monthNames: string[][] | undefined;

/** From 1, for a month's name or the start of it; 0 for any other word. */
function monthOf(word: string): number {
  monthNames ??= LANGUAGES.map((language) => {
    const format = new Intl.DateTimeFormat(language, { month: 'long', timeZone: 'UTC' });
    return Array.from({ length: 12 }, (_, month) => folded(format.format(Date.UTC(2000, month))));
  });
  return monthNames.map((names) => names.findIndex((name) => name.startsWith(word)) + 1).find(Boolean) ?? 0;
}

/** The years that a title such as "League 2025–26" gives to dates that have none. */
export type Years = readonly [first: number, last: number];

export function yearsIn(title: string): Years | undefined {
  const [, first, second] = /\b((?:19|20)\d\d)(\s*[-–/]\s*(?:19|20)?\d\d\b(?![-/]))?/.exec(title) ?? [];
  return first ? [Number(first), Number(first) + (second ? 1 : 0)] : undefined;
}

function dayFrom(year: string | undefined, month: number, day: number, years?: Years): Day | undefined {
  const century = Number(year) < 70 ? 2000 : 1900;
  const full = year ? Number(year) + (year.length === 2 ? century : 0) : years?.[month > 6 ? 0 : 1];
  const written = `${full}-${String(month).padStart(2, '0')}-${String(day).padStart(2, '0')}`;
  return isDay(written) && written >= '1900' ? written : undefined;
}

const either = (day: Day | undefined): Readings => ({ 'day-first': day, 'month-first': day });

function readWithMonthName(text: string, years?: Years): Readings | undefined {
  // The last month is taken, because a weekday can begin as a month does: "mar. 9 sept."
  const words = text.match(/[a-z]{3,}/g) ?? [];
  const month = words.map(monthOf).findLast(Boolean);
  const [first, second, ...more] = text.match(/\d+/g) ?? [];
  if (!month || !first || more.length > 0) return undefined;
  const [day, year] = first.length === 4 ? [second, first] : [first, second];
  return either(dayFrom(year, month, Number(day), years));
}

/** Undefined for a text that does not look like a date at all. */
export function readDate(cell: string, years?: Years): Readings | undefined {
  if (cell.length > LONGEST_DATE) return undefined;
  const text = folded(cell)
    .replace(/^'|\b(week|wk|round) ?\d+\b/g, '')
    .replace(/[t ,]+\d{1,2}:\d\d.*/, '');
  const figures = text.replace(/^[\p{L}\s.,:–-]+|[\p{L}\s.()]+$/gu, '');
  const [, year, month, day] =
    /^(\d{4})[-/.年] ?(\d\d?)[-/.月] ?(\d\d?)$/.exec(figures) ?? /^((?:19|20)\d\d)(\d\d)(\d\d)$/.exec(text) ?? [];
  if (year) return either(dayFrom(year, Number(month), Number(day)));
  if (/^[34]\d{4}(\.\d+)?$|^5[0-4]\d{3}$/.test(text)) return either(addDays(SERIAL_ZERO, Math.floor(Number(text))));
  const [, one, , other, ending] = /^(\d\d?)([-/.]) ?(\d\d?)(?:\2 ?(\d{4}|\d\d))?$/.exec(figures) ?? [];
  if (!one) return readWithMonthName(text, years);
  return {
    'day-first': dayFrom(ending, Number(other), Number(one), years),
    'month-first': dayFrom(ending, Number(one), Number(other), years),
  };
}

export interface WrittenDate {
  readonly text: string;
  readonly readings: Readings;
  /** The years of a title, if it has none of its own. */
  readonly titleYears?: Years | undefined;
}

export function writtenDate(text: string, years: Years | undefined): WrittenDate {
  const titleYears = years && !Object.values(readDate(text) ?? {}).some(Boolean) ? years : undefined;
  return { text, readings: readDate(text, years) ?? either(undefined), titleYears };
}

/** Whether dates such as 25/09/16 would, with the year last, have more different years than days. */
export function seemYearFirst(dates: readonly WrittenDate[]): boolean {
  const parts = dates.map(({ text }) => /^(1[3-9]|[2-9]\d)([-/.])\d\d\2(\d\d)$/.exec(text));
  const kinds = (place: number) => new Set(parts.map((part) => part?.[place])).size;
  return parts.every(Boolean) && kinds(3) > kinds(1);
}

/** The order that a file's own dates show, or else one of them that could be read either way. */
export function orderOf(dates: readonly WrittenDate[]): DateOrder | WrittenDate {
  const validIn = (order: DateOrder) => dates.filter(({ readings }) => readings[order]).length;
  const lead = validIn('day-first') - validIn('month-first');
  if (lead !== 0) return lead > 0 ? 'day-first' : 'month-first';
  const ambiguous = dates.filter(({ readings }) => readings['day-first'] !== readings['month-first']);
  // Those who write 03.04.25 or 3.4.2025 put the day first.
  return ambiguous.find(({ text }) => !/\d\d\.\d\d\.|\d\. ?\d\d?\.( ?\d{4}|$)/.test(text)) ?? 'day-first';
}
