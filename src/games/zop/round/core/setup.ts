import * as v from 'valibot';
import { type Level, levelSchema, type NumberedLevel, numberedLevelSchema } from '../../questions/levels.ts';
import { type Question, questionSchema } from '../../questions/question.ts';

/** What a round keeps to. With neither, it is all the built-in questions. */
export interface Topic {
  readonly pack?: { readonly id: string; readonly name: string };
  readonly category?: string;
}

/** The questions that a player may be asked. All that are new to them come before any that they have seen. */
export interface Deck {
  readonly fresh: readonly Question[];
  readonly repeats: readonly Question[];
}

export interface SoloSetup extends Topic, Deck {
  readonly mode: 'solo';
  /** A pack has none. */
  readonly level?: NumberedLevel;
  readonly toWin: number;
  readonly attempts: number;
}

interface Hand {
  readonly level?: Level;
  readonly questions: readonly Question[];
}

export interface PartySetup extends Topic {
  readonly mode: 'party';
  /** How many questions each player gets. The rest of each hand is for the tie-break. */
  readonly each: number;
  readonly hands: readonly Hand[];
  /** A right second try earns a child the star, but not the point. Parties from format 1 gave both. */
  readonly scoresFirstTries?: true;
}

export interface PracticeSetup {
  readonly mode: 'practice';
  readonly questions: readonly Question[];
}

/** A round of Kids ends when the stars are collected, and cannot be lost. */
export interface KidsSetup extends Topic {
  readonly mode: 'kids';
  readonly stars: number;
  readonly questions: readonly Question[];
}

export interface DailySetup {
  readonly mode: 'daily';
  /** "2026-12-25". */
  readonly day: string;
  readonly questions: readonly Question[];
}

/** A friend's questions, asked to their end. */
export interface ChallengeSetup {
  readonly mode: 'challenge';
  readonly level: NumberedLevel;
  /** The seed of the code that drew the questions, if one did. */
  readonly seed?: number;
  readonly questions: readonly Question[];
}

/** A set-up holds the questions themselves, so that a saved game replays the same whatever becomes of the bank or a pack. */
export type Setup = SoloSetup | PartySetup | PracticeSetup | KidsSetup | DailySetup | ChallengeSetup;

/** The set-up of one mode, by its name. */
export type SetupOf<Name extends Setup['mode']> = Extract<Setup, { mode: Name }>;

export function questionsIn(setup: Setup): readonly Question[] {
  if (setup.mode === 'solo') return [...setup.fresh, ...setup.repeats];
  return setup.mode === 'party' ? setup.hands.flatMap(({ questions }) => questions) : setup.questions;
}

/** The level that a seat plays at. Only a round whose level its players chose has one. */
export function levelOfSeat(setup: Setup, seat: number): Level | undefined {
  if (setup.mode === 'kids') return 'kids';
  if (setup.mode === 'party') return setup.hands[seat]?.level;
  return setup.mode === 'solo' ? setup.level : undefined;
}

export const topicOf = (setup: Setup): Topic =>
  setup.mode === 'practice' || setup.mode === 'daily' || setup.mode === 'challenge'
    ? {}
    : { pack: setup.pack, category: setup.category };

const count = v.pipe(v.number(), v.integer(), v.minValue(1));
const questions = v.array(questionSchema);
const topic = {
  pack: v.optional(v.strictObject({ id: v.string(), name: v.string() })),
  category: v.optional(v.string()),
};

export const setupSchema: v.GenericSchema<Setup> = v.variant('mode', [
  v.strictObject({
    mode: v.literal('solo'),
    ...topic,
    level: v.optional(numberedLevelSchema),
    toWin: count,
    attempts: count,
    fresh: questions,
    repeats: questions,
  }),
  v.strictObject({
    mode: v.literal('party'),
    ...topic,
    each: count,
    hands: v.array(v.strictObject({ level: v.optional(levelSchema), questions })),
    scoresFirstTries: v.optional(v.literal(true)),
  }),
  v.strictObject({ mode: v.literal('practice'), questions }),
  v.strictObject({ mode: v.literal('challenge'), level: numberedLevelSchema, seed: v.optional(v.number()), questions }),
  v.strictObject({ mode: v.literal('kids'), category: topic.category, stars: count, questions }),
]);

export const dailySetupSchema: v.GenericSchema<DailySetup> = v.strictObject({
  mode: v.literal('daily'),
  day: v.pipe(v.string(), v.isoDate()),
  questions,
});
