// Days are counted on the calendar, never in spans of 24 hours, so daylight saving cannot slip one.

/** A calendar date, such as "2026-12-25", which is the same in every time zone. Days sort as text. */
export type Day = string;

const DAY_MS = 86_400_000;

/** Days since 1 January 1970. */
export const dayNumber = (day: Day): number => Date.parse(`${day}T00:00Z`) / DAY_MS;

export const addDays = (day: Day, days: number): Day =>
  new Date((dayNumber(day) + days) * DAY_MS).toISOString().slice(0, 10);

export const isDay = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(dayNumber(text)) && addDays(text, 0) === text;

/** From 0 for Monday to 6 for Sunday. */
export const weekdayOf = (day: Day): number => (new Date(dayNumber(day) * DAY_MS).getUTCDay() + 6) % 7;

/** Whether a time is no later than the morning after the day, wherever on Earth that day ended last. */
export const isByMorningAfter = (day: Day, at: number): boolean => at < (dayNumber(day) + 2) * DAY_MS;

/**
 * How many days in a row have been played. Today's puzzle may still be to come, and a traveller who has gone west may
 * already have played tomorrow's.
 */
export function streakOf(played: Iterable<Day>, today: Day): number {
  const days = new Set([...played].map(dayNumber));
  const now = dayNumber(today);
  const last = [now + 1, now, now - 1].find((day) => days.has(day)) ?? now;
  let length = 0;
  while (days.has(last - length)) length++;
  return length;
}
