import type { Described, Progress } from '../../../../engine/rules.ts';
import { t } from '../../../../words/message.ts';

// These words are kept apart from the rules, so that the home screen need not load those.

function wordUnfinished({ mode, question = 1, right = 0 }: Progress): string {
  if (mode === 'party') return t('Resume the party');
  if (mode === 'kids')
    return t('Resume Kids at {stars, plural, one {# star} other {# stars}}', { stars: Number(right) });
  return mode === 'practice' ? t('Resume practice') : t('Resume at question {question}', { question });
}

function wordFinished({ mode, isWon = false, pack, level = 1, scores = '', right = 0, asked = 0 }: Progress): string {
  switch (mode) {
    case 'solo':
      return pack
        ? t('Last round: {isWon, select, true {won} other {lost}} “{pack}”', { isWon, pack })
        : t('Last round: {isWon, select, true {won} other {lost}} level {level}', { isWon, level });
    case 'party':
      return t('Last party: {scores}', { scores });
    case 'kids':
      return t('Last round: {stars, plural, one {# star} other {# stars}}', { stars: Number(right) });
    case 'practice':
      return t('Last practice: {right} of {asked}', { right, asked });
    default:
      return t('{right} out of {asked}', { right, asked });
  }
}

const wordProgress = (progress: Progress) => (progress.question ? wordUnfinished(progress) : wordFinished(progress));

export const ROUND: Described = { id: 'zop', name: t('Zop'), wordProgress };
export const DAILY_FIVE: Described = { id: 'zop-daily', name: t('Five questions'), wordProgress };
