import { type Outcome, placeByScore } from '../../engine/outcome.ts';
import { ok, type Result, refuse } from '../../engine/result.ts';
import type { Rules, Seated } from '../../engine/rules.ts';
import { nameAt } from '../../engine/seat.ts';
import { cellName, neighbours } from './grid.ts';
import { rivalOf, type Setup, type Side } from './setup.ts';

/** A cell as the players see it. */
export type Cell =
  | { readonly kind: 'hidden' }
  | { readonly kind: 'clue'; readonly mines: number }
  | { readonly kind: 'mine'; readonly finder: Side };

export interface Move {
  readonly type: 'pick';
  readonly seat: Side;
  readonly cell: number;
}

export interface State extends Seated {
  readonly setup: Setup;
  readonly cells: readonly Cell[];
  readonly scores: readonly [number, number];
  readonly turn: Side;
  readonly last?: Move;
}

export const minesLeft = ({ setup, scores }: State): number => setup.board.mines - scores[0] - scores[1];

/** Opens a cell that holds no mine, and the neighbours of every zero that this uncovers. */
function open({ setup, cells }: State, first: number): Cell[] {
  const opened = [...cells];
  const reached = new Set([first]);
  for (const cell of reached) {
    const around = neighbours(setup.board, cell);
    const mines = around.filter((next) => setup.layout.includes(next)).length;
    opened[cell] = { kind: 'clue', mines };
    if (mines === 0) for (const next of around) reached.add(next);
  }
  return opened;
}

function apply(state: State, move: Move): Result<State> {
  const { setup, cells, scores, turn, players } = state;
  if (minesLeft(state) === 0) return refuse('The game is over.');
  if (move.seat !== turn) return refuse(`It is ${nameAt(players, turn)}’s turn.`);
  const picked = cells[move.cell];
  if (!picked) return refuse('That cell is off the board.');
  if (picked.kind !== 'hidden')
    return refuse(`${cellName(setup.board, move.cell)} is already open. Pick another cell.`);

  if (!setup.layout.includes(move.cell))
    return ok({ ...state, cells: open(state, move.cell), turn: rivalOf(turn), last: move });
  return ok({
    ...state,
    cells: cells.with(move.cell, { kind: 'mine', finder: turn }),
    scores: turn === 0 ? [scores[0] + 1, scores[1]] : [scores[0], scores[1] + 1],
    turn: setup.board.extraTurn ? turn : rivalOf(turn),
    last: move,
  });
}

function outcome(state: State): Outcome | undefined {
  if (minesLeft(state) > 0) return undefined;
  const { scores, players } = state;
  const ahead = scores[1] > scores[0] ? 1 : 0;
  const behind = rivalOf(ahead);
  const verb = scores[0] === scores[1] ? 'drew' : 'won';
  const text = `${nameAt(players, ahead)} ${verb} ${scores[ahead]}–${scores[behind]} against ${nameAt(players, behind)}`;
  return { seats: placeByScore(scores), ranked: true, text };
}

export const rules: Rules<Setup, Move, State> = {
  start: (setup, players) => ({
    setup,
    players,
    cells: Array.from({ length: setup.board.columns * setup.board.rows }, () => ({ kind: 'hidden' })),
    scores: [0, 0],
    turn: setup.starter,
  }),
  apply,
  outcome,
};
