import * as v from 'valibot';
import { type LogEntry, logEntries, logEntrySchema } from '../../engine/log.ts';
import { FORMAT, type SavedGame, timeSchema } from '../../engine/saved-game.ts';
import { type Summary, summarise, summarySchema } from '../../engine/summary.ts';
import { mapGently } from '../batches.ts';
import { type Catalogue, collectionAt, matchAt } from '../catalogue.ts';
import { type Collection, type Item, itemSchema } from '../collection.ts';
import type { Entry } from '../database.ts';
import { deletedKey, gameKey, itemKey, logKey, SUMMARIES } from '../keys.ts';

/** A game that has been replayed, with all that is stored beside it. */
export interface CheckedGame {
  readonly saved: SavedGame;
  readonly summary: Summary;
  readonly log: readonly LogEntry[];
}

export interface CheckedItem {
  readonly key: string;
  readonly collection: Collection;
  readonly item: Item;
}

/** A backup's records, checked and sorted by kind. */
export interface Contents {
  readonly games: CheckedGame[];
  readonly items: CheckedItem[];
  readonly log: LogEntry[];
  readonly tombstones: Entry[];
  /** Damaged, or from a newer version. */
  readonly unreadable: Entry[];
}

const tombstoneSchema = v.object({ format: v.literal(FORMAT), at: timeSchema });

/** What a backup does without: summaries, which replay rebuilds, and what belongs to one device, such as sign-ins. */
export function isLeftOut([key, record]: Entry, collections: readonly Collection[]): boolean {
  if (key.startsWith(SUMMARIES)) return v.is(summarySchema, record);
  return collectionAt(collections, key)?.restore === 'never';
}

export async function checkContents(entries: readonly Entry[], catalogue: Catalogue): Promise<Contents> {
  const contents: Contents = { games: [], items: [], log: [], tombstones: [], unreadable: [] };

  await mapGently(entries, (entry) => {
    if (isLeftOut(entry, catalogue.collections)) return;
    const [key, record] = entry;
    const match = key.startsWith(gameKey()) && matchAt(catalogue.definitions, key, record);
    const collection = collectionAt(catalogue.collections, key);
    if (typeof match === 'object') {
      contents.games.push({ saved: match.saved, summary: summarise(match), log: logEntries(match) });
    } else if (collection && v.is(itemSchema(collection), record) && key === itemKey(collection.name, record.id)) {
      contents.items.push({ key, collection, item: record });
    } else if (v.is(logEntrySchema, record) && key === logKey(record.id)) {
      contents.log.push(record);
    } else if (key.startsWith(deletedKey()) && v.is(tombstoneSchema, record)) {
      contents.tombstones.push(entry);
    } else {
      contents.unreadable.push(entry);
    }
  });
  return contents;
}
