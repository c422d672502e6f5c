import type { BowlingMatch } from './moves.ts';

/** The day on this device's calendar, as a date field holds it: "2026-03-09". */
export function dayOf(at: number): string {
  const date = new Date(at);
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()].map((part) => `${part}`.padStart(2, '0')).join('-');
}

/** A time of that day. Undefined for an empty or impossible date. */
export function timeOn(day: string, time: string): number | undefined {
  const at = new Date(`${day}T${time}`).getTime();
  return Number.isNaN(at) ? undefined : at;
}

export const longDate = (at: number): string => new Date(at).toLocaleDateString('en-GB', { dateStyle: 'medium' });

export const dateOfGame = ({ state, saved }: BowlingMatch): string =>
  longDate(state.setup.old?.playedAt ?? saved.times[0] ?? 0);
