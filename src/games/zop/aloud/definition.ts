import * as v from 'valibot';
import type { Definition } from '../../../engine/rules.ts';
import { listed } from '../../../words/lists.ts';
import { t } from '../../../words/message.ts';
import { checkedBy } from '../../../words/report.ts';
import { nameAt } from '../../../words/seats.ts';
import { numberedLevelSchema } from '../questions/levels.ts';
import { questionSchema } from '../questions/question.ts';
import { type ReadOutSetup, type ReadOutState, readOutRules, type Tick } from './core/rules.ts';
import { READ_OUT } from './words/named.ts';

const reportSchema = v.object({ winners: v.array(v.number()), best: v.number(), asked: v.number() });

export const readOut: Definition<ReadOutSetup, Tick, ReadOutState> = {
  ...READ_OUT,
  versions: [readOutRules],
  setupSchema: v.strictObject({
    level: numberedLevelSchema,
    questions: v.pipe(v.array(questionSchema), v.minLength(1)),
  }),
  moveSchema: v.object({ type: v.literal('tick'), number: v.number(), seats: v.array(v.number()) }),
  progress: ({ ticks }) => ({ asked: ticks.length }),
  wordReport: checkedBy(reportSchema, ({ winners, best, asked }, players) =>
    t('{names} got {best} of {asked} questions that were read out', {
      names: listed(winners.map((seat) => nameAt(players, seat))),
      best,
      asked,
    }),
  ),
  wordRefusal: ({ type }) =>
    type === 'no-such-player' ? t('That player is not in this game.') : t('That question has been ticked already.'),
};
