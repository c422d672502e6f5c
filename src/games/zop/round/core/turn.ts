import { LEVELS, type Level } from '../../questions/levels.ts';
import type { Question } from '../../questions/question.ts';
import type { Deck } from './setup.ts';

/** One question put to one player. */
export interface Turn {
  readonly seat: number;
  readonly question: Question;
  /** The wrong option that was tried first, where there is a second try. */
  readonly missed?: number;
}

export interface Answer extends Turn {
  readonly chosen: number;
}

export const isRight = ({ question, chosen }: Answer): boolean => chosen === question.answer;

export const scoreOf = (answers: readonly Answer[]): number => answers.filter(isRight).length;

export const answersOf = (seat: number, answers: readonly Answer[]): Answer[] =>
  answers.filter((answer) => answer.seat === seat);

/** How many of one player's answers, counting back from the latest, were right. */
export const runOf = (own: readonly Answer[]): number => own.length - 1 - own.findLastIndex((one) => !isRight(one));

/** A child who is wrong once chooses again, as long as that leaves a choice. */
export const hasSecondTry = ({ question, missed }: Turn): boolean =>
  question.difficulty === 'kids' && question.options.length > 2 && missed === undefined;

/**
 * The next question from a deck, from the level's easier or harder difficulty. When that one has nothing new, a new
 * question of the other comes before a repeat: nothing is asked twice until the whole level is used up.
 */
export function pick(
  { fresh, repeats }: Deck,
  used: readonly Question[],
  level: Level | undefined,
  isHarder: boolean,
): Question | undefined {
  const wanted = level && LEVELS[level].at(isHarder ? -1 : 0);
  const isUnused = (question: Question) => used.every(({ id }) => id !== question.id);
  const from = (pile: readonly Question[]) =>
    pile.find((question) => (!wanted || question.difficulty === wanted) && isUnused(question)) ?? pile.find(isUnused);
  return from(fresh) ?? from(repeats);
}
