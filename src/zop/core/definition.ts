import * as v from 'valibot';
import type { Definition } from '../../engine/rules.ts';
import { questionSchema } from './question.ts';
import { type Move, rules, type Setup, type State } from './round.ts';

export const zop: Definition<Setup, Move, State> = {
  id: 'zop',
  name: 'Zop',
  versions: [rules],
  setupSchema: v.object({
    level: v.picklist([1, 2, 3]),
    easier: v.array(questionSchema),
    harder: v.array(questionSchema),
  }),
  moveSchema: v.variant('type', [
    v.object({ type: v.literal('answer'), number: v.number(), option: v.number() }),
    v.object({ type: v.literal('next'), number: v.number() }),
  ]),
  describe(state) {
    const verdict = rules.outcome(state)?.seats[0]?.verdict;
    return verdict ? `Last round: ${verdict} level ${state.setup.level}` : `Resume at question ${state.asked.length}`;
  },
};
