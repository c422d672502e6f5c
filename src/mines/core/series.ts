import type { Random } from '../../engine/random.ts';
import { addTo, deal, rivalOf, type Series, type Setup } from './setup.ts';
import { isOver, type State, winnerOf } from './state.ts';

/** The series so far, with this game in it once it is over. */
export function seriesOf(state: State): Series {
  const { wins, draws } = state.setup.series ?? { wins: [0, 0], draws: 0 };
  const winner = winnerOf(state);
  if (winner !== undefined) return { wins: addTo(wins, winner, 1), draws };
  return { wins, draws: isOver(state) ? draws + 1 : draws };
}

/** The next game of the series: the same board with new mines, and the other player starts. */
export const rematch = (state: State, random: Random): Setup => ({
  ...deal(state.setup.board, rivalOf(state.setup.starter), random),
  series: seriesOf(state),
});
