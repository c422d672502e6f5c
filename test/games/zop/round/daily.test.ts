import { expect, test } from 'vitest';
import { addDays } from '../../../../src/engine/calendar.ts';
import { replay, startMatch } from '../../../../src/engine/match.ts';
import { builtInQuestions } from '../../../../src/games/zop/built-in-questions.ts';
import { retiredQuestions } from '../../../../src/games/zop/questions/bank.ts';
import { hardnessOf, isPlain } from '../../../../src/games/zop/questions/question.ts';
import schedule from '../../../../src/games/zop/questions/schedule.json';
import { completionOf } from '../../../../src/games/zop/round/core/round.ts';
import { dealDaily, idsOn } from '../../../../src/games/zop/round/daily-five.ts';
import { zop, zopDaily } from '../../../../src/games/zop/round/definition.ts';
import { scoreLine, sharedResult } from '../../../../src/games/zop/round/words/commentary.ts';
import { DAYS_APART, extended } from '../../../../tools/questions/schedule.ts';
import { resultText, seats } from '../../../support/counting.ts';
import { homeLine } from '../../../support/words.ts';
import { answering, bankOf } from '../play.ts';
import pinned from './pinned-days.json';

const daysFrom = (first, count) => Array.from({ length: count }, (_, index) => addDays(first, index));

/** The fewest days before any question is asked again. */
function shortestGap(days, periods) {
  const lastAsked = new Map();
  let shortest = Infinity;
  for (const [index, day] of days.entries()) {
    for (const id of idsOn(day, periods)) {
      shortest = Math.min(shortest, index - (lastAsked.get(id) ?? -Infinity));
      lastAsked.set(id, index);
    }
  }
  return shortest;
}

test('released days keep their questions', () => {
  expect(Object.fromEntries(Object.keys(pinned).map((day) => [day, idsOn(day, schedule)]))).toEqual(pinned);
});

test('every day for twelve years has five plain questions that rise, a new five, and no repeat in six months', async () => {
  const retired = (await retiredQuestions()).filter((question) => isPlain(question) && question.options.length === 4);
  const hardness = new Map(
    [...(await builtInQuestions()), ...retired].map((question) => [question.id, hardnessOf(question)]),
  );
  const days = daysFrom('2025-01-01', 12 * 365);
  const rises = (ids) => {
    const steps = ids.map((id) => hardness.get(id));
    return steps.length === 5 && steps.every((step, at) => step >= (steps[at - 1] ?? 0)) && steps[4] > steps[0];
  };
  expect(days.filter((day) => !rises(idsOn(day, schedule)))).toEqual([]);
  expect(new Set(days.map((day) => idsOn(day, schedule).join())).size).toBe(days.length);
  expect(shortestGap(days, schedule)).toBeGreaterThan(DAYS_APART);
});

test('a day before March 2027 still deals a question that has been retired, and the next period names none', async () => {
  const retired = new Set((await retiredQuestions()).map(({ id }) => id));
  const days = daysFrom('2026-12-01', 90).filter((day) => idsOn(day, schedule).some((id) => retired.has(id)));
  expect(days).toContain('2027-01-01');
  for (const day of days) expect((await dealDaily(day)).questions.map(({ id }) => id)).toEqual(idsOn(day, schedule));
  expect(schedule[1].lanes.flat().filter((id) => retired.has(id))).toEqual([]);
});

test('a day is the same each time that it is dealt, is shared without its questions, and replays', async () => {
  const setup = await dealDaily('2027-03-14');
  expect(await dealDaily('2027-03-14')).toEqual(setup);
  const finished = answering(startMatch(zopDaily, { id: 'd', players: seats('Ann'), setup, at: 0 }), '+-++-');
  const { state, saved, outcome } = finished;
  expect(sharedResult(setup, state.answers)).toBe('Zop’s five questions, 14 March 2027\n✅❌✅✅❌ 3/5');
  expect([homeLine(zop, state), scoreLine(state), completionOf(state)]).toEqual([
    '3 out of 5',
    'Score 3.',
    { done: 5, of: 5 },
  ]);
  expect([outcome.ranked, resultText(finished)]).toEqual([false, 'Ann got 3 of 5 on 14 March 2027']);
  expect(replay(zopDaily, saved).value.outcome).toEqual(outcome);
});

test('a bigger bank changes no day before its period, and repeats nothing across the join', () => {
  const first = extended([], bankOf(250), '2027-01-01', '2026-12-01');
  const second = extended(first, bankOf(320), '2027-09-01', '2027-06-01');
  const before = daysFrom('2026-09-01', 365);
  expect(before.map((day) => idsOn(day, second))).toEqual(before.map((day) => idsOn(day, first)));
  expect(second[1].lanes.flat()).toContain('novice-319');
  expect(shortestGap(daysFrom('2027-01-01', 1000), second)).toBeGreaterThan(DAYS_APART);
});

test('a period cannot start on a day that may have been played, or from too few questions', () => {
  const first = extended([], bankOf(250), '2027-01-01', '2026-12-01');
  expect(() => extended(first, bankOf(250), '2027-06-02', '2027-06-01')).toThrow('up to 2027-06-02 are settled');
  expect(() => extended(first, bankOf(250), '2026-12-20', '2026-12-01')).toThrow('up to 2027-01-01 are settled');
  expect(() => extended(first, bankOf(250), 'soon', '2027-06-01')).toThrow('not a date');
  expect(() => extended(first, bankOf(100), '2028-01-01', '2027-06-01')).toThrow('too few');
});
