import * as v from 'valibot';
import type { Definition } from '../../../engine/rules.ts';
import { type Night, progressOf, type Setup } from './core/night.ts';
import { type Move, versions } from './core/rules.ts';
import { figure, roundSchema, tieBreakSchema, whole } from './core/schemas.ts';
import { NIGHT } from './words/named.ts';
import { wordRefusal } from './words/refusals.ts';
import { wordReport } from './words/report.ts';

const spot = { round: whole, number: whole };
const identity = { name: v.string(), animal: v.string() };
const display = { countsHands: v.optional(v.boolean()), showsTopThree: v.optional(v.boolean()) };

const setupSchema: v.GenericSchema<Setup> = v.strictObject({
  title: v.string(),
  pace: v.picklist(['question', 'round']),
  seconds: v.optional(whole),
  ...display,
  animals: v.array(v.string()),
  rounds: v.pipe(v.array(roundSchema), v.minLength(1)),
  tieBreaks: v.array(tieBreakSchema),
});

const moveSchema: v.GenericSchema<Move> = v.variant('type', [
  v.object({ type: v.literal('mark'), team: whole, ...spot, points: figure }),
  v.object({ type: v.picklist(['next', 'pause', 'run']), at: figure }),
  v.object({ type: v.picklist(['back', 'finish', 'tie-break', 'uncover']) }),
  v.object({ type: v.literal('mark-all'), ...spot, points: figure }),
  v.object({ type: v.literal('hands'), ...spot, option: whole, count: whole }),
  v.object({ type: v.literal('display'), ...display }),
  v.object({ type: v.literal('total'), team: whole, round: whole, points: v.nullable(figure) }),
  v.object({ type: v.literal('bonus'), team: whole, points: figure }),
  v.object({ type: v.literal('guess'), team: whole, guess: v.nullable(figure) }),
  v.object({ type: v.literal('strike'), ...spot, isStruck: v.boolean() }),
  v.object({ type: v.literal('countdown'), seconds: whole }),
  v.object({ type: v.literal('add'), ...identity }),
  v.object({ type: v.literal('rename'), team: whole, ...identity }),
  v.object({ type: v.literal('remove'), team: whole }),
]);

export const quizNight: Definition<Setup, Move, Night> = {
  ...NIGHT,
  versions,
  setupSchema,
  moveSchema,
  progress: progressOf,
  wordReport,
  wordRefusal,
  essence: ({ setup, moves }) => [setup, ...moves.map((move) => ({ ...move, at: 0 }))],
};
