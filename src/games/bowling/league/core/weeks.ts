import { addDays, dayNumber, weekdayOf } from '../../../../engine/calendar.ts';
import { grouped } from '../../../../engine/lists.ts';
import type { Card } from '../../statistics/history.ts';
import type { LeagueSeason } from './leagues.ts';

const DAYS_IN_A_WEEK = 7;

export interface Week {
  /** From 1. Weeks without games are not counted. */
  readonly number: number;
  /** The dates that have games, in order. */
  readonly days: readonly [string, ...string[]];
  readonly cards: readonly Card[];
}

/** A match that is bowled up to three days early or late is in the week of the nearest league night. */
const weeksBetween = (first: string, day: string) => Math.round((dayNumber(day) - dayNumber(first)) / DAYS_IN_A_WEEK);

const dayOf = ([first]: readonly Card[]) => (first as Card).day;

/** A date that falls on the league's night: the weekday with the most games. `days` has the cards of each date. */
function nightOf(days: readonly Card[][]): string {
  const byWeekday = grouped(days, (cards) => String(weekdayOf(dayOf(cards)))).map((same) => same.flat());
  return dayOf(byWeekday.reduce((most, cards) => (cards.length > most.length ? cards : most)));
}

export function weeksOf({ cards }: LeagueSeason): Week[] {
  if (cards.length === 0) return [];
  const days = grouped(cards, ({ day }) => day);
  const night = nightOf(days);
  return grouped(days, (own) => String(weeksBetween(night, dayOf(own)))).map((week, index) => ({
    number: index + 1,
    days: week.map(dayOf) as [string, ...string[]],
    cards: week.flat(),
  }));
}

/** The other dates of a date's week that have games. */
export function otherDaysOfWeek({ cards }: LeagueSeason, day: string): string[] {
  const days = grouped(cards, (card) => card.day);
  if (days.length === 0) return [];
  const night = nightOf(days);
  return days.map(dayOf).filter((other) => other !== day && weeksBetween(night, other) === weeksBetween(night, day));
}

const earlierOf = (one: string, other: string) => (one < other ? one : other);
const laterOf = (one: string, other: string) => (one > other ? one : other);

/** The week whose results come next, and their likely date. That is the last week for as long as it lasts. */
export function comingWeek(
  weeks: readonly Week[],
  { cards, until }: LeagueSeason,
  today: string,
): { number: number; day: string } {
  const latest = earlierOf(today, until);
  const last = weeks.at(-1);
  if (!last) return { number: 1, day: latest };
  const night = nightOf(grouped(cards, ({ day }) => day));
  const nightAfter = (count: number) => addDays(night, count * DAYS_IN_A_WEEK);
  const latestNight = nightAfter(Math.floor((dayNumber(latest) - dayNumber(night)) / DAYS_IN_A_WEEK));
  const nextNight = nightAfter(weeksBetween(night, last.days[0]) + 1);
  if (weeksBetween(nextNight, latest) < 0) return { number: last.number, day: laterOf(last.days[0], latestNight) };
  // A season that is over is typed up in order, since its last day may be months after its last night.
  const day = today > until ? nextNight : laterOf(nextNight, latestNight);
  return { number: last.number + 1, day: earlierOf(day, latest) };
}
