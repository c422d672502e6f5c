import type { Row, Sheet } from '../../../../sheets/sheet.ts';
import { t } from '../../../../words/message.ts';
import { LETTERS, NO_KEY, NOTES, type Note, type Part, type Unit } from '../draft.ts';

export interface Fields extends Row {
  /** Why it cannot be played, if its source already knows. */
  readonly fault?: string;
  /** The lines of text that it was made from. Where there are no headings, each is one cell. */
  readonly parts?: readonly Part[];
}

/** What every source becomes: a sheet as it is, JSON flattened, typed text cut into blocks. */
export interface Grid extends Sheet {
  readonly rows: readonly Fields[];
  /** What it was read as, and what its lines count, unless it is a table of rows. */
  readonly format?: string;
  readonly unit?: Unit;
  /** The names of the fields, where the source has them apart from its rows. */
  readonly headings?: readonly string[];
  /** Its cells were parted by a mark, so one mark too many shifts a row. */
  readonly canShift?: boolean;
  /** What to say of a question with no answer, where “column” would be the wrong word. */
  readonly noKey?: string;
  /** Some answers are known only by where they stand, so a person must confirm them. */
  readonly isInferred?: boolean;
  /** The text whose lines made it. */
  readonly text?: string;
  /** It is free text, so a label before a line changes what that line becomes. */
  readonly isTyped?: boolean;
  /** Words that are in none of its rows. */
  readonly outside?: readonly string[];
}

export type Notes = Partial<Record<Note | 'media' | 'notes', string>>;

/** One question, as text gives it. Its `notes` are words that no question has a place for. */
export interface Block extends Notes, Omit<Fields, 'cells'> {
  readonly text: string;
  readonly options?: readonly string[];
  readonly key?: string;
}

/** Blocks as rows. The answers' heading says how the format gives them, if it does. */
export function gridOf(blocks: readonly Block[], answers: string, noKey: string = NO_KEY): Grid {
  const widest = blocks.reduce((most, { options = [] }) => Math.max(most, options.length), 0);
  const slots = [...LETTERS.slice(0, widest)];
  const notes = ([...NOTES, 'media', 'notes'] as const).filter((note) => blocks.some((block) => block[note]));
  const rows = blocks.map((block) => {
    const { line, text, options = [], key = '', parts, fault } = block;
    const cells = [text, ...slots.map((_, at) => options[at] ?? ''), key, ...notes.map((note) => block[note] ?? '')];
    const count = options.length;
    const tooMany = count > slots.length ? t('It has {count} options, which is too many.', { count }) : undefined;
    return { line, parts, cells: cells.map((cell) => cell.trim()), fault: fault ?? tooMany };
  });
  return { rows, noKey, headings: ['Question', ...slots.map((letter) => `Option_${letter}`), answers, ...notes] };
}

/** The fraction of items that pass the test, and 0 if there are none. */
export const shareOf = <T>(items: readonly T[], test: (item: T, index: number) => unknown): number =>
  items.filter(test).length / (items.length || 1);

/** The commonest of some numbers; of two as common, the smaller. */
export function commonest(numbers: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const number of numbers) counts.set(number, (counts.get(number) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || a[0] - b[0])[0]?.[0] ?? 0;
}
