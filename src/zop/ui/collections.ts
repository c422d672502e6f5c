import type { Collection } from '../../storage/collection.ts';
import { packCollections } from './packs/shelf.ts';
import { progressCollections } from './progress/collections.ts';

export const collections: readonly Collection[] = [...progressCollections, ...packCollections];
