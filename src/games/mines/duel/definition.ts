import * as v from 'valibot';
import type { Definition } from '../../../engine/rules.ts';
import { countSchema as count, layoutFits } from '../board/limits.ts';
import { boardSchema } from './core/boards.ts';
import { rules } from './core/rules.ts';
import { longestHeadStart, type Setup, SIDES } from './core/setup.ts';
import { isOver, type Move, type State } from './core/state.ts';
import { leaving } from './words/leaving.ts';
import { DUEL } from './words/named.ts';
import { wordRefusal } from './words/refusals.ts';
import { wordReport } from './words/report.ts';

const side = v.picklist(SIDES);

export const isPlayable = (setup: Setup): boolean =>
  layoutFits(setup) && (setup.headStart?.mines ?? 0) <= longestHeadStart(setup.board);

/** The fields of a set-up that a duel by link shares. */
export const setupFields = {
  board: boardSchema,
  layout: v.array(count),
  starter: side,
  series: v.optional(v.strictObject({ wins: v.strictTuple([count, count]), draws: count })),
};

const setupSchema: v.GenericSchema<Setup> = v.strictObject({
  ...setupFields,
  headStart: v.optional(v.strictObject({ side, mines: count })),
});

export const mines: Definition<Setup, Move, State> = {
  ...DUEL,
  // The second version adds the head start and `finish`, and replays the first's games just as they were played.
  versions: [rules, rules],
  setupSchema: v.pipe(setupSchema, v.check(isPlayable)),
  moveSchema: v.variant('type', [
    v.object({ type: v.picklist(['pick', 'bomb']), seat: side, cell: count }),
    v.object({ type: v.literal('hint'), seat: side }),
    v.object({ type: v.literal('resign'), seat: side }),
    v.object({ type: v.literal('finish') }),
  ]),
  wordReport,
  wordRefusal,
  leaving,
  progress: (state) => ({ isOver: isOver(state), first: state.scores[0], second: state.scores[1] }),
};
