import * as v from 'valibot';
import { FORMAT, isFromNewerVersion } from '../../engine/format.ts';
import { fingerprint, isSame } from '../../engine/same.ts';
import type { Entry } from '../../engine/upgrades/entry.ts';
import { batches, mapInTransaction } from '../batches.ts';
import type { Catalogue } from '../catalogue.ts';
import { type Collection, type Item, itemSchema } from '../collection.ts';
import type { Reader, Writer } from '../database.ts';
import { putSummary } from '../games.ts';
import { asideKey, deletedKey, digestKey, itemKey, logKey, partKey, summaryKey } from '../keys.ts';
import type { CheckedItem, Contents } from './contents.ts';
import type { Comparison, GameStep, ItemStep, Plan } from './plan.ts';
import { gameCopies, planGames } from './plan-games.ts';

/** Two edits of one moment are put in the order of their text, so that both devices choose the same. */
const isLater = (one: Item, other: Item) =>
  one.editedAt === other.editedAt
    ? JSON.stringify(one.value) > JSON.stringify(other.value)
    : one.editedAt > other.editedAt;

/** The later edit wins, unless the collection has a merge of its own. */
function itemStep(arrival: CheckedItem, stored: unknown, deleted: ReadonlySet<string>): ItemStep {
  const { key, collection, item } = arrival;
  if (stored === undefined) return { ...arrival, comparison: deleted.has(key) ? 'deleted' : 'new' };
  if (collection.restore === 'if-absent' || isFromNewerVersion(stored)) return { ...arrival, comparison: 'here' };
  if (!v.is(itemSchema(collection), stored)) return { ...arrival, comparison: 'new', displaced: stored };
  if (isSame(item.value, stored.value))
    return { ...arrival, comparison: item.editedAt > stored.editedAt ? 'later' : 'here' };
  const [earlier, later] = isLater(item, stored) ? [stored, item] : [item, stored];
  const after = collection.merge ? { ...later, value: collection.merge(earlier, later) } : later;
  const comparison = isSame(after.value, stored.value) ? 'here' : 'later';
  return { ...arrival, item: after, comparison, copies: { here: stored, backup: item } };
}

async function planItem(reader: Reader, arrival: CheckedItem, deleted: ReadonlySet<string>): Promise<ItemStep> {
  const { key, item } = arrival;
  const { parts } = arrival.collection;
  const stored = await reader.get(key);
  const deletedParts = (parts?.of(item.value) ?? [])
    .map((part) => ({ ...part, key: partKey(key, part.id) }))
    .filter((part) => deleted.has(part.key));
  if (!parts || deletedParts.length === 0) return itemStep(arrival, stored, deleted);
  const reviving = (keys: ReadonlySet<string>): ItemStep => {
    const unwanted = deletedParts.filter((part) => !keys.has(part.key)).map(({ id }) => id);
    const value = parts.without(item.value, new Set(unwanted));
    return { ...itemStep({ ...arrival, item: { ...item, value } }, stored, deleted), deletedParts, reviving };
  };
  return reviving(new Set());
}

export const withRevivedParts = (items: readonly ItemStep[], revived: ReadonlySet<string>): ItemStep[] =>
  items.map((step) => (step.deletedParts?.some(({ key }) => revived.has(key)) && step.reviving?.(revived)) || step);

/** What cannot be read is carried along for a version that can. It keeps its key only if nothing else has a claim. */
async function planUnreadable(reader: Reader, [key, record]: Entry, claimed: ReadonlySet<string>): Promise<Entry[]> {
  const stored = await reader.get(key);
  if (isSame(stored, record)) return [];
  if (stored === undefined && !claimed.has(key)) return [[key, record]];
  const aside = asideKey(fingerprint(record), key);
  return (await reader.get(aside)) === undefined ? [[aside, record]] : [];
}

