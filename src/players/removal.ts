import { timeSchema } from '../engine/saved-game.ts';
import type { Collection } from '../storage/collection.ts';

export const REMOVAL_DELAY_MS: number = 24 * 60 * 60_000;

/** There is one administrator at most, kept under this id, and so is the request to remove them. */
export const THE_ONE = 'only';

/** When the administrator is to be removed. A restore never brings this, or an old backup could skip the wait. */
export const removals: Collection<number> = { name: 'administrator-removal', schema: timeSchema, restore: 'never' };
