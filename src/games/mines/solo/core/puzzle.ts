import type { Grid } from '../../board/grid.ts';
import { isBetween, LARGEST } from '../../board/limits.ts';

/** The size of a board for one player, and how many mines it hides. */
export interface Minefield extends Grid {
  readonly mines: number;
}

/** The hardest step that a board needs: one clue, two clues, or more clues or the number of mines. */
export const GRADES = ['gentle', 'tricky', 'fiendish'] as const;
export type Grade = (typeof GRADES)[number];

/** A board that logic alone clears, from a first cell that is a zero. */
export interface Puzzle {
  readonly board: Minefield;
  readonly grade: Grade;
  /** The cells that hold a mine. */
  readonly layout: readonly number[];
  readonly first: number;
  /** What the dealer drew it from, so that a code can name it. */
  readonly seed?: number;
}

/** All the room that a code has for a seed. */
export const SEED_BITS = 18;

export const SIZE_IDS = ['small', 'medium', 'large'] as const;
export type SizeId = (typeof SIZE_IDS)[number];

export const SIZES: Readonly<Record<SizeId, Minefield>> = {
  small: { columns: 9, rows: 9, mines: 10 },
  medium: { columns: 16, rows: 16, mines: 40 },
  large: { columns: 30, rows: 16, mines: 99 },
};

export const turned = ({ columns, rows, mines }: Minefield): Minefield => ({ columns: rows, rows: columns, mines });

const landscape = (field: Minefield) => (field.rows > field.columns ? turned(field) : field);

/** A board has the same size whichever way it is turned. */
export function sizeOf(field: Minefield): SizeId | 'custom' {
  const { columns, rows, mines } = landscape(field);
  const isSame = (size: Minefield) => size.columns === columns && size.rows === rows && size.mines === mines;
  return SIZE_IDS.find((name) => isSame(SIZES[name])) ?? 'custom';
}

export const SHORTEST_SIDE = 5;
export const MOST_PER_CENT = 35;

export type FieldFault = { readonly type: 'size' } | { readonly type: 'mines'; readonly most: number };

/** Why the board cannot be played alone. Undefined if it can. */
export function fieldFault(field: Minefield): FieldFault | undefined {
  const { columns, rows, mines } = landscape(field);
  if (!isBetween(columns, SHORTEST_SIDE, LARGEST.columns) || !isBetween(rows, SHORTEST_SIDE, LARGEST.rows))
    return { type: 'size' };
  const most = Math.floor((columns * rows * MOST_PER_CENT) / 100);
  return isBetween(mines, 1, most) ? undefined : { type: 'mines', most };
}
