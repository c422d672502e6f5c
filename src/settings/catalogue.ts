import { timeSchema } from '../engine/saved-game.ts';
import { games } from '../games.ts';
import { collections as aboutPlayers } from '../players/collections.ts';
import type { Catalogue } from '../storage/catalogue.ts';
import type { Collection } from '../storage/collection.ts';
import { storedPreferences } from './preferences.ts';

/** When this device's data was last exported. */
export const lastBackups: Collection<number> = { name: 'last-backup', schema: timeSchema, restore: 'never' };

/** The collections that belong to no game. */
export const sharedCollections: readonly Collection[] = [...aboutPlayers, storedPreferences, lastBackups];

export async function loadCollections(): Promise<Collection[]> {
  const ofGames = await Promise.all(games.map((game) => game.collections?.() ?? []));
  return [...sharedCollections, ...ofGames.flat()];
}

export async function loadCatalogue(): Promise<Catalogue> {
  const definitions = Promise.all(games.map((game) => game.definition()));
  return { definitions: await definitions, collections: await loadCollections() };
}
