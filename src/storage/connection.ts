import { type Signal, signal } from '@preact/signals';
import { promisifyRequest } from 'idb-keyval';
import { early, openDatabase, STORE } from './open.ts';

// Apart from database.ts, so that the home screen can ask what is there without the code that reads records.

/** True while the browser will not open storage at all, as when site data is blocked. */
export const isDenied: Signal<boolean> = signal(false);

let connection = early.connection;

export const startingWith = (prefix: string): IDBKeyRange => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

/** A browser can close the connection without a word (WebKit bug 277615), so a failure gets one try on a new one. */
export async function connected<T>(
  mode: IDBTransactionMode,
  durability: IDBTransactionDurability,
  work: (store: IDBObjectStore) => Promise<T>,
): Promise<T> {
  let hasOpened = false;
  const attempt = async () => {
    connection ??= openDatabase();
    const store = (await connection).transaction(STORE, mode, { durability }).objectStore(STORE);
    hasOpened = true;
    return work(store);
  };
  try {
    return await attempt();
  } catch {
    connection = undefined;
    return await attempt();
  } finally {
    isDenied.value = !hasOpened;
  }
}

/** Runs `work` and waits for its transaction to be stored. If `work` throws, none of its changes are. */
export async function allOrNothing<T>({ transaction }: IDBObjectStore, work: () => Promise<T>): Promise<T> {
  const attempt = async () => {
    try {
      const value = await work();
      // Left alone, a transaction waits to hear that each write was taken before it asks to commit.
      transaction.commit();
      return value;
    } catch (error) {
      transaction.abort();
      throw error;
    }
  };
  const [value] = await Promise.all([attempt(), promisifyRequest(transaction)]);
  return value;
}

/** Whether any record has one of the prefixes, found without reading one. Undefined if storage cannot say. */
export const hasAny = (prefixes: readonly string[]): Promise<boolean | undefined> =>
  connected('readonly', 'default', async (store) => {
    const firstKeys = await Promise.all(prefixes.map((prefix) => promisifyRequest(store.getKey(startingWith(prefix)))));
    return firstKeys.some(Boolean);
  }).catch(() => undefined);
