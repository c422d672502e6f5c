import type { Summary } from '../engine/summary.ts';
import { hasAny } from '../storage/has-any.ts';
import { itemKey } from '../storage/keys.ts';
import { listSummaries } from '../storage/summaries.ts';

/**
 * A game's unfinished games, latest first, with each seat as the person it belongs to today. With nothing to resume,
 * or nobody who has signed up, a first game is spared the code that follows renames and claims.
 */
export async function loadUnfinished(game: string): Promise<Summary[]> {
  const asPlayed = await listSummaries('unfinished', game);
  if (asPlayed.length === 0 || !(await hasAny([itemKey('player'), itemKey('player-former')]))) return asPlayed;
  return import('../players/history.ts').then(
    ({ unfinishedGames }) => unfinishedGames(game),
    () => asPlayed,
  );
}
