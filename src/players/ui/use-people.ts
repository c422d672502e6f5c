import { signal } from '@preact/signals';
import type { Seat } from '../../engine/seat.ts';
import { watch } from '../../storage/changes.ts';
import { loadPeople, NOBODY, PEOPLE_KEYS, type People, seatsToday } from '../people.ts';

// One copy for the whole page, since a screen may show a hundred faces.
const known = signal<People | undefined>(undefined);
/** Reads can finish out of order, and only the latest counts. */
let readsBegun = 0;

/** Brings the people up to date. A screen that waits for this never shows an old name first. */
export async function refreshPeople(): Promise<People> {
  const thisRead = ++readsBegun;
  const people = await loadPeople();
  if (thisRead === readsBegun) known.value = people;
  return people;
}

watch(PEOPLE_KEYS, () => readsBegun > 0 && refreshPeople());

/** Everyone on this device, kept up to date. Undefined until they have been read. */
export function usePeople(): People | undefined {
  if (readsBegun === 0) refreshPeople();
  return known.value;
}

/** A game's seats, as the people that they belong to today. */
export const useSeats = (seats: readonly Seat[]): Seat[] => seatsToday(usePeople() ?? NOBODY, seats);
