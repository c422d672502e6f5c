// The options of one question of JSON, from a list, from lettered fields or from objects.
import { MAX_COLUMNS } from '../../../../sheets/sheet.ts';
import { MAX_LENGTH } from '../draft.ts';
import { roleOf, saysRight } from '../table/headings.ts';

export interface Options {
  readonly texts: readonly string[];
  /** By which the answer may refer to them. */
  readonly ids?: readonly string[];
  readonly flags?: readonly boolean[];
}

const ID = /^(_?id|key|letter|label|index|no|number|option|value|.*[a-z_]Id|.*_id)$/;
const CREDIT = /^(score|points?|weight|fraction)$/i;
const WORDS = /text|content|title|body|answer|choice|option|label|val|name/i;

export const isBranch = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;
export const isText = (value: unknown): boolean => typeof value === 'string' || typeof value === 'number';
export const isYes = (text: string): boolean => /^(true|yes|y|1|100|correct|right)$/i.test(text);

/** A file that has been through other tools may hold 1969 or true where it had text. */
export function asText(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  return isText(value) ? `${value}`.trim().slice(0, MAX_LENGTH + 1) : '';
}

/** Such as `{ id: 'a', text: 'Cod', correct: true }`. */
function fromObjects(items: readonly Record<string, unknown>[]): Options {
  const keys = [...new Set(items.flatMap(Object.keys))].slice(0, MAX_COLUMNS);
  const column = (key = '') => items.map((item) => asText(item[key]));
  const holds = (key: string, pattern: RegExp) => column(key).every((text) => pattern.test(text));
  const namedFlags = keys.filter((key) => saysRight(key) || CREDIT.test(key));
  const otherFlags = keys.filter((key) => roleOf(key) !== 'wrong' && !/select|check|chosen/i.test(key));
  const flag =
    namedFlags.find((key) => holds(key, /^(true|false|yes|no|y|n|0|1|100|)$/i)) ??
    otherFlags.find((key) => items.some((item) => item[key] === true));
  const isIds = (key: string) => ID.test(key) && holds(key, /^(\D{0,8}\d+|[a-j][.)]?|[\da-f-]{12,})$/i);
  const [text, ...others] = keys
    .filter((key) => key !== flag && items.some((item) => isText(item[key])))
    .filter((key) => roleOf(key) !== 'explanation' && roleOf(key) !== 'media')
    .sort((a, b) => Number(isIds(a)) - Number(isIds(b)) || Number(WORDS.test(b)) - Number(WORDS.test(a)));
  const id = others.find((key) => ID.test(key));
  return { texts: column(text), ids: id ? column(id) : undefined, flags: flag ? column(flag).map(isYes) : undefined };
}

export function optionsIn(value: Record<string, unknown>): Options {
  const keys = Object.keys(value).slice(0, MAX_COLUMNS);
  if (!Array.isArray(value) && keys.every((key) => key.length === 1)) keys.sort();
  const items = keys.map((key) => value[key]);
  const ids = Array.isArray(value) ? undefined : keys;
  // `{ Seal: false, Cod: true }`
  if (ids && items.every((item) => typeof item === 'boolean')) return { texts: keys, flags: items };
  if (items.length === 0 || !items.every(isBranch)) return { texts: items.map(asText), ids };
  // `{ a: 'Seal' }, { b: 'Cod' }`
  const merged = items.every((item) => Object.keys(item).length === 1) ? Object.assign({}, ...items) : {};
  if (Object.keys(merged).length === items.length) return optionsIn(merged);
  return { ...fromObjects(items), ...(ids && { ids }) };
}
