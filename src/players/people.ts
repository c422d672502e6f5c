// Saved games are never rewritten. Who a seat belongs to today is worked out here, and nowhere else.

import * as v from 'valibot';
import { nameKey, type Seat, seatKey } from '../engine/seat.ts';
import { type Collection, getItems, valuesById } from '../storage/collection.ts';
import type { Reader } from '../storage/database.ts';
import { keptRead } from '../storage/kept-read.ts';
import { itemKey } from '../storage/keys.ts';
import { t } from '../words/message.ts';
import { nameOfSeat } from '../words/seats.ts';
import { type Look, lookFor, rivalsLook } from './looks.ts';
import type { Profile } from './profiles.ts';
import { getJoins, getProfiles, groupsOf, joins, latecomers, playerIn, profiles, seatOf } from './profiles.ts';

/** Under the id of a deleted player, their last name. */
export const formerPlayers: Collection<string> = { name: 'player-former', schema: v.string() };

/** Under its `seatId`, the id of whoever a seat such as "Player 1" turned out to be. */
export const namings: Collection<string> = { name: 'seat-name', schema: v.string() };

/** Watch these to keep up to date whatever says who a seat belongs to. */
export const PEOPLE_KEYS: readonly string[] = [profiles, joins, latecomers, formerPlayers, namings].map(({ name }) =>
  itemKey(name),
);

/** All that this device knows of who is who. */
export interface People {
  readonly players: readonly Profile[];
  /** By each of their ids, with the deleted among them. */
  readonly seats: ReadonlyMap<string, Seat>;
  readonly formerNames: ReadonlyMap<string, string>;
  readonly namings: ReadonlyMap<string, string>;
}

export const NOBODY: People = { players: [], seats: new Map(), formerNames: new Map(), namings: new Map() };

export async function getPeople(reader: Reader): Promise<People> {
  const [players, joined, former, named] = await Promise.all([
    getProfiles(reader),
    getJoins(reader),
    getItems(reader, formerPlayers),
    getItems(reader, namings),
  ]);
  const groupOf = groupsOf(joined);
  const deleted = former.map(
    ({ id, value: name }) => [id, { name: t('{name} (deleted)', { name }), playerId: groupOf(id)[0] }] as const,
  );
  const living = players.flatMap((player) => player.ids.map((id) => [id, seatOf(player)] as const));
  return {
    players,
    seats: new Map<string, Seat>([...deleted, ...living]),
    formerNames: valuesById(former),
    namings: valuesById(named),
  };
}

const readPeople = keptRead(PEOPLE_KEYS, getPeople);

/** Nobody, if storage cannot be read: anyone can still play. */
export const loadPeople = (): Promise<People> => readPeople().catch(() => NOBODY);

/** A friend elsewhere who has the name of someone here must not pass for them. */
function rivalToday(players: readonly Profile[], seat: Seat): Seat {
  const { name, rival } = seat;
  // Those who have given no name count as one, since a seat's id lasts only a game.
  if (rival && !name) return { name: nameOfSeat(seat), rival: { ...rival, id: 0 } };
  const isNamesake = players.some((player) => nameKey(player.name) === nameKey(name));
  return isNamesake ? { ...seat, name: t('{name} (by link)', { name }) } : seat;
}

function ownerOf({ players, seats, namings }: People, seat: Seat): Seat {
  if (seat.rival) return rivalToday(players, seat);
  const owner = seats.get(seat.playerId ?? namings.get(seat.seatId ?? '') ?? '');
  return owner ?? (seat.unnamed || seat.computer ? { ...seat, name: nameOfSeat(seat) } : seat);
}

/** The seats of a game, as the people that they belong to today: named, joined, renamed or deleted. */
export function seatsToday(people: People, seats: readonly Seat[]): Seat[] {
  const owners = seats.map((seat) => ownerOf(people, seat));
  // Nobody is their own rival. Of two seats that are one person's, the one with their earlier id is theirs.
  // A seat with no id takes `~`, which sorts after every id.
  const ownSeatOf = ({ playerId }: Seat) =>
    seats
      .filter((_, index) => owners[index]?.playerId === playerId)
      .sort((a, b) => ((a.playerId ?? '~') < (b.playerId ?? '~') ? -1 : 0))[0];
  return owners.map((owner, index) =>
    !owner.playerId || ownSeatOf(owner) === seats[index] ? owner : (seats[index] as Seat),
  );
}

/** Whether everyone in a game but the computer has been deleted. */
export const areAllDeleted = ({ players, formerNames }: People, seats: readonly Seat[]): boolean =>
  seats.every((seat) => seat.computer || (formerNames.has(seat.playerId ?? '') && !playerIn(players, seat)));

/** The same people, for a new game. Someone who has been deleted is only a name again. */
export const seatsAgain = (people: People, seats: readonly Seat[]): Seat[] =>
  seatsToday(people, seats).map((seat) =>
    !seat.playerId || playerIn(people.players, seat)
      ? seat
      : { name: people.formerNames.get(seat.playerId) ?? seat.name },
  );

/** Every key that this person's data may be stored under, with their own first. */
export function seatKeysOf({ players }: People, seat: Seat): string[] {
  const others = playerIn(players, seat)?.ids.map((playerId) => seatKey({ name: '', playerId })) ?? [];
  return [...new Set([seatKey(seat), ...others])];
}

/** The `seatKey` today of whoever had this one. */
export function keyToday({ players }: People, key: string): string {
  const owner = players.find(({ ids }) => ids.some((playerId) => seatKey({ name: '', playerId }) === key));
  return owner ? seatKey(seatOf(owner)) : key;
}

/** The animal and colour of whoever has the seat. */
export const lookOf = ({ players }: People, seat: Seat): Look =>
  playerIn(players, seat) ?? rivalsLook(seat.rival) ?? lookFor(seat.name);
