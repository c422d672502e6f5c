import { placeByScore } from '../../engine/outcome.ts';
import { ok, refuse } from '../../engine/result.ts';
import type { Rules, Seated } from '../../engine/rules.ts';
import { nameAt } from '../../engine/seat.ts';
import { listed } from '../../engine/words.ts';
import { bowl, currentFrame, FRAMES, type Line, total } from './frames.ts';

export type Setup = Record<never, never>;

export interface Move {
  readonly type: 'ball';
  readonly seat: number;
  readonly frame: number;
  readonly pins: number;
}

export interface State extends Seated {
  readonly lines: readonly Line[];
}

/** The first of the bowlers who are furthest behind. Undefined when all have finished. */
export function nextUp({ lines }: State): { seat: number; frame: number; line: Line } | undefined {
  const frame = Math.min(...lines.map(currentFrame));
  return lines
    .map((line, seat) => ({ seat, frame, line }))
    .find(({ line }) => frame < FRAMES && currentFrame(line) === frame);
}

export const rules: Rules<Setup, Move, State> = {
  start: (_, players) => ({ players, lines: players.map(() => []) }),
  apply(state, { seat, frame, pins }) {
    const next = nextUp(state);
    if (!next) return refuse('The game is over.');
    if (next.seat !== seat || next.frame !== frame)
      return refuse(`It is ${nameAt(state.players, next.seat)}’s turn, in frame ${next.frame + 1}.`);
    const line = bowl(next.line, pins);
    return line.ok ? ok({ ...state, lines: state.lines.with(seat, line.value) }) : line;
  },
  outcome(state) {
    if (nextUp(state)) return undefined;
    const scores = state.lines.map(total);
    const text = listed(scores.map((score, seat) => `${nameAt(state.players, seat)} bowled ${score}`));
    return { seats: placeByScore(scores), ranked: true, text };
  },
  undo: ok,
};
