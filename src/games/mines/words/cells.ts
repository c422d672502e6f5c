import { ok, type Result, refuse } from '../../../engine/result.ts';
import type { Seated } from '../../../engine/rules.ts';
import { listed, sentences } from '../../../words/lists.ts';
import { t } from '../../../words/message.ts';
import { nameAt } from '../../../words/seats.ts';
import type { ShownCell } from '../board/cells.ts';
import { cellName, columnName, type Grid } from '../board/grid.ts';

const CELL_WORDS = {
  hidden: t('hidden'),
  blank: t('no mine'),
  flag: t('flagged'),
  blown: t('mine, dug up'),
  left: t('mine, not found'),
};

export function describeCell({ players }: Seated, cell: ShownCell): string {
  if (cell.kind === 'clue') return t('{mines, plural, one {# mine} other {# mines}} nearby', { mines: cell.mines });
  return cell.kind === 'mine'
    ? t('mine found by {name}', { name: nameAt(players, cell.finder) })
    : CELL_WORDS[cell.kind];
}

interface Shown {
  readonly players: Seated['players'];
  readonly setup: { readonly board: Grid };
  readonly cells: readonly ShownCell[];
}

/** What a move at a cell showed, for those who cannot see it: "D4, 0 mines nearby. 19 cells opened." */
export function uncoveredLine(now: Shown, at: number, before: Shown = now): string {
  const opened = now.cells.filter(({ kind }, cell) => kind === 'clue' && before.cells[cell]?.kind !== 'clue').length;
  const line = `${cellName(now.setup.board, at)}, ${describeCell(now, now.cells[at] as ShownCell)}.`;
  return opened > 1 ? sentences(line, t('{opened, plural, one {# cell} other {# cells}} opened.', { opened })) : line;
}

/** Which clues are lit, for a screen reader. Empty if none is. */
export const litLine = (grid: Grid, clues: readonly number[]): string =>
  clues.length > 0 ? t('Lit: {list}.', { list: listed(clues.map((clue) => cellName(grid, clue))) }) : '';

/** A count in words, since in a sentence about clues a digit would be taken for a clue. */
export const spelt = (count: number): string =>
  t(
    '{count, plural, =0 {no} =1 {one} =2 {two} =3 {three} =4 {four} =5 {five} =6 {six} =7 {seven} =8 {eight} =9 {nine} =10 {ten} other {#}}',
    { count },
  );

/** Reads a coordinate such as `c4`. */
export function parseCell(grid: Grid, typed: string): Result<number> {
  const [, letters, digits = ''] = /^([A-Z]+)[\s,-]*(\d+)$/.exec(typed.trim().toUpperCase()) ?? [];
  if (!letters) return refuse(t('Type a column letter and a row number, such as C4.'));
  const column = Array.from({ length: grid.columns }, (_, index) => columnName(index)).indexOf(letters);
  const row = Number(digits) - 1;
  if (column >= 0 && row >= 0 && row < grid.rows) return ok(row * grid.columns + column);
  return refuse(
    t('{letters}{digits} is off the board, which runs from A1 to {cell}.', {
      letters,
      digits,
      cell: cellName(grid, grid.columns * grid.rows - 1),
    }),
  );
}
