import { seededRandom } from '../../engine/random.ts';
import { type Choice, chooseMove, type Level } from '../ai/choose-move.ts';
import { type Hint, hintFor } from '../ai/hint.ts';
import { boundedOdds } from '../ai/odds.ts';
import type { Position, Turn } from '../ai/position.ts';
import type { Reading } from '../ai/review.ts';

/** The thinking that is kept off the page. Every question holds only what the players can see. */
export interface Questions {
  move: { turn: Turn; level: Level; seed: number };
  hint: Turn;
  review: readonly Position[];
}

export interface Answers {
  move: Choice;
  hint: Hint;
  review: Reading[];
}

export type Job = keyof Questions;

const JOBS: { [Name in Job]: (question: Questions[Name]) => Answers[Name] } = {
  move: ({ turn, level, seed }) => chooseMove(turn, level, seededRandom(seed)),
  hint: hintFor,
  review: (positions) => positions.map((position) => boundedOdds(position)),
};

export const answer = <Name extends Job>(job: Name, question: Questions[Name]): Answers[Name] => JOBS[job](question);
