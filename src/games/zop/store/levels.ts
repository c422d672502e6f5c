// A remembered level is only a convenience, so storage that fails must not stop a game.

import * as v from 'valibot';
import { type Seat, seatKey, seatSchema, withoutSeatId } from '../../../engine/seat.ts';
import { loadPeople, PEOPLE_KEYS } from '../../../players/people.ts';
import { playerIn } from '../../../players/profiles.ts';
import { type Collection, loadItems, saveItem } from '../../../storage/collection.ts';
import { itemKey } from '../../../storage/keys.ts';
import { t } from '../../../words/message.ts';
import { byPerson } from '../practice/store/practice.ts';
import { type Level, levelSchema } from '../questions/levels.ts';

/** The level that each person last played, under their `seatKey`. */
export const levels: Collection<{ readonly seat: Seat; readonly level: Level }> = {
  name: 'zop-level',
  label: t('Players’ levels in Zop'),
  schema: v.object({ seat: seatSchema, level: levelSchema }),
};

/** What `useStored` must watch to follow people's levels. */
export const LEVEL_KEYS: readonly string[] = [itemKey(levels.name), ...PEOPLE_KEYS];

/** Gives the level that a person last played, if they have played any. */
async function loadLastLevels(): Promise<(seat: Seat) => Level | undefined> {
  const items = await loadItems(levels).catch(() => []);
  const latestFirst = items.sort((a, b) => b.editedAt - a.editedAt).map(({ value }) => value);
  const people = await byPerson(latestFirst).catch(() => []);
  return (seat) => people.find((person) => seatKey(person.seat) === seatKey(seat))?.entries[0]?.level;
}

/** Gives the level that a person last played, or else level 1. */
export async function loadUsualLevels(): Promise<(seat: Seat) => Level> {
  const lastLevelOf = await loadLastLevels();
  return (seat) => lastLevelOf(seat) ?? 1;
}

export async function rememberLevel(seat: Seat, level: Level): Promise<void> {
  await saveItem(levels, seatKey(seat), { seat: withoutSeatId(seat), level }).catch(() => undefined);
}

/** Gives the level to someone who has none yet. So a child's is Kids, and a grown-up who tries Kids keeps their own. */
export async function rememberFirstLevel(seat: Seat, level: Level): Promise<void> {
  const [lastLevelOf, { players }] = await Promise.all([loadLastLevels(), loadPeople()]);
  const isDeleted = seat.playerId && !playerIn(players, seat);
  if (!isDeleted && !lastLevelOf(seat)) await rememberLevel(seat, level);
}
