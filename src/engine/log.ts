import * as v from 'valibot';
import { FORMAT, formatSchema, timeSchema } from './format.ts';
import type { Match } from './match.ts';
import { type Seat, seatSchema } from './seat.ts';

/** What can be done outside play. words/log.ts shows which fields of `LogEvent` each uses. */
const ACTS = [
  'game-deleted',
  'imported',
  'import-undone',
  'restored',
  'signed-up',
  'renamed',
  'joined',
  'parted',
  'profile-deleted',
  'admin-added',
  'admin-edited',
  'admin-renamed',
  'admin-reset-pin',
  'admin-removed-pin',
  'admin-deleted',
  'admin-cleared-players',
  'admin-cleared-records',
  'admin-reset-app',
  'admin-set-up',
  'admin-changed-password',
  'admin-recovered',
  'admin-stepped-down',
  'admin-removal-asked',
  'admin-removal-cancelled',
  'admin-removed',
] as const;

const EVENT_TYPES = ['started', 'ended', 'corrected', 'reopened', 'abandoned', ...ACTS] as const;

/** Something that happened. It is worded only when the log is read. */
export interface LogEvent {
  readonly type: (typeof EVENT_TYPES)[number];
  /** The id of a kind of play. */
  readonly game?: string;
  readonly players?: readonly Seat[];
  /** The `report` of the game's `Outcome`. */
  readonly report?: unknown;
  /** The name of a person or a file. */
  readonly name?: string;
  readonly newName?: string;
  readonly count?: number;
  /** When a backup was made. */
  readonly madeAt?: number;
}

export type LogEntry = {
  readonly format: number;
  /** The subject's id and the event, such as `…/ended`, so that no event is logged twice. */
  readonly id: string;
  readonly at: number;
  /** The calendar date of the game, if it has one of its own. */
  readonly day?: string;
} & (
  | { readonly event: LogEvent }
  /** A line of format 1, which stays as it was written. */
  | { readonly text: string }
);

const eventSchema: v.GenericSchema<LogEvent> = v.object({
  type: v.picklist(EVENT_TYPES),
  game: v.optional(v.string()),
  players: v.optional(v.array(seatSchema)),
  report: v.optional(v.unknown()),
  name: v.optional(v.string()),
  newName: v.optional(v.string()),
  count: v.optional(v.number()),
  madeAt: v.optional(timeSchema),
});

const entryFields = { format: formatSchema, id: v.string(), at: timeSchema, day: v.optional(v.string()) };

export const logEntrySchema: v.GenericSchema<LogEntry> = v.union([
  v.object({ ...entryFields, event: eventSchema }),
  v.object({ ...entryFields, text: v.string() }),
]);

/** The entries that a game has earned so far: its start, its end, each later change of result, or its abandonment. */
export function logEntries({ definition, saved, state, results, abandoned }: Match): LogEntry[] {
  const [startedAt = 0] = saved.times;
  const day = definition.day?.(state, startedAt);
  const entry = (name: string, at: number, event: LogEvent): LogEntry => ({
    format: FORMAT,
    id: `${saved.id}/${name}`,
    at,
    event: { ...event, game: definition.id },
    ...(day && { day }),
  });
  const changes = results.map(({ revision, at, outcome, players }, index) => {
    const before = results[index - 1];
    const name = before ? `changed-${revision}` : 'ended';
    if (!outcome) return entry(name, at, { type: 'reopened', players: state.players });
    return entry(name, at, { type: before?.outcome ? 'corrected' : 'ended', players, report: outcome.report });
  });
  const entries = [entry('started', startedAt, { type: 'started', players: saved.players }), ...changes];
  if (abandoned)
    entries.push(entry('abandoned', Number(saved.times.at(-1)), { type: 'abandoned', players: state.players }));
  return entries;
}
