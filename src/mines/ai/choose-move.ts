import type { Random } from '../../engine/random.ts';
import { bombArea } from '../core/grid.ts';
import { assess } from './odds.ts';
import type { Turn } from './position.ts';
import { hiddenCells, readPosition } from './view.ts';

/** From the weakest to the strongest. */
export const LEVELS = ['easy', 'medium', 'hard', 'expert'] as const;
export type Level = (typeof LEVELS)[number];

/** Counted from 0. For a bomb it is the centre of the area, which shifts inward at an edge. */
export interface Choice {
  row: number;
  column: number;
  bomb?: boolean;
}

const NOISE: Record<Level, number> = { easy: 2, medium: 0.8, hard: 0.2, expert: 1e-6 };

export function chooseMove(turn: Turn, level: Level, random: Random): Choice {
  const view = readPosition(turn);
  const { odds } = assess(view);
  const best = (worth: (cell: number) => number) => {
    const [top] = hiddenCells(view)
      .map((cell) => ({ cell, worth: worth(cell) + NOISE[level] * random() }))
      .sort((a, b) => b.worth - a.worth);
    if (!top) throw new Error('There is no hidden cell to pick.');
    return { row: Math.floor(top.cell / view.grid.columns), column: top.cell % view.grid.columns };
  };
  const { bombs, scores } = turn;
  if (!bombs?.own || scores[0] + 2 >= scores[1] || odds.includes(1)) return best((cell) => odds[cell] ?? 0);
  const haul = (cell: number) => bombArea(view.grid, bombs.size, cell).reduce((sum, at) => sum + (odds[at] ?? 0), 0);
  return { ...best(haul), bomb: true };
}
