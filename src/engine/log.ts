import * as v from 'valibot';
import type { Match } from './match.ts';
import { FORMAT, timeSchema } from './saved-game.ts';
import type { Seat } from './seat.ts';
import { listed } from './words.ts';

export interface LogEntry {
  readonly format: typeof FORMAT;
  /** The subject's id and the event, such as `…/ended`, so that no event is logged twice. */
  readonly id: string;
  readonly at: number;
  readonly text: string;
}

export const logEntrySchema: v.GenericSchema<LogEntry> = v.object({
  format: v.literal(FORMAT),
  id: v.string(),
  at: timeSchema,
  text: v.string(),
});

/** The entries that a game has earned so far: its start, then its end or abandonment. */
export function logEntries({ definition, saved, state, outcome, endedAt, abandoned }: Match): LogEntry[] {
  const names = (players: readonly Seat[]) => listed(players.map(({ name }) => name));
  const entry = (event: string, at: number | undefined, text: string): LogEntry => ({
    format: FORMAT,
    id: `${saved.id}/${event}`,
    at: at ?? 0,
    text: `${definition.name}: ${text}`,
  });
  const entries = [entry('started', saved.times[0], `${names(saved.players)} started a game`)];
  if (outcome) entries.push(entry('ended', endedAt ?? saved.times.at(-1), outcome.text));
  if (abandoned) entries.push(entry('abandoned', saved.times.at(-1), `${names(state.players)} abandoned a game`));
  return entries;
}
