import { createStore, promisifyRequest } from 'idb-keyval';

/** Every key, in order, without the cost of reading the records. For work that must go through them a few at a time. */
export function listKeys(): Promise<string[]> {
  return createStore('rainy-day', 'records')('readonly', async (store) => {
    try {
      return (await promisifyRequest(store.getAllKeys())).map(String);
    } finally {
      store.transaction.db.close();
    }
  });
}
