import { newId } from '../engine/random.ts';
import { ok, orThrow, type Result, refuse } from '../engine/result.ts';
import { idFromName, type Seat } from '../engine/seat.ts';
import { putItem, removeItem } from '../storage/collection.ts';
import { type Writer, write } from '../storage/database.ts';
import { itemKey } from '../storage/keys.ts';
import { t } from '../words/message.ts';
import { checkOwnName, playerCalled } from './line-up.ts';
import { type Details, freeLooks } from './looks.ts';
import { formerPlayers } from './people.ts';
import { getJoins, getProfiles, type Profile, profiles, putJoin, seatOf } from './profiles.ts';
import { findPlayer, type Player, pins, signIns } from './roster.ts';
import { makeSecret, type Secret } from './secret.ts';

// Writes to people's profiles and PINs. The caller must already have checked who is asking.

export const SHORTEST_PIN = 4;

/** Hashing is slow and would close a transaction, so it comes first. An empty PIN is no PIN. */
export const pinFrom = async (typed: string): Promise<Result<Secret | undefined>> =>
  typed ? makeSecret(typed, 'pin', SHORTEST_PIN) : ok(undefined);

/** The name as it is kept, unless someone other than `self` has it. */
async function checkNameIsFree(writer: Writer, typed: string, self?: Profile): Promise<Result<string>> {
  const name = checkOwnName(typed);
  if (!name.ok) return name;
  const namesake = playerCalled(await getProfiles(writer), name.value);
  return namesake && namesake.id !== self?.id ? refuse(t('{name} is here already.', { name: namesake.name })) : name;
}

const MOST_FORMER_NAMES = 5;

/** Stores a person's new name and look, and gives the name as it will be shown. */
export async function putDetails(writer: Writer, player: Profile, typed: Details): Promise<Result<string>> {
  const checked = await checkNameIsFree(writer, typed.name, player);
  if (!checked.ok) return checked;
  const { id, value: before } = player.parts[0];
  // The number that tells a namesake apart on this device is no part of their name.
  const name = checked.value === player.name ? before.name : checked.value;
  const formerNames = [...new Set([before.name, ...(before.formerNames ?? [])])]
    .filter((former) => former !== name)
    .slice(0, MOST_FORMER_NAMES);
  const { animal, colour } = { ...player, ...typed };
  await putItem(writer, profiles, id, { ...before, name, animal, colour, formerNames });
  return checked;
}

export async function putNewPlayer(writer: Writer, typed: Details, pin: Secret | undefined): Promise<Result<Player>> {
  const name = await checkNameIsFree(writer, typed.name);
  if (!name.ok) return name;
  const id = newId(Date.now(), Math.random);
  await putItem(writer, profiles, id, { ...freeLooks(await getProfiles(writer), 1)[0], ...typed, name: name.value });
  if (pin) await putItem(writer, pins, id, pin);
  return findPlayer(writer, id);
}

/** Another tab may have saved someone of this name since the form was filled in. */
const findOrPutPlayer = async (writer: Writer, name: string): Promise<Profile> =>
  playerCalled(await getProfiles(writer), name) ?? orThrow(await putNewPlayer(writer, { name }, undefined));

/** Gives each name that has just been typed an id and a look. Storage that fails must not stop the game. */
export function saveNewPeople(seats: readonly Seat[]): Promise<Seat[]> {
  const isNew = (seat: Seat) => !seat.playerId && !seat.unnamed && !seat.computer;
  if (!seats.some(isNew)) return Promise.resolve([...seats]);
  return write(async (writer) => {
    const saved: Seat[] = [];
    for (const seat of seats) saved.push(isNew(seat) ? seatOf(await findOrPutPlayer(writer, seat.name)) : seat);
    return saved;
  }).catch(() => seats.map((seat) => (isNew(seat) ? { ...seat, playerId: idFromName(seat.name) } : seat)));
}

/** The PIN goes under each of their ids, so that undoing a join leaves nobody's games unguarded. */
export async function putPin(writer: Writer, player: Profile, pin: Secret | undefined): Promise<void> {
  for (const id of player.ids) await putItem(writer, pins, id, pin ?? null);
}

/** Makes `player` the same person as `into`, whose name and look they take, and whose PIN if there is one. */
export async function putSamePerson(writer: Writer, player: Profile, into: Profile): Promise<void> {
  await putJoin(writer, [player.parts[0].id, into.parts[0].id], true);
  const [kept] = into.parts;
  const editedAt = Math.max(Date.now(), kept.editedAt + 1, player.parts[0].editedAt + 1);
  writer.put(itemKey(profiles.name, kept.id), { ...kept, editedAt });
}

/** Makes one of a person's ids someone of their own again, as they were before the join. */
export async function putApart(writer: Writer, player: Profile, id: string): Promise<void> {
  const own = (await getJoins(writer)).filter(({ ids, isJoined }) => isJoined && ids.includes(id));
  for (const { ids } of own) await putJoin(writer, ids, false);
  // The others may have been joined only by way of this one.
  const [first, ...rest] = player.ids.filter((other) => other !== id);
  for (const other of rest) await putJoin(writer, [first as string, other], true);
}

/** Their games stay, under their last name, so that their rivals' records are whole. */
export async function removePlayer(writer: Writer, player: Profile): Promise<void> {
  for (const id of player.ids) {
    removeItem(writer, profiles, id);
    removeItem(writer, signIns, id);
    // No mark is left for the PIN, so a player who is restored always comes back with theirs.
    writer.delete(itemKey(pins.name, id));
    await putItem(writer, formerPlayers, id, player.name);
  }
}
