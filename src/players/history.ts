import type { Summary } from '../engine/summary.ts';
import { listSummaries } from '../storage/summaries.ts';

/** The finished games of one game or all, latest first, with each seat as the person it belongs to today. */
export function finishedGames(game?: string): Promise<Summary[]> {
  return listSummaries('finished', game);
}
