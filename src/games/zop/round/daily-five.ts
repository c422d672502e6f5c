import { type Day, dayNumber } from '../../../engine/calendar.ts';
import { isInAppLanguage, questionsById } from '../questions/bank.ts';
import { DIFFICULTIES, type Question } from '../questions/question.ts';
import type { DailySetup } from './core/setup.ts';

const STAND_INS = 6;

/**
 * From its first day until the next period's, each day takes the next id from each lane, and a lane that is used up
 * starts again. The lanes differ in length, so the same five do not come together twice.
 */
export interface Period {
  readonly from: Day;
  /** Five, from the easiest questions to the hardest. */
  readonly lanes: readonly (readonly string[])[];
}

/**
 * For each of a day's five, its id and then those of its stand-ins, which run on from half-way round its lane.
 * `schedule` is oldest first, and its first period also reaches back for ever.
 */
function choicesOn(day: Day, schedule: readonly Period[]): string[][] {
  const period = schedule.findLast(({ from }) => from <= day) ?? schedule[0];
  if (!period) return [];
  const daysIn = dayNumber(day) - dayNumber(period.from);
  return period.lanes.map((lane) => {
    const standIns = Array.from({ length: STAND_INS }, (_, index) => Math.floor(lane.length / 2) + index);
    return [0, ...standIns].map((offset) => String(lane.at((daysIn + offset) % lane.length)));
  });
}

/** The ids of a day's questions, with the first stand-in that can be asked for any that cannot. */
export const idsOn = (day: Day, schedule: readonly Period[], canBeAsked = (_id: string): boolean => true): string[] =>
  choicesOn(day, schedule).map((ids) => String(ids.find(canBeAsked) ?? ids[0]));

/** Whether these are a day's questions in some language. */
export async function areOfDay(day: Day, ids: readonly string[]): Promise<boolean> {
  const choices = choicesOn(day, (await import('../questions/schedule.json')).default);
  return ids.length === choices.length && ids.every((id, place) => choices[place]?.includes(id));
}

/** The day's five questions. A test checks that every id in the schedule is in the bank, or retired. */
export async function dealDaily(day: Day, { hasWordplay = true }: { hasWordplay?: boolean } = {}): Promise<DailySetup> {
  const [schedule, bank] = await Promise.all([import('../questions/schedule.json'), questionsById(DIFFICULTIES)]);
  const canBeAsked = (id: string) => {
    const question = bank.get(id) as Question;
    return isInAppLanguage(question) && (hasWordplay || !question.wordplay);
  };
  return {
    mode: 'daily',
    day,
    questions: idsOn(day, schedule.default, canBeAsked).flatMap((id) => bank.get(id) ?? []),
  };
}
