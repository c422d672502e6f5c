import * as v from 'valibot';
import { type Random, shuffled } from '../../engine/random.ts';

export const DIFFICULTIES = ['novice', 'easy', 'medium', 'hard', 'expert', 'zop'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export interface Question {
  /** Stable across releases and edits: practice and history refer to it. */
  id: string;
  text: string;
  options: string[];
  /** An index into `options`. */
  answer: number;
  difficulty?: Difficulty;
  category?: string;
  explanation?: string;
}

export const questionSchema: v.GenericSchema<Question> = v.pipe(
  v.object({
    id: v.string(),
    text: v.string(),
    options: v.pipe(v.array(v.string()), v.minLength(2), v.maxLength(4)),
    answer: v.number(),
    difficulty: v.optional(v.picklist(DIFFICULTIES)),
    category: v.optional(v.string()),
    explanation: v.optional(v.string()),
  }),
  v.check(({ options, answer }) => options[answer] !== undefined),
);

export const difficultyName = (difficulty: Difficulty): string =>
  difficulty.charAt(0).toUpperCase() + difficulty.slice(1);

export function withShuffledOptions(question: Question, random: Random): Question {
  const order = shuffled([...question.options.entries()], random);
  return {
    ...question,
    options: order.map(([, option]) => option),
    answer: order.findIndex(([was]) => was === question.answer),
  };
}
