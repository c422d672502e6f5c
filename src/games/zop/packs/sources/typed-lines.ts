import { mostly } from '../../../../sheets/sheet.ts';
import { linesOf } from '../../../../sheets/text.ts';
import { LETTERS, type LineKind, MAX_LENGTH, type Part } from '../draft.ts';
import { assertFewEnough } from '../limits.ts';
import type { Notes } from '../table/grid.ts';
import { type Role, roleOf } from '../table/headings.ts';
import { unticked } from '../table/options.ts';

export interface Line {
  readonly line: number;
  readonly written: string;
  /** Without Markdown's headings and bold. */
  readonly text: string;
  readonly isAfterGap: boolean;
  readonly isHeading?: boolean;
  /** It stands between lines of backticks, and is kept as it is. */
  readonly isCode?: boolean;
  /** “3. Words”, “Q3: Words”, “Question: Words”. Bare, it may as well be an option or a line of a key. */
  readonly numbered?: { readonly number?: number; readonly isBare: boolean; readonly rest: string };
  readonly option?: Option;
  /** “Answer: B”, “Explanation: …”. */
  readonly labelled?: { readonly role: Role; readonly rest: string };
}

export interface Option {
  readonly text: string;
  /** What its letter says, counted from 0. */
  readonly place?: number;
  /** Its text with its letter. */
  readonly whole: string;
  /** The bullet that it starts with, “+” for any other sign, or else nothing. */
  readonly bullet: string;
  readonly isTicked: boolean;
  readonly isBold: boolean;
}

/** A question as it is being gathered. */
export interface Typed {
  /** If it has a number or a label, this is a question whatever follows, and may have paragraphs. */
  readonly first: Line;
  readonly number?: number;
  readonly notes: Notes;
  readonly parts: Part[];
  stem: string[];
  options: Option[];
  /** From lines such as “Wrong: Seal”. */
  readonly wrong: string[];
  hasNumberedOptions?: boolean;
  /** As many options as its first line of them has. One more on a later line may be an initial: “D. Robert E. Lee”. */
  mostToALine?: number;
  key?: string;
  /** Its key has no label, and is known only by where it stands. */
  isInferred?: boolean;
  fault?: string;
}

export const endsAsking = (text: string): boolean => /[?？]$/.test(text);
export const plain = (text: string): Option => ({ text, whole: text, bullet: '', isTicked: false, isBold: false });
export const partOf = ({ line, written }: Line, kind: LineKind): Part => ({ line, text: written, kind });

/** More lines than any question takes. It turns the limit of questions into a limit of lines. */
const LINES_EACH = 15;
const LONGEST_LINE = MAX_LENGTH + 20;
const CYRILLIC = 'АБВГД';

const BOLD = /(?<![\w*])\*\*(?=\S)([^*]+)\*\*(?![\w*])|(?<![\w*])\*\*([^*]+:)\*\*/g;
const WRAPPING =
  /<summary>\s*<(?:b|strong)>|<\/(?:b|strong)>(?=<\/summary>)|<\/?(?:details|summary)\b[^<>]*>|^<\/?(?:p|div|b)\b[^<>]*>$/gi;
