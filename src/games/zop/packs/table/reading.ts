import type { SheetSample } from '../../../../sheets/account.ts';

/** How the right answer is given. */
export type Key = (typeof KEYS)[number];
export const KEYS = ['letter', 'text', 'from-1', 'from-0', 'beside', 'first', 'marked', 'open'] as const;

/** The `answer` of a reading whose options show the right one by its mark or its place. */
export const NO_COLUMN = -1;

/** What else a column can be said to hold, whatever its heading. */
export const EXTRAS = ['round', 'points', 'category', 'explanation'] as const;

/** One way to read a table. Sheets and columns count from 0. */
export interface Reading extends Readonly<Partial<Record<(typeof EXTRAS)[number], number>>> {
  readonly sheet: number;
  /** Rows above this line are titles and headings. */
  readonly firstLine: number;
  readonly question: number;
  /** A single column may list them all. */
  readonly options: readonly number[];
  readonly answer: number;
  readonly key: Key;
}

/** Whether its answers pick among the options. If so, a row that fits bears it out; otherwise nearly any row would fit. */
export const picksAnOption = ({ key }: Reading): boolean => !['beside', 'first', 'open'].includes(key);

export const isNumbered = ({ key }: Reading): boolean => key === 'from-1' || key === 'from-0';

export const shapeOf = ({ question, options, answer, key }: Reading): string =>
  [question, options, answer, key].join('/');

/** What a reading makes of one row. */
export interface Example {
  readonly question: string;
  readonly answer: string;
  readonly options: readonly string[];
}

/** One of the file's rows, with what each reading makes of it. A reading that takes it for headings gives null. */
export interface Probe {
  readonly line: number;
  readonly cells: readonly string[];
  readonly examples: readonly (Example | null | undefined)[];
}

/** All that a person needs in order to say how a table is to be read. */
export interface Ambiguity extends SheetSample {
  readonly readings: readonly Reading[];
  /** Rows on which to ask, among them one for each way in which the readings differ. */
  readonly probes: readonly Probe[];
  /** How it was read, or else the likeliest reading. */
  readonly start: Reading;
  /** The one way of giving answers that suits the columns of `start`, if its own does not. */
  readonly betterKey?: Key;
  /** The file's text, if it was read line by line. */
  readonly text?: string;
  readonly isTyped?: boolean;
}

/** No way was found to read a table, but a person may be able to point one out. */
export class UnreadTableError extends Error {
  readonly ambiguity: Ambiguity;

  constructor(message: string, ambiguity: Ambiguity) {
    super(message);
    this.ambiguity = ambiguity;
  }
}

/** The table does not say how it is to be read. Passing one of `readings` to `readPack` settles it. */
export class AmbiguousPackError extends UnreadTableError {
  override readonly name = 'AmbiguousPackError';
  readonly readings: readonly (Reading & { readonly example?: Example })[] = this.ambiguity.readings.map((one, at) => {
    const example = this.ambiguity.probes.map(({ examples }) => examples[at]).find(Boolean);
    return { ...one, example: example ?? undefined };
  });
}
