import { listed, ordinal } from '../../../../words/lists.ts';
import { t } from '../../../../words/message.ts';
import { nameAt, namesOf } from '../../../../words/seats.ts';
import { categoryName } from '../../words/names.ts';
import type { RoomScore } from '../core/hardest.ts';
import {
  isStruck,
  type Night,
  questionAt,
  questionsIn,
  type Round,
  roundAt,
  type Spot,
  type Step,
  stepOf,
} from '../core/night.ts';
import { reportOf } from '../core/report.ts';
import { hasScore, pointsFor, sheetOf, worthOf } from '../core/scores.ts';
import { PODIUM, type Standing, ties } from '../core/standings.ts';
import { secondsAllowed, stepOn, tieBreakOf } from '../core/stepping.ts';
import { NIGHT } from './named.ts';
import { minutesText, numberText, pointsText } from './numbers.ts';

// A night's headings, labels and warnings, for the screen and for paper.

export const NAME: string = NIGHT.name;

export const ANY_CATEGORY: string = t('General knowledge');

export const titleOf = ({ setup }: Night): string => setup.title || NAME;

/** "Around the world", or "Round 2" for one with no name. A pack may have numbered its rounds itself. */
export function roundName({ name, category }: Round, index: number): string {
  if (category !== undefined) return category ? categoryName(category) : ANY_CATEGORY;
  return /^\d*$/.test(name) ? t('Round {number}', { number: name || index + 1 }) : name;
}

/** "Round 2 · Around the world". */
export function roundTitle(round: Round, index: number): string {
  const name = roundName(round, index);
  const [word = ''] = t('Round {number}', { number: '' }).toLowerCase().split(' ');
  const saysRound =
    round.category === undefined && [word, 'round'].includes(name.toLowerCase().replace(/\P{L}.*/u, ''));
  return saysRound ? name : `${t('Round {number}', { number: index + 1 })} · ${name}`;
}

/** "3 rounds · 30 questions". */
export const sizeOf = (rounds: readonly Round[]): string =>
  t('{rounds, plural, one {# round} other {# rounds}} · {questions, plural, one {# question} other {# questions}}', {
    rounds: rounds.length,
    questions: questionsIn(rounds).length,
  });

function questionNote(night: Night, spot: Spot): string {
  const worth = isStruck(night, spot) ? t('struck out') : pointsText(pointsFor(questionAt(night, spot)));
  return t('Question {number} of {count} · {worth}', {
    number: spot.number + 1,
    count: roundAt(night, spot.round).questions.length,
    worth,
  });
}

/** The words at the top of the screen, on the left and on the right. */
export function headingOf(night: Night): [title: string, note: string] {
  const step = stepOf(night);
  const { rounds } = night.setup;
  const inRound = (round: number) => roundTitle(roundAt(night, round), round);
  const count = rounds.length;
  switch (step.kind) {
    case 'welcome':
      return [NAME, sizeOf(rounds)];
    case 'round':
      return [titleOf(night), count > 1 ? t('Round {round} of {count}', { round: step.round + 1, count }) : ''];
    case 'question':
    case 'answer':
      return [inRound(step.round), questionNote(night, step)];
    case 'pens-down':
      return [inRound(step.round), ''];
    case 'totals':
      return [inRound(step.round), t('Out of {written}', { written: numberText(worthOf(night, step.round)) })];
    case 'scores':
    case 'interval':
      return [titleOf(night), count > 1 ? t('After round {round} of {count}', { round: step.round + 1, count }) : ''];
    case 'tie':
      return [titleOf(night), t('A tie')];
    case 'podium':
      return [titleOf(night), t('Final result')];
    case 'hardest':
      return [titleOf(night), t('Hardest questions')];
  }
}

const LABEL_OF_STEP_TO: Record<Step['kind'], string> = {
  welcome: '',
  round: t('Next round'),
  question: t('Next question'),
  'pens-down': t('Pens down'),
  answer: t('Show answer'),
  totals: t('Take totals'),
  scores: t('Show scores'),
  tie: t('Show result'),
  interval: t('Interval'),
  podium: t('Show result'),
  hardest: t('Hardest questions'),
};

const SLIDE_NAMES: Partial<Record<Step['kind'], string>> = {
  'pens-down': t('Swap sheets. The answers are next.'),
  totals: t('The round’s totals'),
  scores: t('Leaderboard'),
  tie: t('Final result'),
  podium: t('Final result'),
  hardest: t('What the room found hardest'),
};

/** A slide in a few words, for the host's notes on what is coming. */
export function slideName(night: Night): string {
  const step = stepOf(night);
  if (step.kind === 'round') return roundTitle(roundAt(night, step.round), step.round);
  if (step.kind === 'interval') return `${t('Interval')} · ${minutesText(secondsAllowed(night) / 60)}`;
  return SLIDE_NAMES[step.kind] ?? headingOf(night)[1];
}

/** What the host should hear before stepping on from the totals. Empty if every team has one. */
export function blankTotalsWarning(night: Night): string {
  const step = stepOf(night);
  const blank = step.kind === 'totals' ? night.teams.filter((team) => !hasScore(night, team, step.round)) : [];
  if (blank.length === 0) return '';
  return t('No total for {names}. Type it, or step on again to count it as 0.', { names: namesOf(blank) });
}

/** A typed total does not say who had a struck question right, so only the host can take it off. Empty if none was typed. */
export function typedTotalsWarning(night: Night, round: number): string {
  const typed = night.teams.filter((team) => sheetOf(team, round).rest);
  if (typed.length === 0) return '';
  return t('The totals typed for {names} still stand. If they scored on this question, correct them under Scores.', {
    names: namesOf(typed),
  });
}

/** The label of the button that steps on. Empty at the end. */
export function nextLabel(night: Night): string {
  if (tieBreakOf(night)?.isRevealed === false) return LABEL_OF_STEP_TO.answer;
  if (night.covered > 0) return t('Uncover more');
  const next = stepOn(night, 0);
  if (!next.ok) return '';
  const from = stepOf(night).kind;
  const to = stepOf(next.value).kind;
  if (from === 'welcome') return t('Begin');
  if (from === 'round' && to === 'question') return t('First question');
  if (from === 'answer' && to === 'answer') return t('Next answer');
  return from === 'tie' && ties(night).length > 0 ? t('Leave it a tie') : LABEL_OF_STEP_TO[to];
}

/** "For 1st place: Foxes and Owls". */
export function tieLine(group: readonly Standing[]): string {
  const place = ordinal((group[0] as Standing).place);
  return group.length > 2 * PODIUM
    ? t('{count} are level in {place} place', { count: group.length, place })
    : t('For {place} place: {names}', { place, names: listed(group.map(({ team }) => team.name)) });
}

/** "3 of 28 had it right". */
export const roomScoreText = ({ right, of }: RoomScore): string =>
  t('{right} of {count} had it right', { right, count: of });

/** The podium's heading. It suits a team or a pupil, and takes names from the seats, which follow a rename. */
export function verdictOf(night: Night): string {
  const names = reportOf(night).winners.map((seat) => nameAt(night.players, seat));
  if (names.length === 1) return t('Victory for {name}!', { name: listed(names) });
  return names.length > PODIUM
    ? t('{count} share the win!', { count: names.length })
    : t('{list} share the win!', { list: listed(names) });
}
