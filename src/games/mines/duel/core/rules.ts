import { ok, type Result, refuse } from '../../../../engine/result.ts';
import type { Rules } from '../../../../engine/rules.ts';
import type { Cell } from '../../board/cells.ts';
import { bombArea, flood } from '../../board/grid.ts';
import { outcome } from './outcome.ts';
import type { Why } from './refusals.ts';
import { addTo, rivalOf, type Setup } from './setup.ts';
import { hasBomb, isComputer, isDecided, isOver, type LandedShot, type Move, type Shot, type State } from './state.ts';

const OVER: Why = { type: 'over' };

/** The cells after the targets are opened, with the neighbours of every zero that this uncovers. */
function open({ setup: { board, layout }, cells, turn }: State, targets: readonly number[]): Cell[] {
  const opened = [...cells];
  for (const cell of targets) opened[cell] = layout.includes(cell) ? { kind: 'mine', finder: turn } : { kind: 'blank' };
  const clues = board.clues ? flood(board, layout, targets, (cell) => cells[cell]?.kind === 'hidden') : [];
  for (const [cell, mines] of clues) opened[cell] = { kind: 'clue', mines };
  return opened;
}

/** Why the player to move cannot use a bomb, or undefined if they can. */
export function whyNoBomb(state: State): Why | undefined {
  const { setup, scores, turn } = state;
  if (setup.board.bomb === 0) return { type: 'no-bombs' };
  if (!hasBomb(state, turn)) return { type: 'bomb-used' };
  return scores[turn] < scores[rivalOf(turn)] ? undefined : { type: 'not-behind' };
}

/** Why no person here may move now, or undefined if one may. */
export const whyWait = (state: State): Why | undefined =>
  isComputer(state, state.turn) || state.players[state.turn]?.rival
    ? { type: 'out-of-turn', turn: state.turn }
    : undefined;

/** A person's shot, for whichever of them is to move. */
export function personsShot(state: State, aim: Omit<Shot, 'seat'>): Result<Shot, Why> {
  const wait = whyWait(state);
  return wait ? refuse(wait) : ok({ ...aim, seat: state.turn });
}

/** The hidden cells that a shot would land on, or the reason why it is not allowed. */
export function targetsOf(state: State, { type, cell }: Omit<Shot, 'seat'>): Result<number[], Why> {
  const { board } = state.setup;
  const isHidden = (target: number) => state.cells[target]?.kind === 'hidden';
  if (!state.cells[cell]) return refuse({ type: 'off-the-board' });
  if (type === 'pick') {
    return isHidden(cell) ? ok([cell]) : refuse({ type: 'already-open', cell });
  }
  const obstacle = whyNoBomb(state);
  if (obstacle) return refuse(obstacle);
  const targets = bombArea(board, board.bomb, cell).filter(isHidden);
  return targets.length > 0 ? ok(targets) : refuse({ type: 'all-open' });
}

function shoot(state: State, shot: Shot): Result<State, Why> {
  const targets = targetsOf(state, shot);
  if (!targets.ok) return targets;
  const { setup, scores, turn, shots, hint } = state;
  const found = targets.value.filter((cell) => setup.layout.includes(cell)).length;
  const keepsTurn = shot.type === 'pick' && found > 0 && setup.board.extraTurn;
  return ok({
    ...state,
    cells: open(state, targets.value),
    scores: addTo(scores, turn, found),
    turn: keepsTurn ? turn : rivalOf(turn),
    shots: [...shots, { ...shot, found }],
    hint: hint === 'unused' ? 'unused' : 'used',
  });
}

function apply(state: State, move: Move): Result<State, Why> {
  if (isOver(state)) return refuse(OVER);
  if (move.type === 'introduce') return ok({ ...state, players: state.players.with(move.seat, move.rival) });
  if (move.type === 'resign') return ok({ ...state, resigned: move.seat });
  if (move.type === 'finish') {
    return isDecided(state) ? ok({ ...state, isCutShort: true }) : refuse({ type: 'not-decided' });
  }
  if (move.seat !== state.turn) return refuse({ type: 'out-of-turn', turn: state.turn });
  return 'cell' in move ? shoot(state, move) : ok({ ...state, hint: 'showing' });
}

export interface TakeBack {
  readonly shot: LandedShot;
  /** For the `undo` move. */
  readonly steps: number;
}

/** What a take-back would undo: the last shot by a person, and all that came after it. */
export function takeBack(state: State, past: readonly State[]): Result<TakeBack, Why> {
  const index = state.shots.findLastIndex(({ seat }) => !isComputer(state, seat));
  const shot = state.shots[index];
  if (!shot) return refuse({ type: 'nothing-to-take-back' });
  return ok({ shot, steps: past.length - past.findLastIndex(({ shots }) => shots.length === index) });
}

/** The board goes back, but the help that was had is not forgotten. */
function undo(earlier: State, now: State): Result<State, Why> {
  if (isOver(now)) return refuse(OVER);
  return ok({ ...earlier, hint: now.hint === 'unused' ? 'unused' : 'used', tookBack: true });
}

export const rules: Rules<Setup, Move, State, Why> = {
  start: (setup, players) => ({
    setup,
    players,
    cells: Array.from({ length: setup.board.columns * setup.board.rows }, () => ({ kind: 'hidden' })),
    scores: setup.headStart ? addTo([0, 0], setup.headStart.side, setup.headStart.mines) : [0, 0],
    turn: setup.starter,
    shots: [],
    hint: 'unused',
    tookBack: false,
  }),
  apply,
  outcome,
  turn: (state) => (isOver(state) ? undefined : state.turn),
  undo,
};
