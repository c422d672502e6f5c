import { listed } from '../../../../words/lists.ts';
import { t } from '../../../../words/message.ts';
import { nameAt } from '../../../../words/seats.ts';
import { levelName } from '../../words/names.ts';
import { isTieBreak, partyScores } from '../core/party.ts';
import { questionNumber, type State } from '../core/round.ts';
import type {
  ChallengeSetup,
  DailySetup,
  KidsSetup,
  PartySetup,
  PracticeSetup,
  Setup,
  SetupOf,
  SoloSetup,
} from '../core/setup.ts';
import { attemptsLeft, isWon } from '../core/solo.ts';
import { isRight, scoreOf } from '../core/turn.ts';
import { soloTitle } from './report.ts';

/** What is said of a round, where that depends on its mode. */
export interface ModeWords<Own extends Setup = Setup> {
  /** What is being played: "Level 2", "Party", or a pack's name. */
  title(setup: Own): string;
  /** "question 8", "question 2 of 5" or "tie-break". */
  position(state: State<Own>): string;
  /** "Score 6, 3 attempts left." */
  score(state: State<Own>): string;
  /** How a finished round went, in a few words. */
  headline(state: State<Own>): string;
}

const solo: ModeWords<SoloSetup> = {
  title: ({ level, pack }) => (level ? levelName(level) : String(pack?.name)),
  position: (state) => t('question {questionNumber}', { questionNumber: questionNumber(state) }),
  score: ({ setup, answers }) =>
    t('Score {score}, {attemptsLeft, plural, one {# attempt} other {# attempts}} left.', {
      score: scoreOf(answers),
      attemptsLeft: attemptsLeft(setup, answers),
    }),
  headline({ setup, answers }) {
    if (!isWon(setup, answers)) return t('Out of attempts');
    return answers.every(isRight)
      ? t('A perfect run of {soloTitle}!', { soloTitle: soloTitle(setup) })
      : t('You cleared {soloTitle}!', { soloTitle: soloTitle(setup) });
  },
};

const party: ModeWords<PartySetup> = {
  title: () => t('Party'),
  position(state) {
    const { setup } = state;
    const number = questionNumber(state);
    return isTieBreak(setup, number)
      ? t('tie-break')
      : t('question {number} of {each}', { number: Math.ceil(number / setup.hands.length), each: setup.each });
  },
  score({ setup, answers, players }) {
    const scores = partyScores(setup, answers).map(({ seat, score }) => `${nameAt(players, seat)} ${score}`);
    return `${scores.join(', ')}.`;
  },
  headline({ setup, answers, players }) {
    const winners = partyScores(setup, answers).filter(({ place }) => place === 1);
    const names = listed(winners.map(({ seat }) => nameAt(players, seat)));
    return t('{count, plural, one {{names} wins!} other {{names} share the win!}}', { count: winners.length, names });
  },
};

const kids: ModeWords<KidsSetup> = {
  title: () => t('Kids'),
  position: (state) => t('question {questionNumber}', { questionNumber: questionNumber(state) }),
  score: ({ setup, answers }) =>
    t('{score} of {stars, plural, one {# star} other {# stars}}.', { score: scoreOf(answers), stars: setup.stars }),
  headline: ({ players }) => t('Well done, {name}!', { name: nameAt(players, 0) }),
};

const fixedList: Pick<ModeWords<PracticeSetup | DailySetup | ChallengeSetup>, 'position' | 'score'> = {
  position: (state) =>
    t('question {questionNumber} of {count}', {
      questionNumber: questionNumber(state),
      count: state.setup.questions.length,
    }),
  score: ({ answers }) => t('Score {score}.', { score: scoreOf(answers) }),
};

const practice: ModeWords<PracticeSetup> = {
  ...fixedList,
  title: () => t('Practice'),
  headline: () => t('Practice done'),
};

const outOf = ({ answers }: State) => t('{score} out of {count}', { score: scoreOf(answers), count: answers.length });

const daily: ModeWords<DailySetup> = {
  ...fixedList,
  title: () => t('Five questions'),
  headline: outOf,
};

const challenge: ModeWords<ChallengeSetup> = {
  ...fixedList,
  title: () => t('Challenge'),
  headline: outOf,
};

const WORDS: { readonly [Name in Setup['mode']]: ModeWords<SetupOf<Name>> } = {
  solo,
  party,
  kids,
  practice,
  daily,
  challenge,
};

/** The words of a set-up's mode. Their methods must be given the round that has this set-up. */
export const wordsFor = (setup: Setup): ModeWords => WORDS[setup.mode];
