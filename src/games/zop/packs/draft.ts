import { ok, type Result, refuse } from '../../../engine/result.ts';
import type { Passage } from '../../../sheets/account.ts';
import { t } from '../../../words/message.ts';
import {
  type Difficulty,
  EVERY_DIFFICULTY,
  MOST_OPTIONS,
  pointsAtOthers,
  type Question,
} from '../questions/question.ts';
import { TIE_BREAK } from '../questions/tie-break.ts';

/** A question as a file or the editor gives it, before it is known to be playable. */
export interface Draft extends Readonly<Partial<Record<Note, string>>> {
  readonly text: string;
  /** Empty ones are left out later, so that `answer` can count them. */
  readonly options: readonly string[];
  readonly answer: number;
  /** Its one option is its answer. Otherwise a lone option is a mistake. */
  readonly isOpen?: boolean;
  readonly keepOrder?: boolean;
  readonly needsMedia?: boolean;
  readonly mediaName?: string;
}

export const NOTES = ['category', 'difficulty', 'explanation', 'round', 'points'] as const;
export type Note = (typeof NOTES)[number];

export type Wording = Omit<Question, 'id'>;

/** What a line of text became. */
export type LineKind = 'question' | 'option' | 'answer' | 'note' | 'round' | 'skipped' | 'unused';

/** One of the lines of text that make a row. */
export interface Part extends Passage {
  kind: LineKind;
}

/** What a reader makes of one row of a file. A title or a heading has no draft. */
export interface Entry extends Passage {
  readonly draft?: Result<Draft>;
  /** Its words that are not in the draft. */
  readonly spare?: string;
  readonly parts?: readonly Part[];
}

export const LETTERS = 'ABCDEFGHIJ';
export const TRUE_FALSE: readonly string[] = ['True', 'False'];
export const NO_KEY = t('No right answer is given.');
export const SEVERAL_KEYS = t('It has more than one right answer.');
export const OUT_OF_ORDER = t('Its options are not lettered A, B, C, D in order.');
export const TOO_LONG = t('Part of it is over 5,000 characters long.');

