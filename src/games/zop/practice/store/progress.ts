import * as v from 'valibot';
import { timeSchema } from '../../../../engine/format.ts';
import { type Seat, seatSchema } from '../../../../engine/seat.ts';
import type { Collection } from '../../../../storage/collection.ts';
import { t } from '../../../../words/message.ts';
import type { Memory } from '../core/memory.ts';
import type { ScheduleEntry } from '../core/practice.ts';

/** A `seatKey` has no space in it, so leaving out the question gives the range of exactly one person. */
export const entryId = (person: string, question = ''): string => `${person} ${question}`;

/** One memory for each person and question, so that a restore can bring two devices' progress together. */
export const memories: Collection<Memory & { readonly seat: Seat }> = {
  name: 'zop-memory',
  schema: v.object({
    seat: seatSchema,
    question: v.string(),
    category: v.optional(v.string()),
    seenAt: timeSchema,
    tries: v.array(v.object({ at: timeSchema, right: v.boolean(), order: v.optional(v.number()) })),
  }),
};

/** The schedule follows from the memories, but is stored so that the home screen needs neither them nor the scheduler. */
export const schedule: Collection<ScheduleEntry> = {
  name: 'zop-schedule',
  label: t('Questions that were due for practice in Zop'),
  schema: v.object({ seat: seatSchema, question: v.string(), dueAt: timeSchema, triedAt: v.optional(timeSchema) }),
};

/** The text of each hidden question, under its id. A question that is wrong is wrong for everyone. */
export const hidden: Collection<string> = {
  name: 'zop-hidden',
  label: t('Questions that were hidden in Zop'),
  schema: v.string(),
};

/** Under the id of each game that may hold answers which the memories lack, its kind of play. `true` is a round. */
export const openRounds: Collection<true | string> = {
  name: 'zop-open',
  schema: v.union([v.literal(true), v.string()]),
  restore: 'never',
};

export const progressCollections: readonly Collection[] = [memories, schedule, hidden, openRounds];
