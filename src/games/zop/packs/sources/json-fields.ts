// Flattens one question of JSON into named fields.
import { hasWords, joined } from '../../../../sheets/account.ts';
import { MAX_COLUMNS } from '../../../../sheets/sheet.ts';
import { LETTERS } from '../draft.ts';
import { EMBEDDED } from '../media.ts';
import { roleOf, saysRight } from '../table/headings.ts';
import { fromWebPage } from './html.ts';
import { asText, isBranch, isYes, optionsIn } from './json-options.ts';
import { decoded, isOpenTriviaDb } from './open-trivia-db.ts';

/** The items of a list share one heading, since their places may be counted from 0 or from 1. */
export interface Field {
  readonly heading: string;
  readonly text: string;
  /** By which the answer may refer to an option. */
  readonly id?: string;
}

const MAX_DEPTH = 3;
const LETTER_HEADING = 'Correct letter';

/** Each piece of text at or below a value that has words in it, leaving out the branches in `except`. */
export function wordsIn(value: unknown, except?: ReadonlySet<unknown>): string[] {
  const values = [value];
  for (const one of values)
    if (isBranch(one) && !except?.has(one)) for (const item of Object.values(one)) values.push(item);
  return values.flatMap((one) => (typeof one === 'string' && hasWords(one) ? asText(one) : []));
}

const isFlag = (text: string) => /^(true|false)$/i.test(text);

function flagged(flags: readonly boolean[]): Field {
  return { heading: LETTER_HEADING, text: flags.flatMap((flag, at) => (flag ? LETTERS.charAt(at) : [])).join(', ') };
}

function fieldsOf(heading: string, value: unknown, depth: number, isBesideOptions: boolean): Field[] {
  if (!isBranch(value)) return [{ heading, text: asText(value) }];
  if (depth > MAX_DEPTH) return [];
  const role = roleOf(heading);
  const pairs = Object.entries(value).slice(0, MAX_COLUMNS);
  const isList = Array.isArray(value);
  const { texts, ids, flags } = optionsIn(value);
  const isKey = role === 'answer' && (saysRight(heading) || isBesideOptions || (isList && pairs.length === 1));
  if (isKey && texts.length > 1 && (flags || texts.every(isFlag))) return [flagged(flags ?? texts.map(isYes))];
  if (isKey && isList) return [{ heading, text: texts.join(' / ') }];

  const isChoices = role === 'option' || role === 'wrong' || (role === 'answer' && !isKey);
  if (isList && role && !isChoices)
    return [{ heading, text: role === 'category' ? (texts[0] ?? '') : texts.join(', ') }];
  const namesPart = ([key, item]: [string, unknown]) =>
    roleOf(key) === 'wrong' || (roleOf(key) === 'answer' && !isBranch(item)) || Array.isArray(item);
  if (isList || (isChoices && !pairs.some(namesPart))) {
    const areOptions = role !== 'wrong' && (isChoices || flags);
    const items = texts.map((text, at) => ({ heading: areOptions ? 'options' : heading, text, id: ids?.[at] }));
    return areOptions && flags ? [...items, flagged(flags)] : items;
  }
  const hasOptions = pairs.some(([key, item]) => roleOf(key) === 'option' && item);
  // A part with a descriptive name of its own needs no other.
  const isDescriptive = (key: string) =>
    depth === 0 ||
    (/option|wrong|answer|question/.test(roleOf(key) ?? '') && (!role || isChoices || role === 'question'));
  const headingOf = (key: string) => (isDescriptive(key) ? key.trim() : `${heading} ${key}`);
  return pairs.flatMap(([key, item]) => fieldsOf(headingOf(key), item, depth + 1, hasOptions));
}

export function flatten(record: unknown): Field[] {
  if (Array.isArray(record))
    return record.flat().map((item) => ({ heading: '', text: asText(item) || joined(wordsIn(item)) }));
  if (!isBranch(record)) return [{ heading: 'notes', text: asText(record) }];
  const fields = fieldsOf('', record, 0, false);
  // What has found no field, such as each option's own feedback, is kept together.
  const isKept = (words: string) =>
    isFlag(words) || fields.some(({ text, id }) => text.includes(words) || id === words);
  const rest = wordsIn(record).filter((words) => !isKept(words));
  if (rest.length > 0) fields.push({ heading: 'notes', text: joined(rest) });
  if (isOpenTriviaDb(record)) return decoded(fields);
  const page = fields.find(({ heading, text }) => roleOf(heading) === 'question' && text.startsWith('<p'));
  for (const text of page?.text.match(EMBEDDED) ?? []) fields.push({ heading: 'media', text });
  return fields.map((field) => (/[<&]/.test(field.text) ? { ...field, text: fromWebPage(field.text) } : field));
}

/** Where every answer is the id of one of its options, it is given as that option's letter. */
export function withKeysById(records: readonly Field[][]): readonly Field[][] {
  const isKey = ({ heading, text }: Field) =>
    /^[^,/]+$/.test(text) && roleOf(heading) === 'answer' && heading !== LETTER_HEADING && !/index|idx/i.test(heading);
  const changed = records.map((fields) => {
    const key = fields.find(isKey);
    const flags = fields.flatMap(({ id }) => (id === undefined ? [] : id.toLowerCase() === key?.text.toLowerCase()));
    if (!key || flags.length === 0) return fields;
    return flags.includes(true) ? fields.with(fields.indexOf(key), flagged(flags)) : undefined;
  });
  return changed.every((fields) => fields !== undefined) ? changed : records;
}
