import type { Entry } from './draft.ts';

/** What an entry’s `line` counts. */
export type Unit = 'Line' | 'Row' | 'Question';

/** “Line 7”, or “Round two, row 7”. */
export const placeOf = ({ line, sheet }: Pick<Entry, 'line' | 'sheet'>, unit: Unit): string =>
  sheet ? `${sheet}, ${unit.toLowerCase()} ${line}` : `${unit} ${line}`;
