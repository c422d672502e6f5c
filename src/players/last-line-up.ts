// Each kind of play remembers its own people.

import * as v from 'valibot';
import { isUnnamed, type Seat, seatSchema } from '../engine/seat.ts';
import { type Collection, getItem, getItems, type Item, putItem } from '../storage/collection.ts';
import { type Writer, write } from '../storage/database.ts';
import { keptRead } from '../storage/kept-read.ts';
import { itemKey } from '../storage/keys.ts';
import { unnamedSeat } from '../words/seats.ts';
import { loadPeople, PEOPLE_KEYS, type People, seatsToday } from './people.ts';
import { playerIn, seatOf } from './profiles.ts';
import { loadRoster, type Player, pins, signIns } from './roster.ts';

/** The seats that were last taken, under the id of a `LineUp`. */
export const lineUps: Collection<Seat[]> = { name: 'line-up', schema: v.array(seatSchema) };

/** Under a person's id, the games that they have been picked for. Its edit time says when they were last picked. */
export const picks: Collection<string[]> = {
  name: 'player-pick',
  schema: v.array(v.string()),
  merge: (earlier, later) => [...new Set([...earlier.value, ...later.value])].sort(),
};

/** Watch these to keep up to date whom a game offers, and whom its Start seats. */
export const LINE_UP_KEYS: readonly string[] = [
  ...PEOPLE_KEYS,
  ...[lineUps, picks, pins, signIns].map(({ name }) => itemKey(name)),
];

interface LastChoices {
  readonly lastLineUps: readonly Item<Seat[]>[];
  readonly picked: readonly Item<string[]>[];
}

const readLastChoices = keptRead([itemKey(lineUps.name), itemKey(picks.name)], async (reader) => {
  const [lastLineUps, picked] = await Promise.all([getItems(reader, lineUps), getItems(reader, picks)]);
  return { lastLineUps, picked };
});

const loadLastChoices = () => readLastChoices().catch(() => ({ lastLineUps: [], picked: [] }));

/** All that says whom a game offers and seats. It is kept once it has been read. */
export async function loadWhoIsHere(): Promise<{ roster: Player[] } & LastChoices> {
  const [roster, lastChoices] = await Promise.all([loadRoster(), loadLastChoices()]);
  return { roster, ...lastChoices };
}

/** The seats of one way to play. */
export interface LineUp {
  /** It begins with the id of its game, as a kind's does. */
  readonly id: string;
  readonly least: number;
  readonly most: number;
  /** Nobody is seated until they have been chosen for it, even if they are the only person on the device. */
  readonly mustBeChosen?: true;
  /** Until it is first played, it seats the one person who plays everything else, if there is one. */
  readonly seatsRegular?: true;
}

const gameOfLineUp = (id: string) => id.replace(/-.*/, '');

export interface Candidate extends Player {
  /** False for someone whom only another game knows. A search still finds them. */
  readonly isOffered: boolean;
}

/** Everyone, for one game's picker: the latest to have been picked, or to have arrived, first. */
export async function loadCandidates(lineUpId: string): Promise<Candidate[]> {
  const { roster, picked } = await loadWhoIsHere();
  const picksById = new Map(picked.map((item) => [item.id, item]));
  const candidates = roster.map((player) => {
    const own = player.ids.flatMap((id) => picksById.get(id) ?? []);
    const games = own.flatMap(({ value }) => value);
    const isKnownHere = (onlyIn?: string) =>
      !onlyIn || onlyIn === gameOfLineUp(lineUpId) || games.some((game) => game !== onlyIn);
    const isOffered = player.parts.some(({ value }) => isKnownHere(value.onlyIn));
    const arrivals = player.parts.map(({ value, editedAt }) => (value.onlyIn ? 0 : editedAt));
    return { ...player, isOffered, lastAt: Math.max(...arrivals, ...own.map(({ editedAt }) => editedAt)) };
  });
  return candidates.sort((a, b) => b.lastAt - a.lastAt);
}

const BLANK: Seat = { name: '' };

/** On a device with more people than this, a game's first Start seats none of them. */
const MOST_SEATED_UNASKED = 4;

