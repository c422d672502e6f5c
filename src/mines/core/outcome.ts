import { type Outcome, type Placing, placeByScore } from '../../engine/outcome.ts';
import { nameAt } from '../../engine/seat.ts';
import { boardName } from './boards.ts';
import { rivalOf, SIDES, type Side } from './setup.ts';
import { isComputer, isOver, type State, winnerOf } from './state.ts';

/** Whether the game counts towards the rankings if `winner` wins it. Leave the winner out for a draw. */
export function isRanked(state: State, winner?: Side): boolean {
  if (boardName(state.setup.board) === 'Custom') return false;
  const hadHelp = state.hint !== 'unused' || state.tookBack;
  // The computer agrees to any help, which would otherwise be a way out of every lost game.
  return !hadHelp || (winner !== undefined && isComputer(state, winner));
}

export function outcome(state: State): Outcome | undefined {
  if (!isOver(state)) return undefined;
  const { scores, players, resigned } = state;
  const winner = winnerOf(state);
  const ranked = isRanked(state, winner);
  const first = winner ?? 0;
  const [name, rival] = [nameAt(players, first), nameAt(players, rivalOf(first))];
  const score = `${scores[first]}–${scores[rivalOf(first)]}`;
  if (resigned === undefined) {
    const verb = winner === undefined ? 'drew' : 'won';
    return { seats: placeByScore(scores), ranked, text: `${name} ${verb} ${score} against ${rival}` };
  }
  const placing = (side: Side): Placing =>
    side === resigned
      ? { score: scores[side], place: 2, verdict: 'lost' }
      : { score: scores[side], place: 1, verdict: 'won' };
  return { seats: SIDES.map(placing), ranked, text: `${name} won at ${score} when ${rival} resigned` };
}
