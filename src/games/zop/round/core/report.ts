import * as v from 'valibot';

const soloSchema = v.object({
  mode: v.literal('solo'),
  isWon: v.boolean(),
  pack: v.optional(v.object({ name: v.string() })),
  level: v.optional(v.number()),
  right: v.number(),
  wrong: v.number(),
});

const partySchema = v.object({
  mode: v.literal('party'),
  /** Their seats. */
  winners: v.array(v.number()),
  best: v.number(),
  each: v.number(),
  hadTieBreak: v.boolean(),
});

export const reportSchema = v.variant('mode', [
  soloSchema,
  partySchema,
  v.object({ mode: v.literal('kids'), stars: v.number() }),
  v.object({ mode: v.literal('daily'), day: v.pipe(v.string(), v.isoDate()), right: v.number(), asked: v.number() }),
  v.object({ mode: v.literal('challenge'), right: v.number(), asked: v.number() }),
  v.object({ mode: v.literal('practice'), right: v.number(), asked: v.number() }),
]);

export type Report = v.InferOutput<typeof reportSchema>;

export type ReportOf<Mode extends Report['mode']> = Extract<Report, { mode: Mode }>;
