import type { Progress } from '../../../../engine/rules.ts';
import type { Seat } from '../../../../engine/seat.ts';
import type { Question } from '../../questions/question.ts';
import type { NumberQuestion } from '../../questions/tie-break.ts';

export interface Round {
  /** Empty if it goes by its category, or by its number alone. */
  readonly name: string;
  /** For a round that was drawn from Zop's own questions. Empty if it was drawn from them all. */
  readonly category?: string;
  readonly questions: readonly Question[];
  /** For a round that is done on paper alone, and so has no questions: what it is worth. */
  readonly paper?: number;
  /** Its pictures come up covered, and are uncovered a step at a time. */
  readonly uncovers?: true;
  /** The minutes of the interval that follows it. */
  readonly interval?: number;
}

/** What the host may choose about the slides, before a night or during it. */
export interface Display {
  readonly countsHands?: boolean;
  /** No score is shown to the room but those of the first three places. */
  readonly showsTopThree?: boolean;
}

/** Whether the answers come after each question, or after each round. */
export type Pace = 'question' | 'round';

/** A set-up holds the questions themselves, so a night is the same whatever becomes of the bank or a pack. */
export interface Setup extends Display {
  /** Empty for a night with no title of its own. */
  readonly title: string;
  readonly pace: Pace;
  /** The countdown for each question, if there is one. */
  readonly seconds?: number;
  /** One for each of the teams that begin the night, which are its seats. */
  readonly animals: readonly string[];
  readonly rounds: readonly Round[];
  readonly tieBreaks: readonly NumberQuestion[];
}

/** Where a question stands in the night. Both count from 0. */
export interface Spot {
  readonly round: number;
  readonly number: number;
}

/** One screenful. */
export type Step =
  | { readonly kind: 'welcome' | 'tie' | 'podium' | 'hardest' }
  | { readonly kind: 'round' | 'pens-down' | 'totals' | 'scores' | 'interval'; readonly round: number }
  | ({ readonly kind: 'question' | 'answer' } & Spot);

/** What a team has scored in one round. */
export interface Sheet {
  /** By the question's number. */
  readonly marks: Readonly<Record<number, number>>;
  /** If a total was typed, the part of it that the marks do not account for. */
  readonly rest?: number;
  /** The total was typed for the whole round, so a tick only says which questions made it up. */
  readonly isWhole?: boolean;
}

export interface Team {
  /** Moves name a team by this, which is never given to another. */
  readonly id: number;
  readonly name: string;
  readonly animal: string;
  /** Which key of the keyboard ticks it, from 0. It keeps that key when others leave. */
  readonly key: number;
  /** By round. */
  readonly sheets: Readonly<Record<number, Sheet>>;
  /** For a joker, a penalty or a late start. */
  readonly bonus: number;
}

export interface TieBreak extends NumberQuestion {
  /** The ids of the teams that were asked. */
  readonly teams: readonly number[];
  readonly guesses: Readonly<Record<number, number | undefined>>;
  readonly isRevealed: boolean;
}

/** A countdown that had `left` milliseconds at the time `since`. Without that, it is paused. */
export interface Clock {
  readonly left: number;
  readonly since?: number;
}

export interface Night {
  readonly setup: Setup;
  readonly teams: readonly Team[];
  /** The teams' names, as the rest of the app knows them. */
  readonly players: readonly Seat[];
  /** How many teams there have been, which is the next one's id. */
  readonly entered: number;
  readonly steps: readonly Step[];
  /** The index of the step that is showing. */
  readonly at: number;
  /** The furthest that the rounds have got. */
  readonly reached: number;
  /** The step from which the host went straight to the result. */
  readonly cutAt?: number;
  readonly struck: readonly Spot[];
  /** How many steps are left before all of the picture on the screen shows. */
  readonly covered: number;
  /** The hands that went up for each option, by `handsKey` and then by the option's index. */
  readonly hands: Readonly<Record<string, Readonly<Record<number, number>>>>;
  readonly display: Display;
  readonly seconds: number;
  readonly clock?: Clock;
  readonly tieBreaks: readonly TieBreak[];
}

