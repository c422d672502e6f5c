import * as v from 'valibot';
import { type Seat, seatKey } from '../../../../engine/seat.ts';
import type { Summary } from '../../../../engine/summary.ts';

const factsSchema = v.object({ size: v.string(), ms: v.number() });

interface PlayerTimes {
  readonly seat: Seat;
  /** Oldest first. */
  readonly clears: v.InferOutput<typeof factsSchema>[];
}

export function timesByPlayer(games: readonly Summary[]): Map<string, PlayerTimes> {
  const byPlayer = new Map<string, PlayerTimes>();
  for (const { players, outcome } of games) {
    const seat = players[0];
    const facts = outcome?.facts;
    if (!seat || !v.is(factsSchema, facts)) continue;
    const clears = byPlayer.get(seatKey(seat))?.clears ?? [];
    clears.push(facts);
    byPlayer.set(seatKey(seat), { seat, clears });
  }
  return byPlayer;
}

export const timesOf = (player: PlayerTimes | undefined, size?: string): number[] =>
  player?.clears.flatMap((clear) => (clear.size === (size ?? clear.size) ? clear.ms : [])) ?? [];

/** Stands for no time at all. Not Infinity, because Infinity − Infinity is NaN in the sort. */
export const NEVER: number = Number.MAX_SAFE_INTEGER;

export const bestOf = (times: readonly number[]): number => times.reduce((best, ms) => Math.min(best, ms), NEVER);
export const inSeconds = (times: readonly number[]): number[] => times.map((ms) => Math.floor(ms / 1000));

/** Orders two people's best times, which run from Small to Large, by the largest board on which they differ. */
export const largestBoardFirst = (one: readonly number[], other: readonly number[]): number =>
  one.map((best, size) => best - Number(other[size])).reduce((order, gap) => gap || order, 0);

/** One person's best time on a size of board, among games that are ranked. */
export function bestTime(games: readonly Summary[], seat: Seat, size: string): number | undefined {
  const best = bestOf(timesOf(timesByPlayer(games).get(seatKey(seat)), size));
  return best === NEVER ? undefined : best;
}
