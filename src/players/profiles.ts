// Everyone who has a name has an id. Two ids are one person for as long as a join says so.

import * as v from 'valibot';
import { timeSchema } from '../engine/format.ts';
import { grouped } from '../engine/lists.ts';
import { nameKey, type Seat } from '../engine/seat.ts';
import { type Collection, getItems, type Item, putItem, valuesById } from '../storage/collection.ts';
import type { Reader, Writer } from '../storage/database.ts';
import { alphabetically } from '../words/lists.ts';
import { freeName } from './line-up.ts';
import { ANIMALS, COLOURS, type Details, type Look, lookFor } from './looks.ts';

export interface StoredProfile extends Details {
  /** These let a restore recognise someone who has been renamed on one device and not on another. */
  readonly formerNames?: readonly string[];
  /** The id of the only game that offers them until they are picked elsewhere, as Bowling does the names in a file. */
  readonly onlyIn?: string;
}

export const profiles: Collection<StoredProfile> = {
  name: 'player',
  schema: v.object({
    name: v.string(),
    colour: v.optional(v.picklist(COLOURS)),
    animal: v.optional(v.picklist(ANIMALS)),
    formerNames: v.optional(v.array(v.string())),
    onlyIn: v.optional(v.string()),
  }),
};

export interface Join {
  readonly ids: readonly string[];
  /** False once it is undone. It is kept, so that an older backup does not make it again. */
  readonly isJoined: boolean;
}

/** One for each pair of ids that has ever been joined, so that on every device the latest join or undo wins. */
export const joins: Collection<Join> = {
  name: 'player-join',
  schema: v.object({ ids: v.array(v.string()), isJoined: v.boolean() }),
};

export function putJoin(writer: Writer, pair: readonly string[], isJoined: boolean): Promise<void> {
  const ids = pair.toSorted();
  return putItem(writer, joins, ids.join('+'), { ids, isJoined });
}

/** When a restore brought this player beside another of the same name. On their own device, they were first. */
export const latecomers: Collection<number> = { name: 'player-latecomer', schema: timeSchema, restore: 'if-absent' };

/** One person. */
export interface Profile extends Look {
  /** The least of their `ids`, so that it is the same on every device. */
  readonly id: string;
  readonly ids: readonly string[];
  /** What is stored under each of those ids, the latest edit first. That one gives their name and look. */
  readonly parts: readonly [Item<StoredProfile>, ...Item<StoredProfile>[]];
  /** As it is shown on this device, where a namesake from another has a number after it. */
  readonly name: string;
}

/** Gives all the ids that are one person with an id, in order. */
export function groupsOf(all: readonly Join[]): (id: string) => readonly string[] {
  const groups = new Map<string, readonly string[]>();
  const groupOf = (id: string) => groups.get(id) ?? [id];
  for (const { ids } of all.filter(({ isJoined }) => isJoined)) {
    const group = [...new Set(ids.flatMap(groupOf))].sort();
    for (const id of group) groups.set(id, group);
  }
  return groupOf;
}

/** Makes people of the stored profiles, in the order of their ids. */
export function joinProfiles(stored: readonly Item<StoredProfile>[], all: readonly Join[]): Profile[] {
  const groupOf = groupsOf(all);
  const looks: Partial<Look>[] = stored.flatMap(({ value }) => (value.animal ? value : []));
  return grouped(stored, ({ id }) => groupOf(id).join()).map((group) => {
    const parts = group.sort((a, b) => b.editedAt - a.editedAt) as unknown as Profile['parts'];
    const { name, animal, colour } = parts[0].value;
    const look = animal && colour ? { animal, colour } : { ...lookFor(name, looks), ...(colour && { colour }) };
    if (!animal) looks.push(look);
    const ids = groupOf(parts[0].id);
    return { id: ids[0] as string, ids, parts, name, ...look };
  });
}

/** Of players who share a name, all but the first to be on this device are shown with a number. */
function numbered(players: readonly Profile[], arrivals: ReadonlyMap<string, number>): Profile[] {
  const arrivedAt = ({ ids }: Profile) => Math.min(...ids.map((id) => arrivals.get(id) ?? 0));
  const names = players.map(({ name }) => name);
  const seen = new Set<string>();
  return players
    .toSorted((a, b) => arrivedAt(a) - arrivedAt(b))
    .map((player) => {
      const name = seen.has(nameKey(player.name)) ? freeName(player.name, names) : player.name;
      seen.add(nameKey(name));
      names.push(name);
      return { ...player, name };
    });
}

export const getJoins = async (reader: Reader): Promise<Join[]> =>
  (await getItems(reader, joins)).map(({ value }) => value);

/** Everyone, in order of name. No two are shown with one name. */
export async function getProfiles(reader: Reader): Promise<Profile[]> {
  const [stored, joined, arrivals] = await Promise.all([
    getItems(reader, profiles),
    getJoins(reader),
    getItems(reader, latecomers),
  ]);
  return numbered(joinProfiles(stored, joined), valuesById(arrivals)).sort((a, b) => alphabetically(a.name, b.name));
}

export const seatOf = ({ id, name }: Profile): Seat => ({ name, playerId: id });

/** The person in a seat, unless they have since been deleted. */
export const playerIn = <P extends Profile>(players: readonly P[], { playerId }: Seat): P | undefined =>
  players.find(({ ids }) => playerId !== undefined && ids.includes(playerId));
