import { type Random, shuffled } from '../../engine/random.ts';
import { ok, type Result, refuse } from '../../engine/result.ts';
import type { Rules, Seated } from '../../engine/rules.ts';
import { nameAt } from '../../engine/seat.ts';
import { type Difficulty, type Question, withShuffledOptions } from './question.ts';

export const TO_WIN = 10;
export const ATTEMPTS = 5;
const HARDER_FROM = 5;
/** The most questions that either half of a round can use. */
const HALF = HARDER_FROM + ATTEMPTS - 1;

export type Level = 1 | 2 | 3;
export const LEVELS: Record<Level, readonly [Difficulty, Difficulty]> = {
  1: ['novice', 'easy'],
  2: ['medium', 'hard'],
  3: ['expert', 'zop'],
};

export interface Setup {
  readonly level: Level;
  readonly easier: readonly Question[];
  readonly harder: readonly Question[];
}

/** Each names the question, counted from 1, that it is for. */
export type Move =
  | { readonly type: 'answer'; readonly number: number; readonly option: number }
  | { readonly type: 'next'; readonly number: number };

export interface State extends Seated {
  readonly setup: Setup;
  readonly asked: readonly Question[];
  /** The option chosen for the latest question, once it is answered. */
  readonly chosen?: number;
  readonly score: number;
  readonly attempts: number;
}

export function draw(level: Level, bank: readonly Question[], random: Random): Setup {
  const of = (difficulty: Difficulty) =>
    shuffled(
      bank.filter((question) => question.difficulty === difficulty),
      random,
    )
      .slice(0, HALF)
      .map((question) => withShuffledOptions(question, random));
  return { level, easier: of(LEVELS[level][0]), harder: of(LEVELS[level][1]) };
}

export function parseAnswer(typed: string): Result<number> {
  const option = ['a', 'b', 'c', 'd'].indexOf(typed.trim().toLowerCase());
  return option < 0 ? refuse('Answer with A, B, C or D.') : ok(option);
}

const isOver = ({ score, attempts }: State) => score === TO_WIN || attempts === 0;

function askNext(state: State): State {
  const pile = state.score < HARDER_FROM ? state.setup.easier : state.setup.harder;
  const next = pile.filter((question) => !state.asked.includes(question)).slice(0, 1);
  return { ...state, asked: [...state.asked, ...next], chosen: undefined };
}

export const rules: Rules<Setup, Move, State> = {
  start: (setup, players) => askNext({ setup, players, asked: [], score: 0, attempts: ATTEMPTS }),
  apply(state, move) {
    const question = state.asked.at(-1);
    if (!question || isOver(state)) return refuse('The round is over.');
    if (move.number !== state.asked.length) return refuse(`The round is at question ${state.asked.length}.`);
    if (move.type === 'next')
      return state.chosen === undefined ? refuse('Answer this question first.') : ok(askNext(state));
    if (state.chosen !== undefined) return refuse('That question is already answered.');
    if (question.options[move.option] === undefined) return refuse('That is not one of the options.');
    const answered = { ...state, chosen: move.option };
    return ok(
      move.option === question.answer
        ? { ...answered, score: state.score + 1 }
        : { ...answered, attempts: state.attempts - 1 },
    );
  },
  outcome(state) {
    if (!isOver(state)) return undefined;
    const { score, attempts, setup, players } = state;
    const verdict = score === TO_WIN ? 'won' : 'lost';
    const text = `${nameAt(players, 0)} ${verdict} level ${setup.level} with ${score} right and ${ATTEMPTS - attempts} wrong`;
    return { seats: [{ score, place: 1, verdict }], ranked: true, text };
  },
};
