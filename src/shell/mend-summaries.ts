import { games } from '../games.ts';
import { rebuildSummaries } from '../storage/rebuild.ts';

/** Rebuilds any summary that is missing or damaged. If storage fails, they wait for the next time. */
export const mendSummaries = (): Promise<void> =>
  rebuildSummaries(() => Promise.all(games.map((game) => game.definition()))).catch(() => undefined);
