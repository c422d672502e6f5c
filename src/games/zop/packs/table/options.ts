// The ways in which people write options: with their own letters, with a mark on the right one, or all in one cell.
import { LETTERS } from '../draft.ts';
import { commonest, shareOf } from './grid.ts';

const OWN_LABEL =
  /^[([]?(?:([a-j])(?:[)\]、）．]|[.:](?!\S\.)| [-–—:.)] | ?[-=]> ?)|(\d)(?:[)\]、）]|[.:] ))\s*(\S.*)/is;

/** Options without their “A)”. It takes a whole series in order: “C. S. Lewis” keeps his name. */
export function unlabelled(options: readonly string[]): readonly string[] {
  const bare = options.map((option, place) => {
    const [, letter, digit, text] = OWN_LABEL.exec(option) ?? [];
    const named = letter ? LETTERS.indexOf(letter.toUpperCase()) : Number(digit) - 1;
    return option && (named === place ? text : undefined);
  });
  return bare.every((text) => text !== undefined) && bare.filter(Boolean).length > 1 ? bare : options;
}

const TICK =
  /^(?:[✓✔✅☑]\ufe0f?|\[x\]) ?| ?(?:[✓✔✅☑]\ufe0f?|[([](?:correct|right)(?: answer)?[)\]]|(?:<-+|←|[-–—]) ?correct(?: answer)?)$/iu;
const STAR = /^\*(?!\*) ?(?=[^*]+$)|(?<=^[^*]+) ?\*$/;

/** An option without its tick, if it has one. */
export const unticked = (option: string): string | undefined =>
  TICK.test(option) ? option.replace(TICK, '').replace(TICK, '') : undefined;

/** An option without its tick or star, if it has one. A star may also be part of the option, as in `char*`. */
export function unmarked(option: string): string | undefined {
  const mayBeStarred = option.startsWith('*') || option.endsWith('*');
  return unticked(option) ?? (mayBeStarred && STAR.test(option) ? option.replace(STAR, '').trim() : undefined);
}

const LETTERED = /(?<=^|[\s,;|])(\*?)\(?([a-j])(?:\)|[.:](?=\s|[^\p{sc=Latin}\p{P}])|[、．）])/giu;

/** “Which? A) Seal B) Cod” as the words before the options, and the options. */
export function lettered(text: string, first = 0): { before: string; options: string[] } | undefined {
  let found: RegExpExecArray[] = [];
  for (const match of text.matchAll(LETTERED)) {
    const place = LETTERS.indexOf((match[2] as string).toUpperCase()) - first;
    // After “A)”, the “E.” of Robert E. Lee is no label.
    const isAlike = match[0].at(-1) === found[0]?.[0].at(-1);
    if (place === 0 && found.length < 2) found = [match];
    else if (isAlike && place === found.length) found.push(match);
    // “A. Susan B. Anthony B. Rosa Parks”: one of the two is an initial, and nothing says which.
    else if (isAlike && place === found.length - 1) return undefined;
  }
  const options = found.map(({ 0: label, 1: star, index }, at) => {
    const option = text.slice(index + label.length, found[at + 1]?.index).trim();
    return star + option.replace(/ ?[,;|]$/, '');
  });
  const isSeries = options.length > 1 && options.every((option) => !/^\*?(and|or|&|)$/.test(option));
  return isSeries ? { before: text.slice(0, found[0]?.index).trim(), options } : undefined;
}

const LISTED = /"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)'(?=\s*(?:,|$))|[^,\s][^,]*/g;
const VALUE = /(?<=[\w"']): *(?:"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)'|(-?[\d.]+))/g;
const ESCAPE = /\\(["'\\])/g;

/** A list or an object as a program prints it: `['Seal', 'Cod']`, `{"A": "Seal", "B": "Cod"}`. */
function fromLiteral(cell: string): string[] {
  if (!/^[[{].*[\]}]$/s.test(cell)) return [];
  const items = [...cell.slice(1, -1).matchAll(cell.startsWith('{') ? VALUE : LISTED)];
  const values = items.map(([bare, double, single, figure]) => double ?? single ?? figure ?? bare);
  return values.map((value) => value.replace(ESCAPE, '$1').trim());
}

const byLetters = (cell: string) => (lettered(cell)?.before === '' && lettered(cell)?.options) || [];
const splitBy = (mark: string | RegExp) => (cell: string) => cell.split(mark).map((part) => part.trim());
/** Where the commas between options have a space after them, the comma in 1,000 is part of its number. */
const byCommas = (cell: string) => splitBy(cell.includes(', ') ? /(?<!\d),|,(?!\d{3}\b)/ : /[,，、]/)(cell);

/** The ways to split a cell into options, the surest first. */
const SPLITTERS = [fromLiteral, splitBy('\n'), byLetters, splitBy(/\|+/), splitBy(/[;；]/), splitBy(' / '), byCommas];

/** How the cells of one column list their options. */
export interface List {
  split(cell: string): string[];
  /** Where commas part them: the most that there usually are. A row with more has a comma inside an option. */
  readonly usual?: number;
}

export function listIn(cells: readonly string[]): List | undefined {
  const filled = cells.filter(Boolean);
  const split = SPLITTERS.find((one) => shareOf(filled, (cell) => one(cell).filter(Boolean).length > 1) >= 0.7);
  if (!split) return undefined;
  if (split !== byCommas) return { split };
  // A file may mix true or false with four options, but only a count that many rows share is taken as usual.
  const counts = filled.map((cell) => split(cell).length);
  const isCommon = (count: number) => counts.filter((other) => other === count).length > Math.max(1, counts.length / 5);
  return { split, usual: Math.max(commonest(counts), ...[...new Set(counts)].filter(isCommon)) };
}