const RULE = /^[-=_*~ |:]{3,}$/;
const BARE_NUMBER = /^(?:\((?=\d+\)))?(\d{1,5})(?:[.)] |\)|[、．]|\.(?=\p{L}{2})|\.$)\s?(.*)/su;
const DASHED_NUMBER = /^(\d{1,5}) ?[-–:] /;
const NAMED_NUMBER = /^(@?\p{L}+)\.? ?#?(\d{1,5})(?: ?[.):：–-]+ ?| |$)(.*)/su;
/** In any language, a word and a number with a stop may label the questions: “Câu 3. …”. */
const ANY_LABEL = /^(@?\p{L}+) \d{1,5} ?[.):] /u;
const NUMBERED_ANSWER = /^answer ?(\d+) ?[.):] ?/i;
/** An answer's label may follow its question on the same line. */
const BEFORE_ANSWER = /(?<=[?.？]) +(?=(?:answer|ans|respuesta|réponse|antwort) ?:)/i;
/** A comment, or a label that a question has no place for. */
const ASIDE = /^\/\/ |^(hint|source|references?|tags?|(question )?(type|id)|author) ?:/i;
/** “#ANSWER b” and “= b” are other ways to write “Answer: b”, and “Option 2:” to write “2)”. */
const relabelled = (text: string) =>
  text
    .replace(/^#([A-Z]{4,})(?: |$)/, '$1: ')
    .replace(/^Q\. (?!\d)/, 'Q: ')
    .replace(/^= +/, `${'Answer:'} `)
    .replace(/^(?:option|choice) ?([a-j\d]) ?[.):] ?/i, '$1) ')
    .replace(/^(\S{1,4}) +/, '$1 ');
