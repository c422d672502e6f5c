import * as v from 'valibot';
import type { Match } from './match.ts';
import { type Outcome, outcomeSchema } from './outcome.ts';
import { FORMAT, timeSchema } from './saved-game.ts';
import { type Seat, seatSchema } from './seat.ts';

export const STATUSES = ['unfinished', 'finished', 'abandoned'] as const;
export type Status = (typeof STATUSES)[number];

/** What the home screen, tallies and rankings know of a game. It can always be rebuilt by replay. */
export interface Summary {
  readonly format: typeof FORMAT;
  readonly id: string;
  readonly game: string;
  readonly status: Status;
  readonly players: readonly Seat[];
  /** A few words for the home screen. */
  readonly line: string;
  /** When the game ended, or was last played if it has not. */
  readonly at: number;
  readonly outcome?: Outcome;
}

export const summarySchema: v.GenericSchema<Summary> = v.object({
  format: v.literal(FORMAT),
  id: v.string(),
  game: v.string(),
  status: v.picklist(STATUSES),
  players: v.array(seatSchema),
  line: v.string(),
  at: timeSchema,
  outcome: v.optional(outcomeSchema),
});

export function summarise({ definition, saved, state, outcome, endedAt, abandoned }: Match): Summary {
  const inPlay = outcome ? 'finished' : 'unfinished';
  const finishedAt = outcome && (outcome.playedAt ?? endedAt);
  return {
    format: FORMAT,
    id: saved.id,
    game: saved.game,
    status: abandoned ? 'abandoned' : inPlay,
    players: state.players,
    line: definition.describe(state),
    at: finishedAt ?? saved.times.at(-1) ?? 0,
    ...(outcome && { outcome }),
  };
}
