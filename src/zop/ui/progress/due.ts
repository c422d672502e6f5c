import { type Seat, seatKey } from '../../../engine/seat.ts';
import { deleteItem, loadItems } from '../../../storage/collection.ts';
import { packIdOf } from '../../core/pack-ids.ts';
import { hidden, schedule } from './collections.ts';
import { questionsBeside } from './pack-questions.ts';
import { byPerson } from './people.ts';

export interface Workload {
  readonly seat: Seat;
  /** The ids of the questions that are due, the longest waiting first. */
  readonly due: readonly string[];
  /** When the next of the others comes due. */
  readonly nextAt: number | undefined;
}

/** What waits for each person. A question that is hidden, or gone from its pack, waits for nobody. */
export async function workloads(): Promise<Workload[]> {
  const [items, hiddenItems] = await Promise.all([loadItems(schedule), loadItems(hidden)]);
  const entries = items.map(({ value }) => value).sort((a, b) => a.dueAt - b.dueAt);
  const hiddenIds = new Set(hiddenItems.map(({ id }) => id));
  const inPacks = new Set((await questionsBeside(entries.map(({ question }) => question))).map(({ id }) => id));
  const live = entries.filter(
    ({ question }) => !hiddenIds.has(question) && (!packIdOf(question) || inPacks.has(question)),
  );
  const now = Date.now();
  return (await byPerson(live)).map(({ seat, entries: own }) => ({
    seat,
    due: [...new Set(own.filter(({ dueAt }) => dueAt <= now).map(({ question }) => question))],
    nextAt: own.find(({ dueAt }) => dueAt > now)?.dueAt,
  }));
}

export const totalDue = (all: readonly Workload[]): number => all.reduce((sum, { due }) => sum + due.length, 0);

export async function dueFor(seat: Seat): Promise<readonly string[]> {
  return (await workloads()).find((workload) => seatKey(workload.seat) === seatKey(seat))?.due ?? [];
}

/** Only dealing loads the built-in questions, so only then is it found that a release has withdrawn some. */
export async function unschedule(questionIds: readonly string[]): Promise<void> {
  for (const { id, value } of await loadItems(schedule)) {
    if (questionIds.includes(value.question)) await deleteItem(schedule, id);
  }
}
