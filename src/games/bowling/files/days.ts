// The days that a sheet's dates stand for, once their order is known and a title has given their years.
import type { Day } from '../../../engine/calendar.ts';
import { ok, type Result, refuse } from '../../../engine/result.ts';
import { t } from '../../../words/message.ts';
import { quotedCell } from './cells.ts';
import { type DateOrder, readDate, type WrittenDate } from './dates.ts';

/** For testing a date that has no year, which may be 29 February. */
const LEAP_YEAR = 2000;
const HALF_A_YEAR = 6;

const noYear = (written: string) =>
  refuse(t('{written} has no year. Add it, or put a title such as “2025–26” on the first line.', { written }));

function whyNoDay({ text, readings }: WrittenDate, order: DateOrder): Result<never> {
  const written = quotedCell(text);
  if (Object.values(readings).some(Boolean))
    return order === 'day-first'
      ? refuse(t('{written} is not a day-first date.', { written }))
      : refuse(t('{written} is not a month-first date.', { written }));
  const lacksYear = Object.values(readDate(text, [LEAP_YEAR, LEAP_YEAR]) ?? {}).some(Boolean);
  return lacksYear ? noYear(written) : refuse(t('{written} is not a date.', { written }));
}

const monthOf = (day = '') => Number(day.slice(5, 7));
const isSummer = (day: Day) => [7, 8].includes(monthOf(day));

/** The days of one bowler's games under one title, in the order of the sheet. */
export function daysOf(games: readonly { date?: WrittenDate }[], order: DateOrder): Result<Day | undefined>[] {
  let last = games.map(({ date }) => date?.readings[order]).find((day) => day && !isSummer(day));
  let isNewestFirst = false;
  let isPastNewYear = false;
  return games.map(({ date }, at) => {
    const read = date?.readings[order];
    if (!date || !read) return date ? whyNoDay(date, order) : ok(undefined);
    // July and August may begin a season or end it, so they take the year of the dates beside them.
    const day = date.titleYears && last && isSummer(read) ? last.slice(0, 4) + read.slice(4) : read;
    // A single year does not hold past New Year, which shows as a leap of over half a year against the list's order.
    const leap = at === 0 ? 0 : monthOf(day) - monthOf(last);
    isPastNewYear ||= isNewestFirst ? leap > HALF_A_YEAR : leap < -HALF_A_YEAR;
    if (at > 0 && last && day !== last) isNewestFirst = day < last;
    last = day;
    const hasOneYear = date.titleYears && date.titleYears[0] === date.titleYears[1];
    return isPastNewYear && hasOneYear ? noYear(quotedCell(date.text)) : ok(day);
  });
}
