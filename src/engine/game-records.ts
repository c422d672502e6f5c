import { type LogEntry, logEntries } from './log.ts';
import type { Match } from './match.ts';
import type { SavedGame } from './saved-game.ts';
import { type Summary, summarise } from './summary.ts';

/** A game, with all that is stored beside it. */
export interface GameRecords {
  readonly saved: SavedGame;
  readonly summary: Summary;
  readonly log: readonly LogEntry[];
}

export const recordsOf = (match: Match): GameRecords => ({
  saved: match.saved,
  summary: summarise(match),
  log: logEntries(match),
});
