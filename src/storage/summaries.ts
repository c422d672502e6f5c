import * as v from 'valibot';
import { FORMAT, formatSchema, isFromNewerVersion } from '../engine/format.ts';
import { type Status, SUMMARY_VERSION, type Summary, summarise, summarySchema } from '../engine/summary.ts';
import type { Entry } from '../engine/upgrades/entry.ts';
import { mapInTransaction } from './batches.ts';
import { matchAt } from './catalogue.ts';
import { type Reader, read, write } from './database.ts';
import { loadDefinitions } from './definitions.ts';
import { putSummary } from './games.ts';
import { forgetSkipped, reportSkipped, skipped, unsaved } from './health.ts';
import { digestKey, gameKey, SUMMARIES, summaryKey } from './keys.ts';

// A summary follows from its game, so one that is missing, damaged or of an older version is made again by replay.

const idIn = (key: string) => key.slice(key.lastIndexOf('/') + 1);

const isValid = (record: unknown): record is Summary => v.is(summarySchema, record);

const newerSchema = v.object({ version: v.pipe(v.number(), v.gtValue(SUMMARY_VERSION)) });

/** Fresh summaries of those of the games that can be replayed. They are stored too, if there is room. */
async function rebuild(ids: readonly string[]): Promise<Summary[]> {
  const definitions = await loadDefinitions();
  const replayAll = async (reader: Reader, keep?: (summary: Summary) => void) => {
    const summaries = await mapInTransaction(ids, async (id) => {
      const record = await reader.get(gameKey(id));
      const match = matchAt(definitions, gameKey(id), record);
      if (typeof match !== 'object') {
        if (record !== undefined) reportSkipped(gameKey(id));
        return [];
      }
      const summary = summarise(match);
      keep?.(summary);
      return [summary];
    });
    return summaries.flat();
  };
  // One transaction, so that the screens that watch the summaries read them again only once.
  return write((writer) => replayAll(writer, (summary) => putSummary(writer, summary))).catch(() => read(replayAll));
}

/** The summaries under these keys, rebuilt where they must be. A newer version's are left alone, and reported. */
async function rebuiltWhereNeeded(entries: readonly Entry[]): Promise<Summary[]> {
  const valid: Summary[] = [];
  const invalid: string[] = [];
  for (const [key, record] of entries) {
    if (isValid(record)) valid.push(record);
    else if (isFromNewerVersion(record) || v.is(newerSchema, record)) reportSkipped(key);
    else invalid.push(key);
  }
  if (invalid.length === 0) return valid;
  const rebuilt = await rebuild(invalid.map(idIn)).catch(() => []);
  const ids = new Set(rebuilt.map(({ id }) => id));
  for (const key of invalid) if (!ids.has(idIn(key)) && !skipped.peek().has(gameKey(idIn(key)))) reportSkipped(key);
  forgetSkipped(invalid.filter((key) => ids.has(idIn(key))));
  return [...valid, ...rebuilt];
}

/** The summaries under a prefix, in no order. Their keys are slow to read, so they are read only to mend one. */
async function summariesUnder(prefix: string): Promise<Summary[]> {
  const records = await read((reader) => reader.records(prefix));
  return records.every(isValid) ? records : rebuiltWhereNeeded(await read((reader) => reader.entries(prefix)));
}

/** The summaries of one status, latest first, of one kind of play or all. Play that is not saved yet is among them. */
export async function listSummaries(status: Status, game?: string): Promise<Summary[]> {
  const stored = await summariesUnder(summaryKey(status, game)).catch(() => []);
  const inMemory = unsaved.peek();
  const unreadable = skipped.peek();
  const isCurrent = ({ id }: Summary) => !inMemory.has(id) && !unreadable.has(gameKey(id));
  const waiting = [...inMemory.values()].map(({ summary }) => summary);
  return [...stored.filter(isCurrent), ...waiting]
    .filter((summary) => summary.status === status && summary.game === (game ?? summary.game))
    .sort((a, b) => b.at - a.at);
}

/** One finished game's summary, saved yet or not. */
export async function finishedSummary(game: string, id: string): Promise<Summary | undefined> {
  const stored = await summariesUnder(summaryKey('finished', game, id)).catch(() => []);
  return unsaved.peek().get(id)?.summary ?? stored.find((summary) => summary.id === id);
}

/**
 * What `digest` makes of all the finished games of a kind. The answer is stored until one is added, changed or
 * removed, so that asking again costs the same however many there are.
 */
export async function digestOf<T>(
  game: string,
  schema: v.GenericSchema<T>,
  digest: (finished: readonly Summary[]) => T,
): Promise<T> {
  const key = digestKey(game);
  const afresh = async () => digest(await listSummaries('finished', game));
  if (unsaved.peek().size > 0) return afresh();
  const stored = await read((reader) => reader.get(key)).catch(() => undefined);
  if (v.is(v.object({ format: formatSchema, value: schema }), stored)) return stored.value as T;
  // In one transaction, so that no game can finish between the reading and the storing.
  const value = await write(async (writer) => {
    const records = await writer.records(summaryKey('finished', game));
    if (!records.every(isValid)) return undefined;
    const made = digest(records);
    writer.put(key, { format: FORMAT, value: made });
    return made;
  }).catch(() => undefined);
  return value ?? afresh();
}

/** The stored games of one status, found without reading their summaries. */
export async function getGameIds(reader: Reader, status: Status): Promise<{ kind: string; id: string }[]> {
  const prefix = summaryKey(status);
  return (await reader.keys(prefix)).map((key) => ({
    kind: key.slice(prefix.length, key.lastIndexOf('/')),
    id: idIn(key),
  }));
}

/** The finished game that was started last. */
export async function lastFinished(game: string): Promise<Summary | undefined> {
  const entry = await read((reader) => reader.last(summaryKey('finished', game))).catch(() => undefined);
  return entry && (await rebuiltWhereNeeded([entry]))[0];
}

/** Summarises each game that has no summary. It reads every key, so it is for Records and a restore. */
export async function addMissingSummaries(): Promise<void> {
  const keys = await read((reader) => reader.keys(''));
  const idsUnder = (prefix: string) => keys.filter((key) => key.startsWith(prefix)).map(idIn);
  const summarised = new Set(idsUnder(SUMMARIES));
  const missing = idsUnder(gameKey()).filter((id) => !summarised.has(id));
  if (missing.length > 0) await rebuild(missing);
}
