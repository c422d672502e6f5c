import type { SoloCell } from '../../board/cells.ts';
import { neighbours } from '../../board/grid.ts';
import { MOST_STEPS, nextReason, type Point, type Reason, reasonFor } from '../../proof/reason.ts';
import { FOUND, HIDDEN, neighbourTable, type View } from '../../solver/view.ts';
import type { Slip, SoloSetup } from './rules.ts';

/** A solo board as it stands. The layout serves only to tell right flags from wrong ones. */
export interface SoloBoard {
  readonly setup: SoloSetup;
  readonly cells: readonly SoloCell[];
}

export interface SoloHint extends Reason {
  readonly isOfWrongFlag: boolean;
}

/** A right flag counts as a found mine, so that a hint starts from where the player has got to. */
function viewOf({ setup: { board, layout }, cells }: SoloBoard): View {
  const shown = cells.map((cell, at) => {
    if (cell.kind === 'clue') return cell.mines;
    return cell.kind !== 'hidden' && layout.includes(at) ? FOUND : HIDDEN;
  });
  return { grid: board, around: neighbourTable(board), cells: shown, mines: board.mines };
}

const beginningWith = (point: Point, reason: Reason): Reason => ({ ...reason, points: [point, ...reason.points] });

const unproved = (cell: number, point: Point): Reason => ({
  points: [point],
  cell,
  isMine: false,
  clues: [],
  premises: [],
  mines: [],
  steps: [],
  usesTotal: false,
});

/** One of the wrong flags among those cells, with the reason if the clues can show it yet. */
function wrongFlag({ setup, cells }: SoloBoard, view: View, among: readonly number[]): Reason | undefined {
  const wrong = among.filter((cell) => cells[cell]?.kind === 'flag' && !setup.layout.includes(cell));
  const [first] = wrong;
  if (first === undefined) return undefined;
  const proof = reasonFor(view, (cell) => wrong.includes(cell));
  const reason =
    proof && proof.steps.length <= MOST_STEPS && !proof.usesTotal
      ? proof
      : unproved(first, { type: 'no-clue-for-flag' });
  return beginningWith({ type: 'wrong-flag', cell: reason.cell }, reason);
}

/** A wrong flag if there is one, and otherwise the next few steps towards a safe cell. */
export function soloHint(soloBoard: SoloBoard): SoloHint {
  const view = viewOf(soloBoard);
  const flag = wrongFlag(soloBoard, view, [...view.cells.keys()]);
  if (flag) return { ...flag, isOfWrongFlag: true };
  const { layout } = soloBoard.setup;
  // A dealt board always has a reason, but one from a hand-made backup may not.
  const anySafe = view.cells.findIndex((shown, cell) => shown === HIDDEN && !layout.includes(cell));
  return { ...(nextReason(view) ?? unproved(anySafe, { type: 'safe', cell: anySafe })), isOfWrongFlag: false };
}

/** What was certain when a mine was hit, and why. */
export function explainSlip(setup: SoloSetup, { cell, before }: Slip, dug: number): Reason {
  const soloBoard = { setup, cells: before };
  const view = viewOf(soloBoard);
  return (
    (dug === cell ? undefined : wrongFlag(soloBoard, view, neighbours(setup.board, dug))) ??
    reasonFor(view, (at) => at === cell) ??
    beginningWith({ type: 'guess' }, soloHint(soloBoard))
  );
}
