import * as v from 'valibot';
import type { Grid } from './grid.ts';

export const LARGEST: Grid = { columns: 30, rows: 16 };

export const isBetween = (value: number, least: number, most: number): boolean =>
  Number.isInteger(value) && value >= least && value <= most;

export const countSchema: v.GenericSchema<number> = v.pipe(v.number(), v.integer(), v.minValue(0));

/** Whether the layout has the board's number of mines, each in a cell of its own. */
export function layoutFits({ board, layout }: { board: Grid & { mines: number }; layout: readonly number[] }): boolean {
  const { columns, rows, mines } = board;
  return layout.length === mines && new Set(layout).size === mines && Math.max(...layout) < columns * rows;
}
