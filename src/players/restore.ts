import * as v from 'valibot';
import { nameKey } from '../engine/seat.ts';
import { type Collection, type Item, itemSchema, putItem } from '../storage/collection.ts';
import type { Entry, Reader, Writer } from '../storage/database.ts';
import { itemKey } from '../storage/keys.ts';
import { freeName } from './line-up.ts';
import { getProfiles, joinProfiles, merges, type Profile, profiles } from './profiles.ts';

/** Two different players of one name, whom a restore would bring together. */
export interface Namesakes {
  readonly here: Profile;
  readonly incoming: Profile;
}

export interface NamesakeChoice extends Namesakes {
  /** Whether they are one person. If not, the incoming player gets a number after their name. */
  readonly merge: boolean;
}

/** What `findNamesakes` needs to know of this device. */
export async function getPlayerEntries(reader: Reader): Promise<Entry[]> {
  return [...(await reader.entries(itemKey(profiles.name))), ...(await reader.entries(itemKey(merges.name)))];
}

/** Of each id, the copy that was edited last. */
function latest<T>(collection: Collection<T>, entries: readonly Entry[]): Item<T>[] {
  const schema = itemSchema(collection);
  const prefix = itemKey(collection.name);
  const items = new Map<string, Item<T>>();
  for (const [key, record] of entries) {
    if (!key.startsWith(prefix) || !v.is(schema, record)) continue;
    if (record.editedAt > (items.get(record.id)?.editedAt ?? -Infinity)) items.set(record.id, record);
  }
  return [...items.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
}

const playersIn = (entries: readonly Entry[]) => joinProfiles(latest(profiles, entries), latest(merges, entries));

/**
 * The players who would share a name once the `incoming` records had joined those `here`. Records that are not about
 * players are ignored. Leave out those that will not be restored, such as a player who was deleted here.
 */
export function findNamesakes(here: readonly Entry[], incoming: readonly Entry[]): Namesakes[] {
  const before = new Map(playersIn(here).map((player) => [nameKey(player.name), player.id]));
  const after = playersIn([...here, ...incoming]);
  return after.flatMap((player) => {
    const key = nameKey(player.name);
    const holder = after.find(({ ids, name }) => nameKey(name) === key && ids.some((id) => id === before.get(key)));
    return holder && holder !== player ? [{ here: holder, incoming: player }] : [];
  });
}

/**
 * Call this in every restore's transaction, after its records are written. It leaves no two players with one name:
 * any pair that was not asked about is kept apart.
 */
export async function settleNamesakes(writer: Writer, choices: readonly NamesakeChoice[]): Promise<void> {
  const arrived = new Set((await getProfiles(writer)).map(({ id }) => id));
  for (const { here, incoming, merge } of choices) {
    if (merge && arrived.has(here.id) && arrived.has(incoming.id)) await putItem(writer, merges, incoming.id, here.id);
  }

  const isIncoming = ({ id }: Profile) => Number(choices.some(({ incoming }) => incoming.id === id));
  const players = (await getProfiles(writer)).sort((a, b) => isIncoming(a) - isIncoming(b));
  const names = players.map(({ name }) => name);
  for (const [index, { id, name, colour }] of players.entries()) {
    if (!names.slice(0, index).some((earlier) => nameKey(earlier) === nameKey(name))) continue;
    const numbered = freeName(name, names);
    names[index] = numbered;
    await putItem(writer, profiles, id, { name: numbered, colour });
  }
}
