import * as v from 'valibot';
import { firstOfEach } from '../../../../engine/lists.ts';
import { type Opening, startMatch } from '../../../../engine/match.ts';
import { idFromName, type Seat, seatKey, seatSchema } from '../../../../engine/seat.ts';
import { summarise } from '../../../../engine/summary.ts';
import { assertAdministrator } from '../../../../players/guard.ts';
import { finishedGames, unfinishedGames } from '../../../../players/history.ts';
import { picks } from '../../../../players/last-line-up.ts';
import { freeLooks } from '../../../../players/looks.ts';
import { loadPeople, type People } from '../../../../players/people.ts';
import { getProfiles, playerIn, profiles } from '../../../../players/profiles.ts';
import { getRoster } from '../../../../players/roster.ts';
import { batches, mapInBatches } from '../../../../storage/batches.ts';
import { type Collection, type DeletionMark, getItem, putItem, removeItem } from '../../../../storage/collection.ts';
import { read, type Writer, write, writeDurably } from '../../../../storage/database.ts';
import { removeGame } from '../../../../storage/games.ts';
import { deletedKey, digestKey, gameKey, summaryKey } from '../../../../storage/keys.ts';
import { putLogEntry } from '../../../../storage/log.ts';
import { addUnbacked } from '../../../../storage/unbacked.ts';
import type { Setup } from '../../lane/core/state.ts';
import { bowling } from '../../lane/definition.ts';
import { loadSeasons } from '../../store/past.ts';

export interface Import {
  /** The file's name. */
  readonly source: string;
  /** The games that it added. */
  readonly ids: readonly string[];
  /** Whom each of the file's names was taken for, so that a longer copy of it is matched in the same way. */
  readonly names: readonly (readonly [name: string, seat: Seat])[];
  /** The ids of the people whom it brought to this device. */
  readonly newcomers: readonly string[];
}

/** Each under an id of its own, for as long as it can be undone. */
export const imports: Collection<Import> = {
  name: 'bowling-import',
  schema: v.object({
    source: v.string(),
    ids: v.array(v.string()),
    names: v.array(v.tuple([v.string(), seatSchema])),
    newcomers: v.array(v.string()),
  }),
  restore: 'never',
};

/** A name in a file gets the same id on every device, unless someone who has since been renamed or deleted has it. */
export function newcomerSeat({ seats }: People, name: string): Seat {
  let playerId = idFromName(name);
  while (seats.has(playerId)) playerId = idFromName(playerId);
  return { name, playerId };
}

/** Makes people of those who are not here yet, and gives their ids. No other game offers them until they are picked. */
async function putNewcomers(writer: Writer, seats: readonly Seat[]): Promise<string[]> {
  const known = await getProfiles(writer);
  const newcomers = seats
    .filter((seat) => !playerIn(known, seat))
    .map(({ name, playerId = idFromName(name) }) => ({ name, playerId }));
  const looks = freeLooks(known, newcomers.length);
  for (const [index, { name, playerId }] of newcomers.entries())
    await putItem(writer, profiles, playerId, { name, ...looks[index], onlyIn: bowling.id });
  return newcomers.map(({ playerId }) => playerId);
}

/** Saves the games in one transaction, and gives how many were new. `onProgress` hears a fraction from 0 to 1. */
export async function saveImport(
  id: string,
  { source, names }: Pick<Import, 'source' | 'names'>,
  games: readonly Opening<Setup>[],
  onProgress: (done: number) => void,
): Promise<number> {
  let steps = 0;
  const step = (count: number) => {
    steps += count;
    onProgress(Math.min(1, steps / (2 * games.length)));
  };
  const records = await mapInBatches(games, (opening) => {
    const match = startMatch(bowling, opening);
    step(1);
    return { saved: match.saved, summary: summarise(match) };
  });
  const people = firstOfEach(
    games.flatMap(({ players }) => players),
    seatKey,
  );
  return writeDurably(async (writer) => {
    // Another tab may have imported the same file since the preview was made.
    const taken = new Set(await writer.keys(gameKey()));
    const deleted = new Set(await writer.keys(deletedKey(gameKey())));
    const fresh = records.filter(({ saved }) => !taken.has(gameKey(saved.id)));
    for (const batch of batches(fresh)) {
      for (const { saved, summary } of batch) {
        const key = gameKey(saved.id);
        writer.put(key, saved);
        writer.put(summaryKey(summary.status, bowling.id, saved.id), summary);
        if (deleted.has(deletedKey(key))) writer.delete(deletedKey(key));
      }
      // Waiting for a read lets the page paint, and keeps the transaction open.
      await writer.get(gameKey(id));
      step(batch.length);
    }
    if (fresh.length === 0) return 0;
    writer.delete(digestKey(bowling.id));
    const newcomers = await putNewcomers(writer, people);
    await addUnbacked(writer, fresh.length);
    await putItem(writer, imports, id, { source, names, newcomers, ids: fresh.map(({ saved }) => saved.id) });
    putLogEntry(writer, { type: 'imported', game: bowling.id, count: fresh.length, name: source });
    return fresh.length;
  });
}

/** Deletes every game that an import added, in one transaction. Like any deletion, it is for the administrator. */
export async function undoImport(id: string, { source, ids, newcomers }: Import): Promise<void> {
  await assertAdministrator();
  const removed = new Set(ids);
  const others = [...(await finishedGames()), ...(await unfinishedGames())].filter((game) => !removed.has(game.id));
  const members = (await loadSeasons(await loadPeople())).flatMap(({ teams = [] }) =>
    teams.flatMap((team) => team.members),
  );
  const seated = [...others.flatMap(({ players }) => players), ...members.map(({ player }) => player)];
  await write(async (writer) => {
    for (const game of ids) removeGame(writer, bowling.id, game, { isUndone: true });
    const roster = await getRoster(writer);
    for (const playerId of newcomers) {
      const player = playerIn(roster, { name: '', playerId });
      const isWanted =
        player?.pin ||
        player?.ids.length !== 1 ||
        seated.some((seat) => seat.playerId === playerId) ||
        (await getItem(writer, picks, playerId));
      if (!isWanted) removeItem(writer, profiles, playerId);
    }
    removeItem(writer, imports, id);
    putLogEntry(writer, { type: 'import-undone', game: bowling.id, count: ids.length, name: source });
  });
}

/** The ids of the games that were deleted here, other than by undoing an import. */
export async function loadDeletedIds(): Promise<Set<string>> {
  const prefix = deletedKey(gameKey());
  const marks = await read((reader) => reader.entries(prefix));
  return new Set(marks.flatMap(([key, mark]) => ((mark as DeletionMark).isUndone ? [] : key.slice(prefix.length))));
}
