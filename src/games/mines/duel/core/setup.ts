import { type Random, shuffled } from '../../../../engine/random.ts';
import type { Board } from './boards.ts';

export type Side = 0 | 1;

export const SIDES = [0, 1] as const;

export const rivalOf = (side: Side): Side => (side === 0 ? 1 : 0);

/** A number for each side. */
export type Tally = readonly [number, number];

export const addTo = ([first, second]: Tally, side: Side, more: number): Tally =>
  side === 0 ? [first + more, second] : [first, second + more];

/** A run of games, each the rematch of the one before. */
export interface Series {
  readonly wins: Tally;
  readonly draws: number;
}

/** Mines that one side is given before the game begins. They are not on the board. */
export interface HeadStart {
  readonly side: Side;
  readonly mines: number;
}

/** Any more, and the game would be all but decided before it began. */
export const longestHeadStart = ({ mines }: Board): number => Math.floor(mines / 2);

export interface Setup {
  readonly board: Board;
  /** The cells that hold a mine. */
  readonly layout: readonly number[];
  readonly starter: Side;
  /** How the earlier games ended, if this one is a rematch. */
  readonly series?: Series;
  readonly headStart?: HeadStart;
  /** In a game by link, when it was dealt. Both devices identify the game by it. */
  readonly dealtAt?: number;
}

/** What the players agree on before the mines are laid. */
export type Terms = Pick<Setup, 'board' | 'headStart'>;

/** All the mines that can be scored, a head start included. */
export const minesAtStake = ({ board, headStart }: Terms): number => board.mines + (headStart?.mines ?? 0);

/** The score that cannot be caught. */
export const majority = (terms: Terms): number => Math.floor(minesAtStake(terms) / 2) + 1;

export function deal(board: Board, starter: Side, random: Random, headStart?: HeadStart): Setup {
  const cells = Array.from({ length: board.columns * board.rows }, (_, cell) => cell);
  return { board, starter, layout: shuffled(cells, random).slice(0, board.mines), ...(headStart && { headStart }) };
}
