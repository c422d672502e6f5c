import type { Status } from '../engine/summary.ts';

// Leaving out the last part of a key gives the prefix of its range.

export const gameKey = (id = ''): string => `game/${id}`;

export const summaryKey = (status: Status, game?: string, id = ''): string =>
  game ? `summary/${status}/${game}/${id}` : `summary/${status}/`;

/** What was last worked out from all of a kind's finished games. Whatever adds or removes one deletes it. */
export const digestKey = (game: string): string => `summary/digest/${game}`;

export const logKey = (id = ''): string => `log/${id}`;

export const itemKey = (collection: string, id = ''): string => `item/${collection}/${id}`;

export const partKey = (itemsKey: string, part: string): string => `${itemsKey}/${part}`;

/** Marks that the record under `key` was deleted on purpose, so that a restore does not bring it back unasked. */
export const deletedKey = (key = ''): string => `deleted/${key}`;

/** Where a record that cannot be read is kept when a good one needs its key. */
export const asideKey = (mark: string, key: string): string => `unreadable/${mark}/${key}`;

/** In a backup, it stands for a secret that was left out. */
export const withheldKey = (key = ''): string => `withheld/${key}`;

/** The name of the collection that Home looks for before it fetches the code to read it. */
export const UNBACKED = 'unbacked';

export const SUMMARIES = 'summary/';

export const ITEMS = 'item/';
