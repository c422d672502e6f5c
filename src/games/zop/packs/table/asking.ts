// Narrows a table's readings down by what a person says of its rows.
import { firstOfEach } from '../../../../engine/lists.ts';
import type { Ambiguity, Probe } from './reading.ts';

/** The right answer in a row: null if the row is not a question, and left out if the person passes. */
export interface Reply {
  readonly probe: Probe;
  readonly answer?: string | null;
}

type Narrowed = { left: number[]; next?: Probe; shown?: Probe };

/** One row could agree with a wrong reading by chance. */
export const ROWS_ASKED = 3;

const answerIn = ({ examples }: Probe, reading: number) =>
  examples[reading] === null ? null : examples[reading]?.answer;

/**
 * The readings that no reply rules out, as indexes, and the row to ask about next. With no such row, the readings left
 * differ only in their options or their question, as `shown` shows.
 */
export function narrow({ readings, probes }: Ambiguity, replies: readonly Reply[]): Narrowed {
  const answered = replies.filter(({ answer }) => answer !== undefined);
  const agreements = (at: number) => answered.filter(({ probe, answer }) => answerIn(probe, at) === answer).length;
  const isPossible = (at: number) =>
    answered.every(({ probe, answer }) => [undefined, answer].includes(answerIn(probe, at)));
  const left = [...readings.keys()].filter((at) => isPossible(at) && (answered.length === 0 || agreements(at) > 0));
  const variety = (probe: Probe) =>
    new Set(left.map((at) => answerIn(probe, at)).filter((one) => one !== undefined)).size;
  const unproved = left.filter((at) => agreements(at) < (readings[at]?.key === 'open' ? 1 : ROWS_ASKED));
  const helps = (probe: Probe) => variety(probe) > 1 || unproved.some((at) => answerIn(probe, at) !== undefined);
  const unasked = probes.filter((one) => !replies.some(({ probe }) => probe === one));
  const [next] = unasked.filter(helps).sort((a, b) => variety(b) - variety(a));
  if (next) return { left, next };
  const distinctIn = ({ examples }: Probe) =>
    firstOfEach(left, (at) => JSON.stringify(examples[at])).filter((at) => examples[at]);
  const [shown] = probes.toSorted((a, b) => distinctIn(b).length - distinctIn(a).length);
  return { left: shown ? distinctIn(shown) : [], shown };
}
