import { type Outcome, placeByScore } from '../../../../engine/outcome.ts';
import { ok, refuse } from '../../../../engine/result.ts';
import type { Rules, Seated } from '../../../../engine/rules.ts';
import type { NumberedLevel } from '../../questions/levels.ts';
import type { Question } from '../../questions/question.ts';

// One person reads each question out, and ticks everyone who got it.

export interface ReadOutSetup {
  readonly level: NumberedLevel;
  readonly questions: readonly Question[];
}

/** `number` counts the questions from 1, and `seats` are those who were right. */
export interface Tick {
  readonly type: 'tick';
  readonly number: number;
  readonly seats: readonly number[];
}

export interface ReadOutState extends Seated {
  readonly setup: ReadOutSetup;
  /** For each question so far, the seats that got it. */
  readonly ticks: readonly (readonly number[])[];
}

export interface ReadOutWhy {
  readonly type: 'other-question' | 'no-such-player';
}

/** Undefined once all have been asked. */
export const questionToRead = ({ setup, ticks }: ReadOutState): Question | undefined => setup.questions[ticks.length];

export const readOutScores = ({ players, ticks }: ReadOutState): number[] =>
  players.map((_, seat) => ticks.filter((seats) => seats.includes(seat)).length);

function outcome(state: ReadOutState): Outcome | undefined {
  if (questionToRead(state)) return undefined;
  const scores = readOutScores(state);
  const best = Math.max(...scores);
  const winners = [...scores.keys()].filter((seat) => scores[seat] === best);
  return { seats: placeByScore(scores), ranked: false, report: { winners, best, asked: state.ticks.length } };
}

export const readOutRules: Rules<ReadOutSetup, Tick, ReadOutState, ReadOutWhy> = {
  start: (setup, players) => ({ setup, players, ticks: [] }),
  apply(state, { number, seats }) {
    if (!questionToRead(state) || number !== state.ticks.length + 1) return refuse({ type: 'other-question' });
    if (seats.some((seat) => !state.players[seat])) return refuse({ type: 'no-such-player' });
    return ok({ ...state, ticks: [...state.ticks, seats] });
  },
  outcome,
  undo: (earlier) => ok(earlier),
};
