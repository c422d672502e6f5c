import type { Outcome } from '../../../../engine/outcome.ts';
import type { Progress } from '../../../../engine/rules.ts';
import { partyOutcome, partyScores, partyTurn } from './party.ts';
import type { Report } from './report.ts';
import type {
  ChallengeSetup,
  DailySetup,
  KidsSetup,
  PartySetup,
  PracticeSetup,
  Setup,
  SetupOf,
  SoloSetup,
} from './setup.ts';
import { isWon, soloOutcome, soloTurn } from './solo.ts';
import { type Answer, scoreOf, type Turn } from './turn.ts';

export interface Completion {
  readonly done: number;
  readonly of: number;
}

/** The rules in which one way to play a round differs from the others. */
export interface Mode<Own extends Setup = Setup> {
  /** Whether the device is handed over before each question. */
  readonly handsOver?: true;
  /** Whether its questions were chosen one by one, so that no other may stand in for any of them. */
  readonly hasNoSpares?: true;
  /** The next question. Undefined once the round is over. */
  turn(setup: Own, answers: readonly Answer[]): Turn | undefined;
  outcome(setup: Own, answers: readonly Answer[]): Outcome;
  /** How near the end is: by right answers where those end the round, and otherwise by questions answered. */
  completion(setup: Own, answers: readonly Answer[]): Completion;
  /** What the home screen is to say of it, besides its mode and the number of its question. */
  progress(setup: Own, answers: readonly Answer[]): Progress;
  /** How many questions a player is told to expect, leaving aside a tie-break. */
  length(setup: Own): number;
}

type InOrder = PracticeSetup | DailySetup | KidsSetup | ChallengeSetup;

function nextInOrder({ questions }: InOrder, answers: readonly Answer[]): Turn | undefined {
  const question = questions[answers.length];
  return question && { seat: 0, question };
}

const unranked = (answers: readonly Answer[], report: Report): Outcome => ({
  seats: [{ score: scoreOf(answers), place: 1 }],
  ranked: false,
  report,
});

const solo: Mode<SoloSetup> = {
  turn: soloTurn,
  outcome: soloOutcome,
  progress: (setup, answers) => ({
    isWon: isWon(setup, answers),
    ...(setup.pack ? { pack: setup.pack.name } : { level: Number(setup.level) }),
  }),
  completion: ({ toWin }, answers) => ({ done: scoreOf(answers), of: toWin }),
  length: ({ toWin, attempts }) => toWin + attempts - 1,
};

const party: Mode<PartySetup> = {
  handsOver: true,
  turn: partyTurn,
  outcome: partyOutcome,
  progress: (setup, answers) => ({
    scores: partyScores(setup, answers)
      .sort((a, b) => a.place - b.place)
      .map(({ score }) => score)
      .join('–'),
  }),
  completion: ({ each, hands }, answers) => ({
    done: Math.min(answers.length, each * hands.length),
    of: each * hands.length,
  }),
  length: ({ each }) => each,
};

const kids: Mode<KidsSetup> = {
  turn: (setup, answers) => (scoreOf(answers) === setup.stars ? undefined : nextInOrder(setup, answers)),
  outcome(_, answers) {
    const stars = scoreOf(answers);
    return { ...unranked(answers, { mode: 'kids', stars }), facts: { starsBySeat: [stars] } };
  },
  progress: (_, answers) => ({ right: scoreOf(answers) }),
  completion: ({ stars }, answers) => ({ done: scoreOf(answers), of: stars }),
  length: ({ stars, questions }) => Math.min(stars, questions.length),
};

/** What the modes share that ask a fixed list to its end. */
const fixedList: Omit<Mode<PracticeSetup | DailySetup | ChallengeSetup>, 'outcome'> = {
  hasNoSpares: true,
  turn: nextInOrder,
  progress: (_, answers) => ({ right: scoreOf(answers), asked: answers.length }),
  completion: ({ questions }, answers) => ({ done: answers.length, of: questions.length }),
  length: ({ questions }) => questions.length,
};

const practice: Mode<PracticeSetup> = {
  ...fixedList,
  outcome: (_, answers) => unranked(answers, { mode: 'practice', right: scoreOf(answers), asked: answers.length }),
};

const daily: Mode<DailySetup> = {
  ...fixedList,
  outcome: ({ day }, answers) => ({
    ...unranked(answers, { mode: 'daily', day, right: scoreOf(answers), asked: answers.length }),
    facts: { day },
  }),
};

const challenge: Mode<ChallengeSetup> = {
  ...fixedList,
  outcome: (_, answers) => unranked(answers, { mode: 'challenge', right: scoreOf(answers), asked: answers.length }),
};

const MODES: { readonly [Name in Setup['mode']]: Mode<SetupOf<Name>> } = {
  solo,
  party,
  kids,
  practice,
  daily,
  challenge,
};

/** The rules of a set-up's mode. Their methods must be given this same set-up. */
export const modeOf = (setup: Setup): Mode => MODES[setup.mode];
