import * as v from 'valibot';
import { type Seat, seatKey, seatSchema, withoutSeatId } from '../../../engine/seat.ts';
import { loadPeople, PEOPLE_KEYS } from '../../../players/people.ts';
import { playerIn } from '../../../players/profiles.ts';
import { type Collection, loadItems, saveItem } from '../../../storage/collection.ts';
import { itemKey } from '../../../storage/keys.ts';
import type { Remembered } from '../../../storage/remembered.ts';
import { loadRemembered, useRemembered } from '../../../storage/remembered.ts';
import { t } from '../../../words/message.ts';
import { byPerson } from '../practice/store/practice.ts';
import { type Level, levelSchema } from '../questions/levels.ts';
import { hasPictures, type Question } from '../questions/question.ts';

// All of this is only a convenience, so storage that fails must not stop a game.

/** How Zop is played on this device. */
export interface Choices {
  /** Questions each, in a party. */
  readonly each: number;
  readonly hasPictures: boolean;
  /** False for those who are learning English. No other language has questions that rest on it. */
  readonly hasWordplay?: boolean;
  readonly readsAloud: boolean;
  /** Apart from the other levels' switch, so that a party can read to the child alone. */
  readonly readsToKids: boolean;
}

const USUAL: Choices = { each: 5, hasPictures: true, readsAloud: false, readsToKids: true };

const choices: Remembered<Choices> = {
  usual: USUAL,
  id: 'device',
  name: 'zop-choices',
  label: t('Zop’s settings'),
  schema: v.object({
    each: v.number(),
    hasPictures: v.boolean(),
    hasWordplay: v.optional(v.boolean()),
    readsAloud: v.boolean(),
    readsToKids: v.boolean(),
  }),
  restore: 'if-absent',
};

/** The level that each person last played, under their `seatKey`. */
const levels: Collection<{ readonly seat: Seat; readonly level: Level }> = {
  name: 'zop-level',
  label: t('Players’ levels in Zop'),
  schema: v.object({ seat: seatSchema, level: levelSchema }),
};

export const choiceCollections: readonly Collection[] = [choices, levels];

/** Kids is nothing without its pictures, so their switch leaves it alone. */
export const isWanted = (question: Question, wanted: Pick<Choices, 'hasPictures' | 'hasWordplay'>): boolean =>
  (wanted.hasPictures || question.difficulty === 'kids' || !hasPictures(question)) &&
  (wanted.hasWordplay !== false || !question.wordplay);

/** Which of the two switches for reading aloud a question goes by. */
export const readingSwitch = ({ difficulty }: Question): 'readsToKids' | 'readsAloud' =>
  difficulty === 'kids' ? 'readsToKids' : 'readsAloud';

export const loadChoices = (): Promise<Choices> => loadRemembered(choices);

/** The choices, undefined until they have been read, and a way to change them that holds on screen if storage fails. */
export function useChoices(): [Choices | undefined, (change: Partial<Choices>) => void] {
  const [chosen, choose, isLoaded] = useRemembered(choices);
  return [isLoaded ? chosen : undefined, (change) => choose({ ...chosen, ...change })];
}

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