function stepsOfRound({ questions, paper }: Round, round: number, pace: Pace): Step[] {
  if (paper !== undefined) return [{ kind: 'totals', round }];
  const spots = questions.map((_, number) => ({ round, number }));
  const asking = (spot: Spot): Step => ({ kind: 'question', ...spot });
  const answering = (spot: Spot): Step => ({ kind: 'answer', ...spot });
  if (pace === 'question') return spots.flatMap((spot) => [asking(spot), answering(spot)]);
  return [...spots.map(asking), { kind: 'pens-down', round }, ...spots.map(answering), { kind: 'totals', round }];
}

/** Every step of a night. The last round has no leaderboard, which would give the podium away. */
export function stepsOf({ rounds, pace }: Setup): Step[] {
  const played = rounds.flatMap((each, round): Step[] => [
    { kind: 'round', round },
    ...stepsOfRound(each, round, pace),
    ...(round < rounds.length - 1 ? [{ kind: 'scores', round } as const] : []),
    ...(each.interval ? [{ kind: 'interval', round } as const] : []),
  ]);
  return [{ kind: 'welcome' }, ...played, { kind: 'tie' }, { kind: 'podium' }, { kind: 'hardest' }];
}

/** The index of the first step after the rounds. */
export const finaleOf = ({ steps }: Night): number => steps.length - 3;

/** Whether the result has been shown. */
export const isOver = (night: Night): boolean => night.at > finaleOf(night);

// The rules keep `at` among the steps, and every step's round among the rounds.
export const stepOf = ({ steps, at }: Night): Step => steps[at] as Step;
export const roundAt = ({ setup }: Night, round: number): Round => setup.rounds[round] as Round;
export const questionAt = (night: Night, { round, number }: Spot): Question =>
  roundAt(night, round).questions[number] as Question;

export const spotsIn = (night: Night, round: number): Spot[] =>
  roundAt(night, round).questions.map((_, number) => ({ round, number }));

export const isSameSpot = (one: Spot, other: Spot): boolean => one.round === other.round && one.number === other.number;

export const isStruck = ({ struck }: Night, spot: Spot): boolean => struck.some((other) => isSameSpot(other, spot));

/** The question on the screen, unless it is struck out. */
export function questionOn(night: Night): Question | undefined {
  const step = stepOf(night);
  return 'number' in step && !isStruck(night, step) ? questionAt(night, step) : undefined;
}

/** A round's questions, less those that are struck out. */
export const scoredSpotsIn = (night: Night, round: number): Spot[] =>
  spotsIn(night, round).filter((spot) => !isStruck(night, spot));

export const handsKey = ({ round, number }: Spot): string => `${round}/${number}`;

/** The hands that were counted for each of a question's options. */
export const handsAt = (night: Night, spot: Spot): number[] =>
  questionAt(night, spot).options.map((_, option) => night.hands[handsKey(spot)]?.[option] ?? 0);

/** Whether the room has been shown this question, or its answer. */
export const hasShown = ({ steps, reached }: Night, kind: 'question' | 'answer', spot: Spot): boolean =>
  steps.some((step, index) => index <= reached && step.kind === kind && isSameSpot(step, spot));

/** The milliseconds left on a countdown. A device's clock that is put back adds no time. */
export const timeLeft = ({ left, since }: Clock, now: number): number =>
  Math.max(0, left - Math.max(0, now - (since ?? now)));

export function progressOf(night: Night): Progress {
  const step = stepOf(night);
  const { title, rounds } = night.setup;
  return { title, step: step.kind, ...('round' in step && { round: step.round + 1 }), rounds: rounds.length };
}

export const questionsIn = (rounds: readonly Pick<Round, 'questions'>[]): Question[] =>
  rounds.flatMap(({ questions }) => questions);