/** The person who does all the playing alone here, if there is one. Kids is left out, as a grown-up sets it up. */
function regularOf(people: People, lastLineUps: readonly Item<Seat[]>[]): Seat[] {
  const alone = lastLineUps
    .filter(({ id }) => !id.endsWith('-kids'))
    .map(({ value }) => seatsToday(people, value).filter(({ playerId }) => playerId))
    .filter((named) => named.length === 1)
    .flat();
  return new Set(alone.map(({ playerId }) => playerId)).size === 1 ? alone.slice(0, 1) : [];
}

/** The people of this device: not those who are known only from a file, nor anyone who has signed out. */
const householdOf = (players: readonly Player[]) =>
  players.filter(({ parts, hasSignedOut }) => !hasSignedOut && parts.some(({ value }) => !value.onlyIn));

const hasAnyoneArrived = (household: readonly Player[], since = 0) =>
  household.some(({ parts }) => parts[0].editedAt > since);

/**
 * Whom Start seats: those who last sat down here, passing over anyone who has been deleted or has signed out. Where
 * nobody has, it is the device's people if there are seats for them all. Blank seats make up the `least`.
 */
export async function likelySeats({ id, least, most, mustBeChosen, seatsRegular }: LineUp): Promise<Seat[]> {
  const [people, candidates, { lastLineUps }] = await Promise.all([
    loadPeople(),
    loadCandidates(id),
    loadLastChoices(),
  ]);
  const stored = lastLineUps.find((lineUp) => lineUp.id === id);
  const remembered = stored?.value ?? (seatsRegular ? regularOf(people, lastLineUps) : []);
  const last = seatsToday(people, remembered.slice(0, most)).map((seat) =>
    playerIn(candidates, seat)?.hasSignedOut === false ? seat : BLANK,
  );
  const household = householdOf(candidates).sort((a, b) => (a.id < b.id ? -1 : 1));
  // Seats that were left empty on purpose stay so, until someone new arrives.
  const isSettled = last.some((seat) => seat !== BLANK) || !hasAnyoneArrived(household, stored?.editedAt);
  const hasRoom = household.length <= Math.min(most, MOST_SEATED_UNASKED);
  const seats = isSettled || mustBeChosen || !hasRoom ? last : household.map(seatOf);
  return Array.from({ length: Math.max(least, seats.length) }, (_, index) => seats[index] ?? BLANK);
}

/** Whether Start has nobody to seat, though the device has people and "Player 1" has not been chosen over them. */
export async function mustAskWho(lineUp: LineUp): Promise<boolean> {
  const [seats, { roster, lastLineUps }] = await Promise.all([likelySeats(lineUp), loadWhoIsHere()]);
  const leftEmpty = lastLineUps.find(({ id, value }) => id === lineUp.id && value.every(isUnnamed));
  return seats.every((seat) => seat === BLANK) && hasAnyoneArrived(householdOf(roster), leftEmpty?.editedAt);
}

/** The `likelySeats` as they are shown: a blank is "Player 1". */
export const shownSeats = async (lineUp: LineUp): Promise<Seat[]> =>
  (await likelySeats(lineUp)).map((seat, index) => (seat.name ? seat : unnamedSeat(index)));

async function putPicks(writer: Writer, lineUpId: string, seats: readonly Seat[]): Promise<void> {
  for (const playerId of seats.flatMap((seat) => seat.playerId ?? [])) {
    const games = (await getItem(writer, picks, playerId)) ?? [];
    await putItem(writer, picks, playerId, [...new Set([...games, gameOfLineUp(lineUpId)])].sort());
  }
}

// Picks and line-ups are only a convenience, so storage that fails must not stop the game.

export const notePicked = (lineUpId: string, seats: readonly Seat[]): Promise<void> =>
  write((writer) => putPicks(writer, lineUpId, seats)).catch(() => undefined);

export const rememberLineUp = (id: string, seats: readonly Seat[]): Promise<void> =>
  write(async (writer) => {
    await putItem(writer, lineUps, id, [...seats]);
    await putPicks(writer, id, seats);
  }).catch(() => undefined);
