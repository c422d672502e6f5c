import type { Seat } from '../engine/seat.ts';
import { type Collection, loadItem, saveItem } from '../storage/collection.ts';
import { lineUpSchema } from './line-up.ts';

export const lineUps: Collection<Seat[]> = { name: 'line-up', schema: lineUpSchema };

/** The people who last sat down under this id, such as a game's, with blank seats to make up the `least`. */
export async function lastLineUp(id: string, least: number): Promise<Seat[]> {
  const seats = (await loadItem(lineUps, id).catch(() => undefined)) ?? [];
  return Array.from({ length: Math.max(least, seats.length) }, (_, index) => seats[index] ?? { name: '' });
}

/** Only a convenience, so storage that fails must not stop the game. */
export async function rememberLineUp(id: string, seats: Seat[]): Promise<void> {
  await saveItem(lineUps, id, seats).catch(() => undefined);
}
