import type { Seat } from '../engine/seat.ts';
import { type Collection, loadItem, saveItem } from '../storage/collection.ts';
import { lineUpSchema, playerCalled } from './line-up.ts';
import { playerIn, seatOf } from './profiles.ts';
import { loadRoster, type Player } from './roster.ts';

export const lineUps: Collection<Seat[]> = { name: 'line-up', schema: lineUpSchema };

const BLANK: Seat = { name: '' };

/**
 * The people who last sat down under this id, as they are today, with blank seats to make up the `least`. A guest who
 * has since signed up is that player. The seat of a player who is deleted, or whom `stays` rejects, is blank.
 */
export async function rememberedSeats(id: string, least: number, stays: (player: Player) => boolean): Promise<Seat[]> {
  const [stored = [], roster] = await Promise.all([loadItem(lineUps, id).catch(() => undefined), loadRoster()]);
  const seats: Seat[] = [];
  for (const seat of stored) {
    const player = seat.playerId ? playerIn(roster, seat) : playerCalled(roster, seat.name);
    if (!player) seats.push(seat.playerId ? BLANK : seat);
    else seats.push(stays(player) && !seats.some(({ playerId }) => playerId === player.id) ? seatOf(player) : BLANK);
  }
  return Array.from({ length: Math.max(least, seats.length) }, (_, index) => seats[index] ?? BLANK);
}

/** Only a convenience, so storage that fails must not stop the game. */
export async function rememberLineUp(id: string, seats: Seat[]): Promise<void> {
  await saveItem(lineUps, id, seats).catch(() => undefined);
}
