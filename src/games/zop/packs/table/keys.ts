import { ok, type Result, refuse } from '../../../../engine/result.ts';
import { excerpt } from '../../../../sheets/account.ts';
import { cellAt, mostly, type Row } from '../../../../sheets/sheet.ts';
import { t } from '../../../../words/message.ts';
import { amongWrong, type Draft, indexOfText, LETTERS, SEVERAL_KEYS, TRUE_FALSE } from '../draft.ts';
import { isExport } from '../export.ts';
import { type Headings, OPTION } from './headings.ts';
import { type List, lettered, listIn, unlabelled, unmarked } from './options.ts';
import { isNumbered, type Key, type Reading } from './reading.ts';

/** A reading, with what the rest of its table adds to it. */
export interface Layout extends Reading {
  /** If one column lists the options. */
  readonly list?: List;
  /** The options' headings, which an answer may name. */
  readonly labels?: readonly string[];
  /** The file writes each option's letter or number before it. */
  readonly areLabelled?: boolean;
  /** It is this app's own export, so nothing in it needs tidying. */
  readonly isVerbatim?: boolean;
  readonly noKey?: string;
}

export function layoutOf({ rows, headings }: { rows: readonly Row[]; headings: Headings }, reading: Reading): Layout {
  const [only, another] = reading.options;
  const found = only !== undefined && another === undefined ? listIn(rows.map((row) => cellAt(row, only))) : undefined;
  // One wrong answer, such as “1,000” or “Paris, Texas”, is no list.
  const list = reading.key === 'beside' && found?.usual === 2 ? undefined : found;
  const labels = another === undefined ? [] : reading.options.map((column) => headings.cells[column] ?? '');
  const isVerbatim = isExport(headings.cells);
  const firsts = rows.map((row) => cellAt(row, only)).filter(Boolean);
  const areLabelled = mostly(firsts, (cell) => /^[^\p{L}\d]{0,5}[a1] ?[^\p{L}\d\s]/iu.test(cell));
  return { ...reading, list, labels, isVerbatim, areLabelled: areLabelled && !isVerbatim };
}

type Choices = Pick<Draft, 'text' | 'options' | 'answer' | 'isOpen'>;

const LETTER = new RegExp(`^(?:(?:${OPTION})[ _]?)?[([]?([a-j])(?:(?:[.):\\]]| [-–] | \\()\\s*(.*))?$`, 'is');
const NUMBER = new RegExp(`^(?:(${OPTION})[ _]?)?\\(?(\\d)(?:[.,]0*|(?:\\)|\\. )\\s*(.*))?$`, 'is');
/** “A, C”, “1;3” and “ABD”, but not 1.5. */
const SEVERAL = /^[a-j\d](?: ?(?:[,;&/|+]|and| ) ?[a-j\d]){1,9}$/i;
const isSeveral = (cell: string) => SEVERAL.test(cell) || /^(?=..)A?B?C?D?E?F?$/.test(cell);
const ROMAN = /^\(?(ii|iii|iv)\)?$/;

const OTHER_PAIRS =
  'Yes/No Wahr/Falsch Richtig/Falsch Ja/Nein Vrai/Faux Oui/Non Verdadero/Falso Sí/No Verdadeiro/Falso Vero/Falso Да/Нет';
const PAIRS = [TRUE_FALSE, ...OTHER_PAIRS.split(' ').map((pair) => pair.split('/'))];
/** The words of PAIRS in small letters. One that two languages share is taken as the first's. */
const PAIR_OF = new Map(PAIRS.toReversed().flatMap((pair) => pair.map((word) => [word.toLowerCase(), pair] as const)));

export const looksLikeKey = (cell: string): boolean => /^[a-j0-6]$/i.test(cell) || isSeveral(cell);

/** East Asian keyboards type full-width letters and digits. */
const halfWidth = (cell: string) => cell.replace(/^[！-～]/, (first) => first.normalize('NFKC'));

const agrees = (options: readonly string[], index: number, rest?: string) =>
  !rest || [rest, rest.replace(/\)$/, '')].some((text) => indexOfText(options, text) === index);

