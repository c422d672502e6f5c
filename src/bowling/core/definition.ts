import * as v from 'valibot';
import type { Definition } from '../../engine/rules.ts';
import { total } from './frames.ts';
import { type Move, nextUp, rules, type Setup, type State } from './rules.ts';

export const bowling: Definition<Setup, Move, State> = {
  id: 'bowling',
  name: 'Bowling',
  versions: [rules],
  setupSchema: v.object({}),
  moveSchema: v.object({ type: v.literal('ball'), seat: v.number(), frame: v.number(), pins: v.number() }),
  describe(state) {
    const next = nextUp(state);
    return next ? `Resume at frame ${next.frame + 1}` : `Last game: ${Math.max(...state.lines.map(total))}`;
  },
};