/** Any sign that is set hard against an option's letter marks it: “$B.”, “>b)”. */
const BULLET =
  /^(?:([-+•◦○●]) |(\*) ?|([+=](?=\S)|[$>#@!^~→](?=[a-jA-J][.)])))?(?:(?:[[(]([ xX*])[\])]|(\[\]) ) ?(?=\S))?(.*)/s;
const LETTER = /^[([]?([a-jабвгд])(?:[.):\]、．）]| [-–] )\s?(.*)/isu;
const LABEL =
  /^(?:[-*>✓✔✅👉➡→]\ufe0f? ?)?([\p{L} ]{1,30}?)(?: ?[:：=]| [-–] |(?<=answer) is:?(?= )|(?<=^ans)\.|(?<=^answer|^ans) (?=\(?[a-j]\)?$))\s?(.*)/isu;

/** A line as an option, whether or not it is one. */
export function optionOf(text: string, isBold = false, hasInitials = false): Option {
  const [, dash, star, sign, box, emptyBox, rest = ''] = BULLET.exec(text) as RegExpExecArray;
  const whole = unticked(rest) ?? rest;
  const [, letter, words = whole] = (!(hasInitials && whole[1] === '.') && LETTER.exec(whole)) || [];
  const place = letter ? Math.max(...[LETTERS, CYRILLIC].map((all) => all.indexOf(letter.toUpperCase()))) : undefined;
  const bullet = dash ?? star ?? (sign && '+') ?? (box || emptyBox ? '-' : '');
  const isTicked = Boolean(box?.trim()) || whole !== rest || unticked(words) !== undefined;
  return { text: unticked(words) ?? words, whole, place, bullet, isTicked, isBold };
}

/** What a line's label says that it is. With `hasInitials`, “A.” is no option's letter. */
export function labelled(line: Line, hasInitials: boolean): Line {
  const { text, written, isCode } = line;
  if (isCode) return line;
  const [, number, rest = ''] = BARE_NUMBER.exec(text) ?? [];
  if (number) return { ...line, numbered: { number: Number(number), isBare: true, rest } };
  const [, word = '', named, after = ''] = NAMED_NUMBER.exec(text) ?? [];
  if (roleOf(word) === 'question') return { ...line, numbered: { number: Number(named), isBare: false, rest: after } };
  const [, label = '', value = ''] = LABEL.exec(text) ?? [];
  const name = label.replace(/^(question) \w+$|^(?:show|view|reveal) /i, '$1').trim();
  const role = (name.length > 1 || /^q$/i.test(name)) && !/ [a-j]$/i.test(name) ? roleOf(name) : undefined;
  if (role === 'question') return { ...line, numbered: { isBare: false, rest: value } };
  // “Name the sound: …” is no label.
  if (role && role !== 'other' && (role === 'answer' || name.split(' ').length < 3))
    return { ...line, labelled: { role, rest: value } };
  const isBold = /^(\S{1,4} ){0,2}\*\*[^*]+\*\*$/.test(written) && !/\*\*.[.)]\*\*$/.test(written);
  const option = optionOf(text, isBold, hasInitials);
  return option.place !== undefined || (option.bullet && /^. |^[[(]/.test(text)) ? { ...line, option } : line;
}

/** Puts in their usual form the labels that count only where the whole file uses them. Elsewhere they are words. */
function withUsualLabels(lines: readonly Line[]): Line[] {
  const texts = lines.map(({ text }) => text);
  // “3 - Which…”, where the numbers count up and do not begin sums.
  const dashed = texts.filter((text) => DASHED_NUMBER.test(text));
  const counts = (text: string, at: number) =>
    !/^\d+( ?[-–]| :) \d/.test(text) &&
    [0, Number.parseInt(dashed[at - 1] ?? '', 10)].includes(Number.parseInt(text, 10) - 1);
  const areDashed = dashed.length > 1 && mostly(dashed, counts);
  const aboveOptions = texts.filter((_, at) => /^\W?A[.)]/i.test(texts[at + 1] ?? ''));
  const words = aboveOptions.flatMap((text) => ANY_LABEL.exec(text)?.[1] ?? []);
  const labels = new Set<unknown>(words.filter((word, at) => word === words[at + 1]));
  const count = (word: string) => texts.filter((text) => text.startsWith(word)).length;
  const lackColons = count('Question ') > 1 && count('Question ') === count('Answer ');
  const usual = (text: string, at: number) => {
    // “Answer 3:” gives the answer to question 3, unless it stands among others like it.
    const isAmongOthers = () => [at - 1, at + 1].some((near) => NUMBERED_ANSWER.test(texts[near] ?? ''));
    if (NUMBERED_ANSWER.test(text)) return text.replace(NUMBERED_ANSWER, isAmongOthers() ? '$1) ' : 'Answer:');
    if (/^Q(\d+)\b.*\nA\1[.):] /.test(`${texts[at - 1]}\n${text}`)) return text.replace(/^\S+/, 'Answer:');
    if (areDashed && DASHED_NUMBER.test(text)) return text.replace(DASHED_NUMBER, '$1. ');
    if (labels.has(NAMED_NUMBER.exec(text)?.[1])) return text.replace(/^@?\p{L}+/u, 'Q');
    return lackColons ? text.replace(/^(Question(?! #?\d+\b)|Answer) (?!:)/, '$1: ') : text;
  };
  return lines.map((line, at) => (line.isCode ? line : { ...line, text: usual(line.text, at) }));
}

/** The lines that are not blank, without their markup. */
export function linesIn(source: string): Line[] {
  const lines: Line[] = [];
  let isAfterGap = false;
  let isCode = false;
  for (const { line, text: written, indent } of linesOf(source)) {
    const isFence = /^```\w*$/.test(written);
    if (isFence) isCode = !isCode;
    const unwrapped = written.slice(0, LONGEST_LINE).replace(WRAPPING, '').replace(/\s/g, ' ').trim();
    const isBlank = !unwrapped || (!isCode && RULE.test(unwrapped));
    const hashes = /^#{1,6} +/.exec(unwrapped)?.[0] ?? '';
    const text = relabelled(unwrapped.slice(hashes.length).replace(BOLD, '$1$2')).trim();
    isAfterGap ||= isBlank;
    if (isFence || isBlank || (!isCode && ASIDE.test(text))) continue;
    const pieces = isCode ? [' '.repeat(Math.min(indent, 40)) + written] : text.split(BEFORE_ANSWER);
    for (const piece of pieces) {
      lines.push({ line, written, text: piece, isAfterGap, isCode, isHeading: hashes !== '' && piece === pieces[0] });
      isAfterGap = false;
    }
    assertFewEnough(lines.length / LINES_EACH);
  }
  return withUsualLabels(lines);
}