export async function planRestore(reader: Reader, contents: Contents, { definitions }: Catalogue): Promise<Plan> {
  const deleted = new Set((await reader.keys(deletedKey())).map((tombstone) => tombstone.slice(deletedKey().length)));
  const games = await planGames(reader, contents, deleted, definitions);
  const items = await mapInTransaction(contents.items, (item) => planItem(reader, item, deleted));
  const claimed = new Set([...deleted, ...[...games, ...items].map(({ key }) => key)]);

  // The log entries of a game that gets another id here would be credited to the game that has its old id. They are
  // left out and replay makes new ones, as it does for a deleted game that is wanted back.
  const withoutLog = new Set(
    games
      .filter(({ game, formerId, comparison }) => game.saved.id !== formerId || comparison === 'deleted')
      .map((step) => step.formerId),
  );
  const logged = new Set(await reader.keys(logKey()));
  const replayed = games.filter(({ comparison }) => comparison === 'new').flatMap(({ game }) => game.log);
  for (const { id } of replayed) logged.add(logKey(id));
  const log = contents.log
    .filter(({ id }) => !logged.has(logKey(id)) && !withoutLog.has(id.slice(0, id.indexOf('/'))))
    .map((entry): Entry => [logKey(entry.id), entry]);

  const unreadable = await mapInTransaction(contents.unreadable, (entry) => planUnreadable(reader, entry, claimed));
  return { games, items, additions: [...log, ...unreadable.flat()] };
}

/** The part of a plan that is to be written, given the keys of the deleted things that are wanted back. */
export function chosen({ games, items, additions }: Plan, revived: ReadonlySet<string>): Plan {
  const isWanted = ({ key, comparison }: { key: string; comparison: Comparison }) =>
    comparison === 'deleted' ? revived.has(key) : comparison !== 'here';
  return { games: games.filter(isWanted), items: withRevivedParts(items, revived).filter(isWanted), additions };
}

export const isEmpty = ({ games, items, additions }: Plan): boolean =>
  games.length + items.length + additions.length === 0;

export async function carryOut(writer: Writer, { games, items, additions }: Plan): Promise<void> {
  const put = ({ key, comparison, displaced }: GameStep | ItemStep, record: unknown) => {
    if (displaced !== undefined) writer.put(asideKey(fingerprint(displaced), key), displaced);
    if (comparison === 'deleted') writer.delete(deletedKey(key));
    writer.put(key, record);
  };
  const inBatches = async <T>(all: readonly T[], write: (one: T) => void) => {
    for (const batch of batches(all)) {
      for (const one of batch) write(one);
      // A read of nothing waits for the writes before it, which lets the page paint and keeps the transaction open.
      await writer.get('');
    }
  };
  await inBatches(additions, ([key, record]) => writer.put(key, record));
  await inBatches(items, (step) => {
    put(step, step.item);
    const present = new Set(step.deletedParts && step.collection.parts?.of(step.item.value).map(({ id }) => id));
    for (const { id, key } of step.deletedParts ?? []) if (present.has(id)) writer.delete(deletedKey(key));
  });
  for (const kind of new Set(games.map(({ game }) => game.saved.game))) writer.delete(digestKey(kind));
  await inBatches(games, (step) => {
    put(step, step.game.saved);
    const { summary } = step.game;
    const { id } = summary;
    const copyOf: Item = { format: FORMAT, id, editedAt: 0, value: step.originalId };
    if (id !== step.originalId) writer.put(itemKey(gameCopies.name, id), copyOf);
    const hasOldSummary = step.comparison === 'later' || step.displaced !== undefined;
    if (hasOldSummary) putSummary(writer, summary);
    else writer.put(summaryKey(summary.status, summary.game, summary.id), summary);
    for (const entry of step.game.log) writer.put(logKey(entry.id), entry);
  });
}

/** Lets each collection bring what follows from it up to date. */
export async function finishRestore(
  writer: Writer,
  { items }: Plan,
  collections: readonly Collection[],
): Promise<void> {
  for (const collection of collections) {
    const ids = items.flatMap((step) => (step.collection === collection ? step.item.id : []));
    await collection.afterRestore?.(writer, ids);
  }
}