function byLetter(cell: string, options: readonly string[], labels: readonly string[] = []): number | undefined {
  if (labels.includes(cell) && !/^\d+$/.test(cell) && labels.indexOf(cell) === labels.lastIndexOf(cell))
    return labels.indexOf(cell);
  const [, letter, rest] = LETTER.exec(halfWidth(cell)) ?? [];
  const index = letter ? LETTERS.indexOf(letter.toUpperCase()) : undefined;
  return index !== undefined && agrees(options, index, rest) ? index : undefined;
}

function byNumber(cell: string, options: readonly string[], first: number): number | undefined {
  const [, word, digit, rest] = NUMBER.exec(halfWidth(cell)) ?? [];
  const index = Number(digit) - first;
  return digit && !(word && first === 0) && agrees(options, index, rest) ? index : undefined;
}

/** “T” and “F” stand for their words. */
const spelledOut = (cell: string) => TRUE_FALSE.find((word) => word[0] === cell.toUpperCase()) ?? cell;

function pointedAt(key: Key, cell: string, options: readonly string[], { labels }: Layout): number | undefined {
  if (key === 'text') return indexOfText(options, cell) ?? indexOfText(options, spelledOut(cell));
  const index = key === 'letter' ? byLetter(cell, options, labels) : byNumber(cell, options, key === 'from-1' ? 1 : 0);
  return index !== undefined && options[index] ? index : undefined;
}

/** A statement with the answer “true” needs no options. Among open questions, though, “F” may be fluorine. */
function impliedPair(cell: string, { key, options }: Layout): Pick<Choices, 'options' | 'answer'> | undefined {
  const isAllPairs = key === 'text' && options.length === 0;
  const word = key === 'open' ? cell : (isAllPairs && { 1: 'True', 0: 'False' }[cell]) || spelledOut(cell);
  const pair = PAIR_OF.get(word.toLowerCase());
  if (!pair || (key === 'open' && pair !== TRUE_FALSE)) return undefined;
  return { options: pair, answer: indexOfText(pair, word) as number };
}

/** A row's question, its answer cell, and its options, wherever they stand. */
function partsOf(row: Row, layout: Layout): { text: string; cell: string; options: readonly string[] } {
  const text = cellAt(row, layout.question);
  const cell = cellAt(row, layout.answer);
  if (layout.key === 'open') return { text, cell, options: [] };
  const written = layout.options.map((column) => cellAt(row, column));
  const inQuestion = written.some(Boolean) || !/\b[aA][).:、．）]/.test(text) ? undefined : lettered(text);
  if (inQuestion?.before) return { text: inQuestion.before, cell, options: inQuestion.options };
  const listed = layout.list?.split(cellAt(row, layout.options[0])) ?? [];
  const options = listed.length > 0 ? listed : written;
  return { text, cell, options: layout.areLabelled && layout.key !== 'marked' ? unlabelled(options) : options };
}

const marksIn = (options: readonly string[]) => options.flatMap((option, at) => (unmarked(option) ? at : []));

/** The right answer, if the row gives one in just the way that the reading says. */
export function strictAnswer(row: Row, layout: Layout): string | undefined {
  const { cell, options } = partsOf(row, layout);
  if (layout.key === 'marked') {
    const [mark, another] = marksIn(options);
    return mark === undefined || another !== undefined ? undefined : unmarked(options[mark] as string);
  }
  if (cell === '') return undefined;
  if (!options.some(Boolean)) {
    const pair = layout.key === 'text' && layout.options.length === 0 ? impliedPair(cell, layout) : undefined;
    return pair?.options[pair.answer];
  }
  if (layout.key !== 'beside') return options[pointedAt(layout.key, cell, options, layout) ?? -1];
  const isLikeOptions = options.some((option) => (/\d/.test(cell) ? /^\d+$/ : /^[a-z]$/i).test(option));
  const isPointer = looksLikeKey(cell) || (byLetter(cell, options) ?? byNumber(cell, options, 1)) !== undefined;
  return (isPointer && !isLikeOptions) || indexOfText(options, cell) !== undefined ? undefined : cell;
}

