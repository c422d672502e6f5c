import * as v from 'valibot';
import type { Definition } from '../../engine/rules.ts';
import { type Move, rules, type State } from './rules.ts';
import type { Setup } from './setup.ts';

const whole = (least: number, most: number) => v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const side = v.picklist([0, 1]);

export const mines: Definition<Setup, Move, State> = {
  id: 'mines',
  name: 'Mine Sweeper',
  versions: [rules],
  setupSchema: v.pipe(
    v.object({
      board: v.object({ columns: whole(4, 30), rows: whole(4, 16), mines: whole(1, 480), extraTurn: v.boolean() }),
      layout: v.array(whole(0, 479)),
      starter: side,
    }),
    v.check(
      ({ board, layout }) => new Set(layout).size === board.mines && Math.max(...layout) < board.columns * board.rows,
    ),
  ),
  moveSchema: v.object({ type: v.literal('pick'), seat: side, cell: v.number() }),
  describe: (state) => `${rules.outcome(state) ? 'Last game:' : 'Resume at'} ${state.scores.join('–')}`,
};