export const MAX_LENGTH = 5000;
/** A control character, with the rest of a terminal's colour code if it begins one. */
const INVISIBLE = /(?![\t\n])[\p{Cc}\u200b\ufeff](?:\[[\d;]{1,20}m)?/gu;
const POINTS = /^([\d.,]{1,12}(?:e[-+]?\d\d?)?)(?: ?(?:points?|pts?|marks?|puntos?|punkte?))?$/i;
const ODD_SPACE = /[\u00a0\u2028\u2029]/g;

const tidy = (text = '') => text.replace(INVISIBLE, '').replace(ODD_SPACE, ' ').normalize().trim();
const oneLine = (text?: string) => tidy(text).replaceAll('\n', ' ');

export const difficultyOf = (text = ''): Difficulty | undefined =>
  EVERY_DIFFICULTY.find((name) => name === text.trim().toLowerCase());

/** “2”, “0,5”, “1½” or “3 points”. */
export function pointsOf(text = ''): number | undefined {
  const typed = text.trim().replace(/ ?½| 1\/2|^1\/2/, '.5');
  const [, figure] = POINTS.exec(typed.normalize('NFKC')) ?? [];
  // “1,000” and “1.000” mean different things in different countries.
  const points = /[.,]\d{3}$/.test(figure ?? '') ? Number.NaN : Number(figure?.replace(',', '.'));
  return points < 1e6 && Number(points.toFixed(2)) === points ? points : undefined;
}

/** Whether words that stand alone begin a round, as “Round 2: Music” and “Tie-break” do. */
export const isRoundTitle = (text: string): boolean =>
  /^(round \w|(ronda|ronde|runde|manche) \d)[^?]{0,80}$/i.test(text) || TIE_BREAK.exec(text)?.[0] === text;

/** The question ready to play, or the reason why it cannot be played. */
export function playable(draft: Draft): Result<Wording> {
  const parts = [draft.text, ...draft.options, draft.category, draft.explanation, draft.round];
  if (parts.some((part = '') => part.length > MAX_LENGTH)) return refuse(TOO_LONG);

  const text = tidy(draft.text);
  const slots = draft.options.map(oneLine);
  const options = slots.filter(Boolean);
  const right = slots[draft.answer];
  if (!text) return refuse(t('The question is empty.'));
  if (draft.isOpen && options.length === 0) return refuse(NO_KEY);
  if (options.length < 2 && !draft.isOpen) return refuse(t('It needs at least two options.'));
  if (options.length > MOST_OPTIONS)
    return refuse(t('It has {count} options, and six is the most.', { count: options.length }));
  if (right === undefined) return refuse(NO_KEY);
  if (right === '') return refuse(t('The option marked as right is empty.'));
  if (new Set(options).size < options.length) return refuse(t('Two of its options are the same.'));

  const difficulty = difficultyOf(draft.difficulty);
  const round = oneLine(draft.round);
  const points = pointsOf(draft.points);
  const category = oneLine(draft.category);
  const explanation = tidy(draft.explanation);
  return ok({
    text,
    options,
    answer: options.indexOf(right),
    ...(difficulty && { difficulty }),
    ...(category && { category }),
    ...(explanation && { explanation }),
    ...(round && { round }),
    ...(points !== undefined && { points }),
    ...(draft.keepOrder && { keepOrder: true }),
    ...(draft.needsMedia && { needsMedia: true, ...(draft.mediaName && { mediaName: oneLine(draft.mediaName) }) }),
  });
}

const NAMES_A_PLACE = /\b[a-f1-6]\b/i;

/**
 * Puts a right answer that is given apart among the wrong ones. Options that point at others are never shuffled, so
 * “All of the above” goes below those that it speaks of, and a plain answer beside it does not always come first.
 */
export function amongWrong(right: string, wrong: readonly string[], place = 0): Pick<Draft, 'options' | 'answer'> {
  const at = (answer: number) => ({ options: wrong.toSpliced(answer, 0, right), answer });
  const belowPlain = wrong.findLastIndex((option) => option && !pointsAtOthers(option)) + 1;
  if (pointsAtOthers(right)) return at(belowPlain);
  // A letter or a number names a place in the file's order, which must then stand.
  const mayMove =
    wrong.some(pointsAtOthers) && !wrong.some((option) => pointsAtOthers(option) && NAMES_A_PLACE.test(option));
  return at(mayMove ? [right, ...wrong].join('').length % (belowPlain + 1) : place);
}

const loosely = (text: string) => tidy(text).toLowerCase().replace(/\s+/g, ' ').replace(/[‘’]/g, "'");

/** The index of the option that is written out, if just one is: letter for letter, or else in any case and spacing. */
export function indexOfText(options: readonly string[], text: string): number | undefined {
  const exact = options.indexOf(text);
  if (text && exact >= 0) return exact;
  const loose = options.map(loosely);
  const sought = loosely(text);
  const index = loose.indexOf(sought);
  return sought && index >= 0 && index === loose.lastIndexOf(sought) ? index : undefined;
}

/** Categories, or rounds, that differ only in case are one. `spellings` gathers the first of each. */
export function withFirstSpellings<T extends Wording>(question: T, spellings: Map<string, string>): T {
  const alike = { ...question };
  for (const field of ['category', 'round'] as const) {
    const name = question[field];
    const key = `${field}/${name?.toLowerCase()}`;
    if (name && !spellings.has(key)) spellings.set(key, name);
    if (name) alike[field] = spellings.get(key);
  }
  return alike;
}

/** What an entry’s `line` counts. */
export type Unit = 'line' | 'row' | 'question';

/** “Line 7”, or “Round two, row 7”. */
export const placeOf = ({ line, sheet }: Pick<Entry, 'line' | 'sheet'>, unit: Unit): string =>
  sheet
    ? t('{sheet}, {unit, select, line {line} row {row} other {question}} {line}', { sheet, unit, line })
    : t('{unit, select, line {Line} row {Row} other {Question}} {line}', { unit, line });
