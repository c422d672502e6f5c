import { ok, type Result, refuse } from '../../engine/result.ts';
import { isRanked } from './outcome.ts';
import { rivalOf, SIDES, type Side } from './setup.ts';
import { isComputer, type LandedShot, type State } from './state.ts';

/** A game this short can be left without a result. */
const FREE_SHOTS = 4;

/** The sides that people play. */
export const peopleIn = (state: State): Side[] => SIDES.filter((side) => !isComputer(state, side));

/** Whether walking away now would dodge a loss that counts, and so is resigning. */
export const leavingIsResigning = (state: State): boolean =>
  state.shots.length > FREE_SHOTS && peopleIn(state).some((side) => isRanked(state, rivalOf(side)));

export interface TakeBack {
  readonly shot: LandedShot;
  /** For the `undo` move. */
  readonly steps: number;
}

/** What a take-back would undo: the last shot by a person, and all that came after it. */
export function takeBack(state: State, past: readonly State[]): Result<TakeBack> {
  const index = state.shots.findLastIndex(({ seat }) => !isComputer(state, seat));
  const shot = state.shots[index];
  if (!shot) return refuse('There is no move to take back.');
  return ok({ shot, steps: past.length - past.findLastIndex(({ shots }) => shots.length === index) });
}
