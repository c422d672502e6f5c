import { games } from '../../games.ts';
import type { Listing } from '../../play/listing.ts';

export const listingOf = (game: string): Listing | undefined => games.find(({ id }) => id === game);

/** A game that only a newer version has goes by its id. */
export const nameOfGame = (game: string): string => listingOf(game)?.name ?? game;
