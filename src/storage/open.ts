import { promisifyRequest } from 'idb-keyval';

export const STORE = 'records';

/** Where the page's opening script leaves its connection for the app, which is bundled apart from it. */
export const early = globalThis as { connection?: Promise<IDBDatabase> | undefined };

/** Apart from connection.ts, since the opening script opens the database while the app is on its way. */
export async function openDatabase(): Promise<IDBDatabase> {
  const request = indexedDB.open('rainy-day');
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  return promisifyRequest(request);
}
