// Finds the questions in JSON of any shape, and makes each a row.
import JSON5 from 'json5';
import { groupsByKey } from '../../../../engine/lists.ts';
import { MAX_COLUMNS } from '../../../../sheets/sheet.ts';
import { t } from '../../../../words/message.ts';
import { jsonIn } from '../document.ts';
import { difficultyOf, NO_KEY } from '../draft.ts';
import { assertFewEnough } from '../limits.ts';
import { isAsked, isSentence } from '../table/columns.ts';
import { type Grid, shareOf } from '../table/grid.ts';
import { roleOf } from '../table/headings.ts';
import { flatten, withKeysById, wordsIn } from './json-fields.ts';
import { isBranch, isText } from './json-options.ts';
import { assertNoErrorCode, isOpenTriviaDb } from './open-trivia-db.ts';

const MAX_DEPTH = 8;
/** Keys that only say that questions follow. */
const GENERIC =
  /^(\D{0,10}[ _-]?\d+|.*(questions?|quiz(zes)?|data|results?|items?|list|fragen|preguntas|perguntas|categories|rounds))$/i;

/** Comments may come first, and a script may hold nothing but a list of questions under a name. */
const PREAMBLE =
  /^(?:(?:\/\/|#).*\n\s*){0,50}(?:export default |(?:export )?(?:(?:const|let|var) )?[\w.]+ ?= ?)?(?=[[{])/;

export const isJson = (text: string): boolean =>
  /^(\{\s*(["'}]|\w+: *\[)|\[\s*([[{"]|\]\s*$))/.test(text.trimStart().replace(PREAMBLE, ''));

/** One value, or one on each line. Only what was edited by hand needs the slow parser, which forgives a last comma. */
function parse(source: string): unknown {
  const text = source.trim().replace(PREAMBLE, (words) => words.replace(/[^\n]/g, ''));
  const strict = jsonIn(text) ?? jsonIn(`[${text.replace(/\},?[^\S\n]*\n\s*\{/g, '},{')}]`);
  try {
    return strict ?? JSON5.parse(text.replace(/;$/, ''));
  } catch (error) {
    const { lineNumber } = Object(error);
    throw new Error(t('This JSON file is damaged or cut short, at line {lineNumber}.', { lineNumber }));
  }
}

/** `{ questions: […], options: […], answers: […] }` keeps each part of a question in a list of its own. */
function fromParallelLists(group: object): object[] | undefined {
  const lists = Object.entries(group).filter((entry): entry is [string, unknown[]] => Array.isArray(entry[1]));
  const [, texts = []] = lists.find(([key, list]) => roleOf(key) === 'question' && list.every(isText)) ?? [];
  const beside = lists.filter(([, list]) => list.length === texts.length).slice(0, MAX_COLUMNS);
  if (texts.length < 2 || beside.length < 2) return undefined;
  assertFewEnough(texts.length);
  return texts.map((_, at) => Object.fromEntries(beside.map(([key, list]) => [key, list[at]])));
}

/** A question, and what the objects round it say of it. */
interface Found {
  readonly value: unknown;
  /** It has a question's words or options, by their names or their looks. */
  readonly isLikely: boolean;
  readonly around: Readonly<Record<string, string>>;
}

/** What a group's own fields, or the key that it stands under, say of the questions in it. */
function groupNotes(group: object, key: string, under: string): Record<string, string> {
  const isTitle = ([field, value]: [string, unknown]) =>
    typeof value === 'string' && (roleOf(field) === 'category' || /^(name|title)$/i.test(field));
  const title: string | undefined = GENERIC.test(key) ? Object.entries(group).find(isTitle)?.[1] : key;
  if (!title) return {};
  if (difficultyOf(title)) return { difficulty: title };
  return /^round/i.test(under) || /^round/i.test(title) ? { round: title } : { category: title };
}

/** A list that starts with words is itself a row. */
const isRow = (list: readonly unknown[]) =>
  list.length > 1 && isText(list[0]) && list.some((item) => typeof item === 'string');

/** `{ 'Which is a fish?': … }` has the question for its key, and the rest of it for its value. */
function underItsQuestion([question, rest]: [string, unknown]): object {
  if (Array.isArray(rest)) return { question, options: rest };
  return isBranch(rest) ? { question, ...rest } : { question, answer: rest };
}

/** The questions at or below a value, which stands under the key `under`. */
function find(value: unknown, around: Found['around'] = {}, under = '', depth = 0): Found[] {
  if (!isBranch(value) || depth > MAX_DEPTH) return [];
  const entries = Object.entries(value);
  assertFewEnough(entries.length);
  if (Array.isArray(value)) {
    if (depth > 0 && isRow(value)) return [{ value, around, isLikely: false }];
    const inside = value.map((item) => find(item, around, under, depth + 1));
    const hasQuestions = inside.some(([first], at) => first?.isLikely && first.value === value[at]);
    if (!hasQuestions) return inside.flat();
    // What stands in a list of questions is one too, however broken.
    return inside.flatMap((found, at) => (found[0]?.isLikely ? found : { value: value[at], around, isLikely: true }));
  }
  if ('response_code' in value) assertNoErrorCode(value.response_code);
  const records = fromParallelLists(value);
  if (records) return records.map((record) => ({ value: record, around, isLikely: true }));
  if (shareOf(entries, ([key]) => isAsked(key) && isSentence(key)) >= 0.5)
    return entries.map((entry) => ({ value: underItsQuestion(entry), around, isLikely: true }));

  const isChoices = (key: string) => ['option', 'wrong', 'answer'].includes(roleOf(key) ?? '');
  const isNamed = entries.some(([key, field]) => roleOf(key) === 'question' && typeof field === 'string');
  const hasChoices = entries.some(([key]) => isChoices(key));
  if (isNamed && hasChoices) return [{ value, around, isLikely: true }];
  const inside = entries.flatMap(([key, field]) => {
    if (!isBranch(field)) return [];
    const found = find(field, { ...around, ...groupNotes(value, key, under) }, key, depth + 1);
    // Keys such as "1" and "A" may hold whole questions as well as options.
    return isChoices(key) && (isNamed || key.length > 1 || !found.some(({ isLikely }) => isLikely)) ? [] : found;
  });
  const asks = entries.some(([, field]) => typeof field === 'string' && /[?？]$/.test(field));
  const holdsQuestions =
    inside.some(({ isLikely }) => isLikely) && !(hasChoices && inside.length === 1 && entries.length > 1);
  const isLikely = isNamed || asks || hasChoices;
  const isContainer = !isLikely && inside.length > 0 && (depth === 0 || inside.length > 6);
  return holdsQuestions || isContainer || entries.length <= 1 ? inside : [{ value, around, isLikely }];
}

/** Columns stand in the order in which their fields are first met, with the items of one list side by side. */
function columnsOf(records: readonly Map<string, unknown[]>[]): { heading: string; place: number }[] {
  const widths = new Map<string, number>();
  for (const record of records)
    for (const [heading, { length }] of record) widths.set(heading, Math.max(length, widths.get(heading) ?? 0));
  const all = [...widths].flatMap(([heading, length]) => Array.from({ length }, (_, place) => ({ heading, place })));
  return all.slice(0, MAX_COLUMNS);
}

export function jsonGrid(source: string): Grid {
  const root = parse(source);
  const all = find(root);
  const found = all.some(({ isLikely }) => isLikely) ? all.filter(({ isLikely }) => isLikely) : all;
  if (found.length === 0) throw new Error(t('This JSON file holds no list of questions.'));
  assertFewEnough(found.length);

  // One title over the whole file is no category.
  const isGrouped = found.some(({ around }) => JSON.stringify(around) !== JSON.stringify(found[0]?.around));
  const inside = new Set(found.flatMap(({ value, around }) => wordsIn([value, isGrouped && around])));
  const outside = wordsIn(root, new Set(found.map(({ value }) => value))).filter((text) => !inside.has(text));
  const areRows = found.every(({ value }) => Array.isArray(value));
  const flat = ({ value, around }: Found) =>
    flatten(isGrouped && !areRows && isBranch(value) ? { ...around, ...value } : value);
  const records = withKeysById(found.map(flat)).map((fields) => groupsByKey(fields, ({ heading }) => heading));
  const columns = columnsOf(records);
  // The whole file is often one line, so a question is known by its place in the list.
  const rows = records.map((record, at) => {
    const cells = columns.map(({ heading, place }) => record.get(heading)?.[place]?.text ?? '');
    return { line: at + 1, cells, fault: cells.some(Boolean) ? undefined : t('It holds no question.') };
  });
  const format = found.some(({ value }) => isBranch(value) && isOpenTriviaDb(value)) ? 'Open Trivia DB' : 'JSON';
  const headings = areRows ? undefined : columns.map(({ heading }) => heading);
  return { format, unit: 'question', rows, headings, outside, noKey: NO_KEY };
}
