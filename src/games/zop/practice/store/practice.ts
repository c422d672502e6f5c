import type { Day } from '../../../../engine/calendar.ts';
import { type Seat, seatKey } from '../../../../engine/seat.ts';
import { dayStamp } from '../../../../engine/timestamps.ts';
import { loadPeople, PEOPLE_KEYS } from '../../../../players/people.ts';
import { playerIn, seatOf } from '../../../../players/profiles.ts';
import { deleteItem, loadItems, saveItem } from '../../../../storage/collection.ts';
import { itemKey } from '../../../../storage/keys.ts';
import { useStored } from '../../../../storage/use-stored.ts';
import { alphabetically } from '../../../../words/lists.ts';
import { t } from '../../../../words/message.ts';
import { nameOfSeat } from '../../../../words/seats.ts';
import { questionsBeside } from '../../packs/store/packs.ts';
import { packIdOf } from '../../questions/question.ts';
import type { ScheduleEntry } from '../core/practice.ts';
import { rememberOpenRounds } from './memories.ts';
import { hidden, schedule } from './progress.ts';

export interface Person<Entry> {
  readonly seat: Seat;
  readonly entries: Entry[];
}

/** Sorts stored entries by whom they belong to today, in order of name. A deleted player's belong to nobody. */
export async function byPerson<Entry extends { readonly seat: Seat }>(
  entries: readonly Entry[],
): Promise<Person<Entry>[]> {
  const { players } = await loadPeople();
  const people = new Map<string, Person<Entry>>();
  for (const entry of entries) {
    const player = playerIn(players, entry.seat);
    if (entry.seat.playerId && !player) continue;
    const seat = player ? seatOf(player) : { ...entry.seat, name: nameOfSeat(entry.seat) };
    const person = people.get(seatKey(seat)) ?? { seat, entries: [] };
    person.entries.push(entry);
    people.set(seatKey(seat), person);
  }
  return [...people.values()].sort((a, b) => alphabetically(a.seat.name, b.seat.name));
}

export interface Workload {
  readonly seat: Seat;
  /** The ids of the questions that are due, the longest waiting first. */
  readonly due: readonly string[];
  /** Whether they have ever put a miss right. Until then, nothing nags them to practise. */
  readonly hasPractised: boolean;
  /** When the next of the others comes due. */
  readonly nextDay: Day | undefined;
}

/** Practice goes by the calendar: what falls due at any time today is due from midnight. */
const isDue = ({ dueAt }: ScheduleEntry) => dayStamp(dueAt) <= dayStamp(Date.now());

/** A try that lies in the future was timed by a wrong clock, so its wait is counted afresh from now. */
async function loadSchedule(): Promise<ScheduleEntry[]> {
  const now = Date.now();
  const entries = (await loadItems(schedule)).map(async ({ id, value }) => {
    const { dueAt, triedAt = now } = value;
    if (triedAt <= now) return value;
    const entry = { ...value, triedAt: now, dueAt: now + dueAt - triedAt };
    await saveItem(schedule, id, entry);
    return entry;
  });
  return (await Promise.all(entries)).sort((a, b) => a.dueAt - b.dueAt);
}

/** What waits for each person. A question that is hidden, or gone from its pack, waits for nobody. */
async function workloads(): Promise<Workload[]> {
  const [entries, hiddenItems] = await Promise.all([loadSchedule(), loadItems(hidden)]);
  const hiddenIds = new Set(hiddenItems.map(({ id }) => id));
  const inPacks = new Set((await questionsBeside(entries.map(({ question }) => question))).map(({ id }) => id));
  const live = entries.filter(
    ({ question }) => !hiddenIds.has(question) && (!packIdOf(question) || inPacks.has(question)),
  );
  return (await byPerson(live)).map(({ seat, entries: own }) => {
    const next = own.find((entry) => !isDue(entry));
    const due = [...new Set(own.filter(isDue).map(({ question }) => question))];
    return {
      seat,
      due,
      hasPractised: own.some(({ dueAt, triedAt = dueAt }) => dueAt > triedAt),
      nextDay: next && dayStamp(next.dueAt),
    };
  });
}

export const totalDue = (all: readonly Workload[]): number =>
  all.reduce((sum, { due, hasPractised }) => sum + (hasPractised ? due.length : 0), 0);

export async function dueFor(seat: Seat): Promise<readonly string[]> {
  return (await workloads()).find((workload) => seatKey(workload.seat) === seatKey(seat))?.due ?? [];
}

/** For questions that dealing finds it cannot ask: withdrawn, or made open. */
export async function unschedule(questionIds: readonly string[]): Promise<void> {
  for (const { id, value } of await loadItems(schedule)) {
    if (questionIds.includes(value.question)) await deleteItem(schedule, id);
  }
}

/** What waits for each person, read again when `today` changes. */
export function useWorkloads(today: Day): Workload[] | undefined {
  return useStored([today, itemKey(schedule.name), itemKey(hidden.name), ...PEOPLE_KEYS], async () => {
    await rememberOpenRounds().catch(() => undefined);
    return workloads().catch(() => []);
  });
}

/** The home card's line. */
export async function reminder(): Promise<string | undefined> {
  await rememberOpenRounds();
  // Working out what is due reads the packs, so it waits until there may be something.
  if (!(await loadSchedule()).some(isDue)) return undefined;
  const count = totalDue(await workloads());
  return count > 0 ? t('{count, plural, one {# question} other {# questions}} to practise', { count }) : undefined;
}
