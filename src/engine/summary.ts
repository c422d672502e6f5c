import * as v from 'valibot';
import { FORMAT, formatSchema, timeSchema } from './format.ts';
import { type LogEntry, logEntries } from './log.ts';
import type { Match } from './match.ts';
import { type Outcome, outcomeSchema } from './outcome.ts';
import type { Progress } from './rules.ts';
import { type DailyMark, dailyMarkSchema, type SavedGame } from './saved-game.ts';
import { type Seat, seatSchema } from './seat.ts';

export const STATUSES = ['unfinished', 'finished', 'abandoned'] as const;
export type Status = (typeof STATUSES)[number];

/** Raise it whenever any game's summaries would come out differently. Older ones are rebuilt as they are met. */
export const SUMMARY_VERSION = 6;

/** What the home screen, tallies and rankings know of a game. It can always be rebuilt by replay. */
export interface Summary {
  readonly format: number;
  readonly version: number;
  readonly id: string;
  readonly game: string;
  readonly status: Status;
  readonly players: readonly Seat[];
  /** How far it has got, for the home screen. */
  readonly progress: Progress;
  /** The seat that is to move. */
  readonly turn?: number;
  /** When the game ended, or was last played if it has not. */
  readonly at: number;
  /** Its calendar date, if it has one of its own. This is then shown in place of `at`. */
  readonly day?: string;
  readonly daily?: DailyMark;
  readonly outcome?: Outcome;
}

export const summarySchema: v.GenericSchema<Summary> = v.object({
  format: formatSchema,
  version: v.pipe(v.number(), v.minValue(SUMMARY_VERSION)),
  id: v.string(),
  game: v.string(),
  status: v.picklist(STATUSES),
  players: v.array(seatSchema),
  progress: v.record(v.string(), v.union([v.string(), v.number(), v.boolean()])),
  turn: v.optional(v.number()),
  at: timeSchema,
  day: v.optional(v.string()),
  daily: v.optional(dailyMarkSchema),
  outcome: v.optional(outcomeSchema),
});

export function summarise({ definition, rules, saved, state, outcome, results, abandoned }: Match): Summary {
  const status = outcome ? 'finished' : 'unfinished';
  const finishedAt = outcome && (outcome.playedAt ?? results[0]?.at);
  const turn = rules.turn?.(state);
  const day = definition.day?.(state, Number(saved.times[0]));

  return {
    format: FORMAT,
    version: SUMMARY_VERSION,
    id: saved.id,
    game: saved.game,
    status: abandoned ? 'abandoned' : status,
    players: state.players,
    progress: definition.progress(state),
    ...(turn !== undefined && { turn }),
    at: finishedAt ?? Number(saved.times.at(-1)),
    ...(day && { day }),
    ...(saved.daily && { daily: saved.daily }),
    ...(outcome && { outcome }),
  };
}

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
