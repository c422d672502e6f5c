import { read } from './database.ts';

/** Whether any record has one of the prefixes, found without reading a range. Undefined if storage cannot say. */
export const hasAny = (prefixes: readonly string[]): Promise<boolean | undefined> =>
  read(async (reader) => (await Promise.all(prefixes.map(reader.last))).some(Boolean)).catch(() => undefined);
