import { promisifyRequest } from 'idb-keyval';
import type { Entry } from '../engine/upgrades/entry.ts';
import { upgraded } from '../engine/upgrades/to-latest.ts';
import { announce, CLEARED } from './changes.ts';
import { allOrNothing, connected, startingWith } from './connection.ts';
import { askToPersistOnce } from './persistence.ts';
import { upgradeOnce } from './upgrade.ts';

export interface Reader {
  get(key: string): Promise<unknown>;
  /** Every key that starts with the prefix, in order, without the cost of reading the records. */
  keys(prefix: string): Promise<string[]>;
  /** Every record whose key starts with the prefix, in the order of their keys. */
  records(prefix: string): Promise<unknown[]>;
  /** Both together, which takes half as long again as the records alone. */
  entries(prefix: string): Promise<Entry[]>;
  /** The last of them, found without reading the others. */
  last(prefix: string): Promise<Entry | undefined>;
}

export interface Writer extends Reader {
  put(key: string, record: unknown): void;
  delete(key: string): void;
  /** Deletes every record. Whatever watches one of them is told, and so is whatever watches `CLEARED`. */
  clear(): Promise<void>;
}

/** How long a write may wait to reach the disk, leaving the disk itself half of a second. */
const FLUSH_AFTER_MS = 500;

let isFlushDue = false;

const keysIn = async (store: IDBObjectStore, prefix: string) =>
  (await promisifyRequest(store.getAllKeys(startingWith(prefix)))).map(String);

const recordsIn = (store: IDBObjectStore, prefix: string) =>
  promisifyRequest<unknown[]>(store.getAll(startingWith(prefix)));

/** Every record passes through here, so the rest of the app meets only the latest format. */
function readerOf(store: IDBObjectStore): Reader {
  return {
    get: async (key) => upgraded(key, await promisifyRequest(store.get(key))),
    keys: (prefix) => keysIn(store, prefix),
    records: async (prefix) => (await recordsIn(store, prefix)).map((record) => upgraded(prefix, record)),
    async entries(prefix) {
      const [keys, records] = await Promise.all([keysIn(store, prefix), recordsIn(store, prefix)]);
      return keys.map((key, index) => [key, upgraded(key, records[index])]);
    },
    async last(prefix) {
      const cursor = await promisifyRequest(store.openCursor(startingWith(prefix), 'prev'));
      return cursor ? [String(cursor.key), upgraded(String(cursor.key), cursor.value)] : undefined;
    },
  };
}

export async function read<T>(work: (reader: Reader) => Promise<T>): Promise<T> {
  await upgradeOnce();
  return connected('readonly', 'default', (store) => work(readerOf(store)));
}

type Work<T> = (writer: Writer) => T | Promise<T>;

async function transact<T>(durability: IDBTransactionDurability, work: Work<T>): Promise<T> {
  await upgradeOnce();
  const changed: string[] = [];
  const writerOf = (store: IDBObjectStore): Writer => ({
    ...readerOf(store),
    put(key, record) {
      store.put(record, key);
      changed.push(key);
    },
    delete(key) {
      store.delete(key);
      changed.push(key);
    },
    async clear() {
      for (const key of await keysIn(store, '')) changed.push(key);
      store.clear();
      changed.push(CLEARED);
    },
  });
  const result = await connected('readwrite', durability, (store) =>
    allOrNothing(store, async () => work(writerOf(store))),
  );
  if (changed.length > 0) announce(changed);
  return result;
}

/** A strict write takes all earlier ones to the disk with it. An empty one might be skipped, so it makes a mark and removes it. */
function flush(): void {
  isFlushDue = false;
  connected('readwrite', 'strict', async (store) => {
    store.put(true, 'flush');
    store.delete('flush');
  }).catch(() => undefined);
}

/**
 * Runs `work` in one transaction: all of its changes are stored, or none. It must await nothing but its own reads,
 * or the transaction closes under it, and it may be run twice. What it wrote outlasts a killed page at once, and a
 * power cut within a second.
 */
export async function write<T>(work: Work<T>): Promise<T> {
  const result = await transact('relaxed', work);
  if (!isFlushDue) setTimeout(flush, FLUSH_AFTER_MS);
  isFlushDue = true;
  return result;
}

/** `write`, for what would be hard to do again. It waits for the disk, and asks the browser never to clear the data. */
export async function writeDurably<T>(work: Work<T>): Promise<T> {
  const result = await transact('strict', work);
  askToPersistOnce();
  return result;
}
