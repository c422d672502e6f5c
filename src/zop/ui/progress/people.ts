import { type Seat, seatKey } from '../../../engine/seat.ts';
import { seatKeysOf } from '../../../players/history.ts';
import { loadProfiles, seatOf } from '../../../players/profiles.ts';

export interface Person<Entry> {
  readonly seat: Seat;
  readonly entries: Entry[];
}

/** Sorts stored entries by whom they belong to today, in order of name. A deleted player's belong to nobody. */
export async function byPerson<Entry extends { readonly seat: Seat }>(
  entries: readonly Entry[],
): Promise<Person<Entry>[]> {
  const owners = new Map<string, Seat>();
  for (const seat of (await loadProfiles()).map(seatOf)) {
    for (const key of await seatKeysOf(seat)) owners.set(key, seat);
  }
  const people = new Map<string, Person<Entry>>();
  for (const entry of entries) {
    const seat = owners.get(seatKey(entry.seat)) ?? (entry.seat.playerId ? undefined : entry.seat);
    if (!seat) continue;
    const person = people.get(seatKey(seat)) ?? { seat, entries: [] };
    person.entries.push(entry);
    people.set(seatKey(seat), person);
  }
  return [...people.values()].sort((a, b) => a.seat.name.localeCompare(b.seat.name));
}
