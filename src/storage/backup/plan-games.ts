import * as v from 'valibot';
import { groupsByKey } from '../../engine/lists.ts';
import type { Definition } from '../../engine/rules.ts';
import { canonical, fingerprint, isSame } from '../../engine/same.ts';
import type { SavedGame } from '../../engine/saved-game.ts';
import type { GameRecords } from '../../engine/summary.ts';
import { mapInTransaction } from '../batches.ts';
import { matchAt } from '../catalogue.ts';
import { type Collection, getItems, type Item, valuesById } from '../collection.ts';
import type { Reader } from '../database.ts';
import { gameKey } from '../keys.ts';
import type { Contents } from './contents.ts';
import type { Comparison, GameStep } from './plan.ts';

// A game and the copies made of it are a family. Two devices can know one line of play by different ids of the
// family, so a game is compared with all of them. Otherwise backups passed to and fro would count it again and again.

type Family = Map<string, unknown>;

/** Under the id of a game that a restore kept beside another from which it had parted, the id of the first of them. */
export const gameCopies: Collection<string> = { name: 'game-copy', schema: v.string(), restore: 'if-absent' };

async function familyOf(reader: Reader, ids: readonly string[]): Promise<Family> {
  const members = await Promise.all(ids.map(async (id) => [gameKey(id), await reader.get(gameKey(id))] as const));
  return new Map(members.filter(([, record]) => record !== undefined));
}

/** A game's set-up and then its moves, without what two copies of it may differ in. */
type Line = readonly unknown[];

const lineOf = (saved: SavedGame, definitions: readonly Definition[]): Line =>
  definitions.find(({ id }) => id === saved.game)?.essence?.(saved) ?? [saved.setup, ...saved.moves];

const beginsWith = (line: Line, start: Line) => isSame(line.slice(0, start.length), start);

/** A copy's id comes from the move at which it parted from the `other` line, so it stays the same however far either goes on. */
function copyId(originalId: string, line: Line, other: Line = []): string {
  const parting = line.findIndex((step, index) => !isSame(step, other[index]));
  // It begins as the original's does, and so sorts by the same time.
  return `${originalId.slice(0, 9)}-${fingerprint([originalId, line.slice(0, parting + 1)])}`;
}

/** Of two copies with the same moves, every device keeps the one whose set-up and seats say more, or else sorts last. */
function saysMore(one: SavedGame, other: SavedGame): boolean {
  const ours = canonical([one.setup, one.players]);
  const theirs = canonical([other.setup, other.players]);
  return ours.length === theirs.length ? ours > theirs : ours.length > theirs.length;
}

function renamed({ saved, summary, log }: GameRecords, id: string): GameRecords {
  return {
    saved: { ...saved, id },
    summary: { ...summary, id },
    log: log.map((entry) => ({ ...entry, id: id + entry.id.slice(saved.id.length) })),
  };
}

/** The id that a game would have here, and how it compares with what is here. */
function placeInFamily(
  saved: SavedGame,
  originalId: string,
  family: Family,
  definitions: readonly Definition[],
): [id: string, comparison: Comparison] {
  if (family.size === 0) return [saved.id, 'new'];
  const stored = (id: string) => family.get(gameKey(id));
  const replayed = (id: string) => matchAt(definitions, gameKey(id), stored(id));
  const isTaken = (id: string) => family.has(gameKey(id)) && replayed(id) !== 'damaged';
  if (isSame(stored(saved.id), saved)) return [saved.id, 'here'];

  const readable = [...family]
    .map(([key, record]) => matchAt(definitions, key, record))
    .flatMap((match) => (typeof match === 'object' ? match.saved : []));
  const line = lineOf(saved, definitions);
  const ahead = readable.find((other) => beginsWith(lineOf(other, definitions), line));
  if (ahead) return [ahead.id, ahead.moves.length === saved.moves.length && saysMore(saved, ahead) ? 'later' : 'here'];
  const behind = readable.find((other) => beginsWith(line, lineOf(other, definitions)));
  if (behind) return [behind.id, 'later'];
  if (!isTaken(saved.id)) return [saved.id, 'new'];
  const sameId = readable.find((other) => other.id === saved.id);
  let id = copyId(originalId, line, sameId && lineOf(sameId, definitions));
  // Two lines of play can part from the stored one at one move, and from each other later.
  while (isTaken(id)) id += '_';
  return [id, 'copy'];
}

/** The longer list of moves wins if it extends the other. Otherwise both are kept. */
export async function planGames(
  reader: Reader,
  { games, items }: Contents,
  deleted: ReadonlySet<string>,
  definitions: readonly Definition[],
): Promise<GameStep[]> {
  const arriving = items.flatMap(({ collection, item }) => (collection === gameCopies ? (item as Item<string>) : []));
  const originals = valuesById([...arriving, ...(await getItems(reader, gameCopies))]);
  const originalOf = (id: string) => originals.get(id) ?? id;
  const copiesOf = groupsByKey([...originals.keys()], originalOf);
  const byOriginalId = groupsByKey(games, ({ saved }) => originalOf(saved.id));

  // On a fresh device, where the largest restores happen, one read saves a read for each game.
  const isFresh = (await reader.last(gameKey())) === undefined;

  const steps = new Map<string, GameStep>();
  const planFamily = async ([originalId, arrivals]: [string, GameRecords[]]) => {
    const ids = [originalId, ...(copiesOf.get(originalId) ?? [])];
    const family: Family = isFresh ? new Map() : await familyOf(reader, ids);
    // The line of play that was deleted here may have another id in the backup.
    const isAnyDeleted = ids.some((id) => deleted.has(gameKey(id)));
    for (const arrival of arrivals) {
      const [id, comparison] = placeInFamily(arrival.saved, originalId, family, definitions);
      const key = gameKey(id);
      const game = renamed(arrival, id);
      // A backup holds a game twice when its last moves could not be saved.
      const earlier = steps.get(key);
      if (earlier && earlier.comparison !== 'here') {
        if (comparison !== 'here') steps.set(key, { ...earlier, game });
      } else {
        const isDeleted = isAnyDeleted && !family.has(key);
        const displaced = comparison === 'new' || comparison === 'copy' ? family.get(key) : undefined;
        steps.set(key, {
          key,
          game,
          formerId: arrival.saved.id,
          originalId,
          comparison: isDeleted ? 'deleted' : comparison,
          displaced,
        });
      }
      if (comparison !== 'here') family.set(key, game.saved);
    }
  };
  await mapInTransaction([...byOriginalId], planFamily);
  return [...steps.values()];
}
