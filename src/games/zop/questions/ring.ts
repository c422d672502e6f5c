// A difficulty's questions stand in a ring, in an order that follows from their ids. A round takes neighbours, which
// is what lets twelve characters name its ten: see docs/formats/links.md.

import { type Random, shuffled } from '../../../engine/random.ts';
import { seedFrom } from '../../../engine/same.ts';

/** Released codes rest on this order, so it may not change. */
export const inRingOrder = <T>(items: readonly T[], idOf: (item: T) => string): T[] =>
  items
    .map((item) => ({ item, hash: seedFrom(idOf(item)) }))
    .sort((a, b) => a.hash - b.hash)
    .map(({ item }) => item);

/** The most questions of one difficulty among a round's first ten. */
const RUN = 9;
/** So many places from the first of a run to its last is close enough for a code. */
const CLOSE_ENOUGH = 12;
/** A gap of this many places was left by a round, and not by a stray question such as a daily's. */
const ROUND_GAP = 4;

/**
 * The ring's wanted items, in order from a place where they stand close together. It carries on from an earlier round
 * if it can, since beginning anywhere would soon leave only scraps.
 */
export function inTurn<T>(ring: readonly T[], wanted: ReadonlySet<T>, random: Random): T[] {
  const places = ring.flatMap((item, place) => (wanted.has(item) ? place : []));
  const between = (from: number, to: number) =>
    (Number(places.at(to % places.length)) - Number(places.at(from)) + ring.length) % ring.length;
  const spread = (start: number) => Math.max(between(start, start + RUN - 1), CLOSE_ENOUGH);
  const carriesOn = (start: number) => Number(between(start - 1, start) >= ROUND_GAP);
  const [best] = shuffled([...places.keys()], random).sort(
    (a, b) => spread(a) - spread(b) || carriesOn(b) - carriesOn(a),
  );
  const items = ring.filter((item) => wanted.has(item));
  return [...items.slice(best), ...items.slice(0, best)];
}
