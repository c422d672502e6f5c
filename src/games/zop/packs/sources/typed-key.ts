// A key at the end of a typed quiz, or of each of its rounds.
import { groupsByKey } from '../../../../engine/lists.ts';
import { endsAsking, type Line, partOf, type Typed } from './typed-lines.ts';

const KEY_HEADING =
  /^\W{0,4}(?:(?:correct|quiz|the) )?(?:answers?(?: key| sheet)?|key|solutions?|lösungen|antworten|respuestas|soluciones|réponses|corrigé|risposte|soluzioni|antwoorden|odpowiedzi|gabarito|respostas|ответы|答案)(?: (?:and|&|with) \w+)?(?: ?[:：] ?(.*))?$/iu;
/** “1. B”, “2-c”, “| 3 | D |”, several to a line. */
const KEY_ITEM = /(?<![\w.])q?(\d{1,5})[ .):=|–-]{0,4}\(?([a-j])\)?(?![\w'’])/gi;

interface Item {
  readonly number: number;
  readonly key: string;
  readonly line: Line;
}

/** The numbers and answers on one line of a key. */
function itemsIn(line: Line, text = line.text): Item[] {
  const items = [...text.matchAll(KEY_ITEM)].map(([, number, key = '']) => ({ number: Number(number), key, line }));
  if (items.length > 0 && /^[\s,;.|*-]*$/.test(text.replace(KEY_ITEM, ''))) return items;
  const [, number = line.numbered?.number, key = line.numbered?.rest] = /^\| ?q?(\d+) ?\|([^|]+)\|/i.exec(text) ?? [];
  if (number === undefined || !key) return [];
  return [{ number: Number(number), key: key.trim().replace(/^(correct )?answer: ?/i, ''), line }];
}

/** Gives each question that lacks an answer the one of its number. Where numbers repeat, they must repeat alike. */
export function applyKey(questions: readonly Typed[], items: readonly Item[]): void {
  const areNumbered = questions.some(({ number }) => number !== undefined);
  const asked = questions.filter(({ number, options }) => (areNumbered ? number !== undefined : options.length > 0));
  if (!areNumbered && asked.length !== items.length) return;
  const keys = groupsByKey(items, ({ number }) => String(number));
  const numberOf = new Map(asked.map((question, at) => [question, question.number ?? at + 1]));
  for (const [number, waiting] of groupsByKey(asked, (question) => String(numberOf.get(question)))) {
    for (const [at, question] of waiting.entries()) {
      const item = keys.get(number)?.length === waiting.length && !question.key && keys.get(number)?.[at];
      if (!item) continue;
      question.key = item.key;
      // A row of a table may say more than its key, so it is also left to be listed as unused.
      if (!/^(\|[^|]*){3}\p{L}/u.test(item.line.text)) question.parts.push(partOf(item.line, 'answer'));
    }
  }
}

/** The key that starts at a line, if one does, and the line after it. */
export function keyAt(lines: readonly Line[], start: number, last: Typed): { items: Item[]; end: number } | undefined {
  const first = lines[start] as Line;
  const heading = KEY_HEADING.exec(first.text);
  // With no heading, a key is known by starting again at 1, after options, with nothing but letters.
  const isUnheaded = last.options.length > 0 && /^\D{0,2}1\D/.test(first.text) && itemsIn(first)[0]?.key.length === 1;
  const items = heading?.[1] ? itemsIn(first, heading[1]) : [];
  if ((!heading && !isUnheaded) || (heading?.[1] && items.length < 2)) return undefined;
  let end = heading ? start + 1 : start;
  for (let at = end, line = lines[at]; line && at < end + (items.length > 0 ? 12 : 3); line = lines[++at]) {
    const isQuestion =
      endsAsking(line.text) || (lines[at + 1]?.option?.place === 0 && lines[at + 2]?.option?.place === 1);
    if (isQuestion || (line.option && items.length === 0)) break;
    const found = itemsIn(line);
    items.push(...found);
    if (found.length > 0) end = at + 1;
  }
  // Straight under a question, “Answers:” heads its own options, or its own answer.
  const isOwn = last.key === undefined && !first.isAfterGap && last.options.length === 0 && (last.number ?? 1) === 1;
  return !isOwn && (items.length > 1 || items[0]?.number === 1) ? { items, end } : undefined;
}
