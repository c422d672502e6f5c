import { ok, type Result, refuse } from '../../../../engine/result.ts';
import type { Leaving } from '../../../../engine/rules.ts';
import { dayInWords } from '../../../../words/dates.ts';
import { alternatives, sentences } from '../../../../words/lists.ts';
import { t } from '../../../../words/message.ts';
import { LEVEL_NUMBERS, type NumberedLevel } from '../../questions/levels.ts';
import { isTrueOrFalse, letterOf, OPTION_LETTERS, type Question } from '../../questions/question.ts';
import { modeOf } from '../core/modes.ts';
import type { Revision } from '../core/revision.ts';
import { answerShowing, type Move, type State } from '../core/round.ts';
import type { DailySetup, KidsSetup, PartySetup, Setup, SoloSetup } from '../core/setup.ts';
import { isWon } from '../core/solo.ts';
import { type Answer, isRight, scoreOf, type Turn } from '../core/turn.ts';
import { wordsFor } from './modes.ts';

export const titleOf = (setup: Setup): string => wordsFor(setup).title(setup);

/** "Level 2 · question 8". */
export const whereWeAre = (state: State): string =>
  `${titleOf(state.setup)} · ${wordsFor(state.setup).position(state)}`;

/** What a round will be, said before it starts. */
export function termsOf(setup: SoloSetup | KidsSetup | PartySetup, wanted: number): string {
  if (setup.mode === 'kids') return t('Collect {stars, plural, one {# star} other {# stars}}.', { stars: setup.stars });
  if (setup.mode === 'solo')
    return t('Get {toWin} right before {attempts} wrong.', { toWin: setup.toWin, attempts: setup.attempts });
  const { each, hands } = setup;
  if (hands.every(({ questions }) => questions.length > each))
    return t('{each, plural, one {# question} other {# questions}} each, then a tie-break if it is needed.', { each });
  return each < wanted
    ? t('There is only enough for {each, plural, one {# question} other {# questions}} each. A tie shares the win.', {
        each,
      })
    : t('{each, plural, one {# question} other {# questions}} each. A tie shares the win.', { each });
}

export const verdictOn = (answer: Answer): string => (isRight(answer) ? t('Right!') : t('Not this time.'));

export const rightAnswer = ({ options, answer }: Question): string =>
  t('The answer is {letter}: {option}.', { letter: letterOf(answer), option: String(options[answer]) });

export const scoreLine = (state: State): string => wordsFor(state.setup).score(state);

export const headline = (state: State): string => wordsFor(state.setup).headline(state);

/** The level that a win leads on to, if there is one. */
export const nextLevel = (setup: SoloSetup, answers: readonly Answer[]): NumberedLevel | undefined =>
  setup.level && isWon(setup, answers) ? LEVEL_NUMBERS.at(setup.level) : undefined;

export const SECOND_TRY = t('Not that one. Try again!');

/** What a screen reader is told of the latest try. Empty while a question waits for its first. */
export function announcement(state: State): string {
  const answer = answerShowing(state);
  if (!answer) return state.turn?.missed === undefined ? '' : SECOND_TRY;
  const ending = !state.turn && headline(state);
  const parts = [
    verdictOn(answer),
    rightAnswer(answer.question),
    answer.question.explanation,
    scoreLine(state),
    ending,
  ];
  return parts.filter(Boolean).join(' ');
}

/** What is read aloud. For a question, the first line is its text, and each of the others an option. */
export function spokenLines(turn: Turn | Answer): string[] {
  const { question, missed } = turn;
  const { text, options, answer, difficulty, explanation = '' } = question;
  if ('chosen' in turn)
    return [
      sentences(
        verdictOn(turn),
        !isRight(turn) && t('It is {answer}.', { answer: String(options[answer]) }),
        explanation,
      ),
    ];
  // The round may have been left at this point, and the question forgotten.
  if (missed !== undefined) return [`${SECOND_TRY} ${text}`];
  // A child goes by the option that lights up, and letters would only be more to take in.
  const isLettered = difficulty !== 'kids' && !isTrueOrFalse(question);
  return [text, ...options.map((option, index) => (isLettered ? `${letterOf(index)}: ${option}` : option))];
}

/** A day's result as ticks and crosses, which gives no question away. */
export function sharedResult({ day }: DailySetup, answers: readonly Answer[]): string {
  const marks = answers.map((answer) => (isRight(answer) ? '✅' : '❌')).join('');
  return [
    t('Zop’s five questions, {day}', { day: dayInWords(day, { dateStyle: 'long' }) }),
    `${marks} ${scoreOf(answers)}/${answers.length}`,
  ].join('\n');
}

/** The option that a typed letter stands for, in either case. */
export function parseAnswer(typed: string, { options }: Question): Result<number> {
  const letters = OPTION_LETTERS.slice(0, options.length);
  const option = letters.indexOf(typed.trim().toUpperCase());
  return option < 0 ? refuse(t('Answer with {letters}.', { letters: alternatives(letters) })) : ok(option);
}

const lengthOf = (setup: Setup) => modeOf(setup).length(setup);

/** What the players are told of a revision that took `before` to `after`. Empty if they would notice nothing. */
export function revisionNews(before: Setup, after: Setup, { corrected }: Revision): string {
  const news = [
    corrected.length > 0 && t('The pack has been edited. The questions to come are up to date.'),
    lengthOf(after) < lengthOf(before) && t('This round is now shorter, as a question has been hidden or deleted.'),
  ];
  return news.filter(Boolean).join(' ');
}

/** Abandoning a round of Kids would throw away its stars, so it ends where it stands. */
export function leaving({ setup, answers }: State): Leaving<Move> | undefined {
  if (setup.mode !== 'kids' || scoreOf(answers) === 0) return undefined;
  const dropped = setup.questions.map(({ id }) => id);
  return {
    warning: t('The unfinished round will end. Its stars are kept.'),
    ways: [[t('Start over'), { type: 'revise', corrected: [], dropped }]],
  };
}
