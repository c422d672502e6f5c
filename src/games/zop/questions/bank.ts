import { refuse } from '../../../engine/result.ts';
import { LANGUAGE } from '../../../words/language.ts';
import { t } from '../../../words/message.ts';
import { type Difficulty, EVERY_DIFFICULTY, isPlain, type Question } from './question.ts';
import type { NumberQuestion } from './tie-break.ts';
import { questionFrom, type Written } from './written.ts';

// The build gives each of these files in the language of the app. What does not carry over into it stays English.

const FILES: Record<Difficulty, () => Promise<{ default: Written[] }>> = {
  kids: () => import('./kids.json'),
  novice: () => import('./novice.json'),
  easy: () => import('./easy.json'),
  medium: () => import('./medium.json'),
  hard: () => import('./hard.json'),
  expert: () => import('./expert.json'),
  zop: () => import('./zop.json'),
};

/** What to say if loading a file of questions, or a pack, fails. */
export const NOT_LOADED = refuse(t('The questions could not be loaded.'));

/** `reword` is for the library, whose caller names the language. */
export async function loadQuestions(
  difficulties: readonly Difficulty[],
  reword = (written: Written): Written => written,
): Promise<Question[]> {
  const load = async (difficulty: Difficulty) =>
    (await FILES[difficulty]()).default.map((written) => questionFrom(reword(written), difficulty));
  return (await Promise.all(difficulties.map(load))).flat();
}

export const isInAppLanguage = ({ language = 'en' }: Question): boolean => language === LANGUAGE;

/** Questions of every kind that can be dealt. Only the files of these difficulties are loaded. */
export const questionsOf = async (difficulties: readonly Difficulty[]): Promise<Question[]> =>
  (await loadQuestions(difficulties)).filter(isInAppLanguage);

/** Questions that have left the bank. No round is dealt from them, but an old day or a player's practice may name one. */
export async function retiredQuestions(): Promise<Question[]> {
  const { default: retired } = await import('./retired.json');
  return retired.map(({ difficulty, ...written }) => questionFrom(written, difficulty as Difficulty));
}

/** Zop's own tie-breaks: numbers that anyone can guess at, and few know exactly. */
export const builtInTieBreaks = async (): Promise<NumberQuestion[]> => (await import('./tie-breaks.json')).default;

/** Each question that an old day, a link or a player's practice can name, retired or not, in whichever language it has. */
export async function questionsById(
  difficulties: readonly Difficulty[] = EVERY_DIFFICULTY,
): Promise<Map<string, Question>> {
  const all = (await Promise.all([loadQuestions(difficulties), retiredQuestions()])).flat();
  return new Map(all.map((question) => [question.id, question]));
}

/** Text alone, with four options. */
export const isFourWay = (question: Question): boolean => isPlain(question) && question.options.length === 4;