function byMark(text: string, options: readonly string[], { areLabelled }: Layout): Result<Choices> {
  const [answer, another] = marksIn(options);
  if (answer === undefined) return refuse(t('None of its options is marked as right.'));
  if (another !== undefined) return refuse(SEVERAL_KEYS);
  const bare = options.map((option) => unmarked(option) ?? option);
  return ok({ text, options: areLabelled ? unlabelled(bare) : bare, answer });
}

function besideWrong(text: string, right: string, wrong: readonly string[], layout: Layout): Result<Choices> {
  const filled = wrong.filter(Boolean);
  if (filled.length === 1 && TRUE_FALSE.every((word) => word === right || word === filled[0]))
    return ok({ text, options: TRUE_FALSE, answer: TRUE_FALSE.indexOf(right) });
  // A list of the right answers, parted as the wrong ones are.
  if (layout.list && !layout.list.usual && layout.list.split(right).length > 1) return refuse(SEVERAL_KEYS);
  const place = layout.list ? 0 : layout.options.filter((column) => column < layout.answer).length;
  return ok({ text, ...amongWrong(right, wrong, place) });
}

/** People are not consistent: a row may spell out its answer, or give a letter, where the others do not. */
function byOtherKey(cell: string, options: readonly string[], layout: Layout): Result<number> {
  const written = pointedAt('text', cell, options, layout);
  const letter = pointedAt('letter', cell, options, layout);
  const places = [letter, pointedAt('from-1', cell, options, layout), pointedAt('from-0', cell, options, layout)];
  const quoted = excerpt(cell);
  // A digit that is no option's number can only be the option itself.
  const rivals = places.filter((place) => place !== undefined && place !== written);
  if (written !== undefined && rivals.length === 0) return ok(written);
  if (written !== undefined)
    return refuse(t('Its answer, “{quoted}”, could be the option itself or the place of another.', { quoted }));
  if (letter !== undefined) return ok(letter);
  if (rivals.length > 0)
    return refuse(t('Its answer, “{quoted}”, is not given in the same way as the other answers.', { quoted }));
  const parts = cell.split(/[,;|/]/, 10).map((part) => indexOfText(options, part.trim()));
  const isList = isSeveral(cell) || /^\w+( \/ \w+)+$/.test(cell) || (parts.length > 1 && !parts.includes(undefined));
  return refuse(isList ? SEVERAL_KEYS : t('Its answer, “{quoted}”, is not one of its options.', { quoted }));
}

/** A row’s question, its options and the right one among them. */
export function choicesOf(row: Row, layout: Layout): Result<Choices> {
  const { text, cell, options } = partsOf(row, layout);
  const { key, list, isVerbatim } = layout;
  if (options.length > (list?.usual ?? options.length))
    return refuse(t('It lists more options than the others do, so one of them may hold a comma.'));
  if (key === 'marked') return byMark(text, options, layout);
  if (key === 'first') return ok({ text, options, answer: 0 });
  if (cell === '') return refuse(layout.noKey ?? t('Its answer column is empty.'));
  if (!options.some(Boolean)) {
    const pair = isVerbatim ? undefined : impliedPair(cell, layout);
    if (pair) return ok({ text, ...pair });
    const isPointer = (key === 'letter' || isNumbered(layout)) && (looksLikeKey(cell) || ROMAN.test(cell));
    // Where letters pick the options, “How many legs has a bee?” may well be answered with 6.
    const isFigure = key === 'letter' && /^\d$/.test(cell) && text.endsWith('?');
    if (isPointer && !isFigure && !isVerbatim) return refuse(t('It has no options to choose from.'));
    return ok({ text, options: [cell], answer: 0, isOpen: true });
  }
  if (key === 'beside' && !options.includes(cell)) return besideWrong(text, cell, options, layout);
  const pointed = pointedAt(key === 'beside' ? 'text' : key, cell, options, layout);
  const answer = pointed === undefined ? byOtherKey(cell, options, layout) : ok(pointed);
  return answer.ok ? ok({ text, options, answer: answer.value }) : answer;
}
