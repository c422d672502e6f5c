import { cleanup, render, screen, waitFor } from '@testing-library/preact';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { addDays, isDay, streakOf, weekdayOf } from '../../src/engine/calendar.ts';
import { ok } from '../../src/engine/result.ts';
import { dayStamp } from '../../src/engine/timestamps.ts';
import { resumeSession, startSession } from '../../src/play/browser-sessions.ts';
import { DailyDoor } from '../../src/play/DailyDoor.tsx';
import { dailyGames, goOn, loadGoes, progressOn } from '../../src/play/daily.ts';
import { deleteGame } from '../../src/play/delete-game.ts';
import { rememberLineUp } from '../../src/players/last-line-up.ts';
import { joinPeople } from '../../src/players/own-profile.ts';
import { seatOf } from '../../src/players/profiles.ts';
import { loadRoster, pins } from '../../src/players/roster.ts';
import { saveItem } from '../../src/storage/collection.ts';
import { replace, route } from '../../src/ui/route.ts';
import { dayInWords } from '../../src/words/dates.ts';
import { press } from '../support/app.tsx';
import { counting } from '../support/counting.ts';
import { meet } from '../support/people.ts';

const [PUZZLE, QUIZ] = ['puzzle-daily', 'quiz-daily'].map((id) => ({ ...counting, id }));

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

function itIs(localTime, zone = 'Europe/London') {
  vi.stubEnv('TZ', zone);
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(localTime) });
}
const ANN = { name: 'Ann', playerId: 'ann' };
async function open(kind = PUZZLE, day = dayStamp(Date.now()), seat = ANN) {
  const mark = { day, wasBegunOnTheDay: day === dayStamp(Date.now()) };
  return startSession(kind, [seat], 0, mark);
}
const solve = async (...args) => (await open(...args)).play(10);
const streak = async (seat = ANN) => (await progressOn(dayStamp(Date.now()), [PUZZLE.id, QUIZ.id], seat)).streak;

test('the calendar knows its days', () => {
  expect([addDays('2028-02-28', 2), weekdayOf('2026-12-28'), weekdayOf('2026-12-27')]).toEqual(['2028-03-01', 0, 6]);
  expect(['2026-12-25', '2026-02-30', '25/12/2026'].map(isDay)).toEqual([true, false, false]);
  expect(dayInWords('2026-12-25')).toBe('Friday 25 December');
});

test('a streak is the run of days up to today or yesterday', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 400 }), fc.integer({ min: 0, max: 5 }), (length, ago) => {
      const run = Array.from({ length }, (_, back) => addDays('2027-06-01', -back - ago));
      expect(streakOf([...run, addDays(run.at(-1), -2)], '2027-06-01')).toBe(ago < 2 ? length : 0);
    }),
  );
});

test.each([
  ['go forward', '2027-03-27'],
  ['go back', '2027-10-30'],
])('either puzzle keeps the streak, also when the clocks %s', async (_, first) => {
  for (const [index, time] of ['00:05', '23:55', '00:05'].entries()) {
    itIs(`${addDays(first, index)}T${time}`);
    await solve(index === 1 ? QUIZ : PUZZLE);
  }
  expect(await streak()).toBe(3);
});

test('a game that runs past midnight counts for the day on which it began', async () => {
  itIs('2027-01-05T23:58');
  const session = await open();
  itIs('2027-01-06T00:10');
  await session.play(10);
  expect(await progressOn('2027-01-06', [PUZZLE.id], ANN)).toEqual({
    streak: 1,
    kept: ['2027-01-05'],
    finished: [undefined],
    overdue: [undefined],
  });
  await solve();
  expect(await streak()).toBe(2);
});

test('a past day, or one that is finished days later, mends no streak', async () => {
  itIs('2027-01-04T12:00');
  const monday = await open();
  itIs('2027-01-05T12:00');
  await solve();
  itIs('2027-01-06T12:00');
  await monday.play(10);
  expect(await streak()).toBe(1);
  itIs('2027-01-07T12:00');
  await solve();
  await solve(PUZZLE, '2027-01-06');
  expect(await streak()).toBe(1);
});

test('a changed clock or time zone loses nothing', async () => {
  for (const day of ['05', '06']) {
    itIs(`2027-01-${day}T08:00`, 'Pacific/Auckland');
    await solve();
  }
  itIs('2027-01-05T12:00', 'America/Los_Angeles');
  expect(await streak()).toBe(2);
  itIs('2028-01-06T12:00');
  expect(await streak()).toBe(0);
  itIs('2027-01-07T12:00');
  expect(await streak()).toBe(2);
});

test('the streak is worked out once, and again when a result comes or goes', async () => {
  for (const day of ['05', '06']) {
    itIs(`2027-01-${day}T08:00`);
    await solve();
  }
  expect(await streak()).toBe(2);
  itIs('2027-01-07T08:00');
  const getAll = vi.spyOn(IDBObjectStore.prototype, 'getAll');
  expect((await progressOn('2027-01-07', [PUZZLE.id], ANN)).streak).toBe(2);
  expect(getAll.mock.calls.map(([range]) => range.lower).filter((key) => !key.startsWith('item/'))).toEqual([
    'summary/unfinished/puzzle-daily/',
  ]);
  getAll.mockRestore();
  await solve();
  expect(await streak()).toBe(3);
  const { finished } = await progressOn('2027-01-06', [PUZZLE.id], ANN);
  await deleteGame(PUZZLE.id, finished[0].id);
  expect(await streak()).toBe(1);
});

test('a game left half done at midnight is offered next day, and the streak waits for it', async () => {
  itIs('2027-01-04T09:00');
  await solve();
  itIs('2027-01-05T23:59');
  const session = await open();
  await session.play(4);
  itIs('2027-01-06T00:01');
  expect(await progressOn('2027-01-06', [PUZZLE.id], ANN)).toMatchObject({
    streak: 1,
    overdue: [session.match.value.saved.id],
  });
  itIs('2027-01-07T12:00');
  expect(await progressOn('2027-01-07', [PUZZLE.id], ANN)).toMatchObject({ streak: 0, overdue: [undefined] });
});

test('each person has their own streak, and two who are joined have one', async () => {
  const [ann, annie] = await meet('Ann', 'Annie');
  for (const [day, seat] of [
    ['05', annie],
    ['06', ann],
    ['07', ann],
  ]) {
    itIs(`2027-01-${day}T08:00`);
    await solve(PUZZLE, undefined, seat);
  }
  expect([await streak(ann), await streak(annie)]).toEqual([2, 0]);
  await joinPeople(annie.playerId, ann.playerId);
  expect(await streak(seatOf((await loadRoster())[0]))).toBe(3);
});

test('two who are joined carry on with the go that was begun first', async () => {
  const [ann, annie] = await meet('Ann', 'Annie');
  itIs('2027-01-05T08:00');
  const first = await open(PUZZLE, undefined, ann);
  await first.play(4);
  itIs('2027-01-05T09:00');
  await open(PUZZLE, undefined, annie);
  await joinPeople(annie.playerId, ann.playerId);
  const go = goOn('2027-01-05', seatOf((await loadRoster())[0]), await loadGoes(PUZZLE.id));
  expect(go.id).toBe(first.match.value.saved.id);
});

describe('the way in', () => {
  const DAY = '2027-01-05';
  function knock(deal = async () => ok(0)) {
    cleanup();
    replace('/door');
    render(<DailyDoor definition={PUZZLE} day={DAY} deal={deal} parent="/" />);
  }
  async function entered() {
    await waitFor(() => expect(route.value).toContain('play'));
    return (await resumeSession(PUZZLE, route.value.at(-1))).value;
  }
  beforeEach(() => itIs(`${DAY}T09:00`));

  test('leads someone alone on the device to their one game, however often it is opened', async () => {
    knock();
    await (await entered()).play(4);
    knock();
    expect((await entered()).match.value.state.total).toBe(4);
  });

  test('offers people by name before "Player 1"', async () => {
    await meet('Ann', 'Bo');
    knock();
    const nobody = await screen.findByRole('button', { name: 'Play as Player 1' });
    const buttons = screen.getAllByRole('button');
    expect(buttons.indexOf(screen.getByRole('button', { name: 'Ann' }))).toBeLessThan(buttons.indexOf(nobody));
    expect(nobody.className).not.toContain('primary');
  });

  test('gives the second person a go of their own, and not the first one’s answers', async () => {
    const [ann, bo] = await meet('Ann', 'Bo');
    await rememberLineUp('daily', [ann]);
    await solve(PUZZLE, DAY, ann);
    knock();
    await screen.findByRole('button', { name: 'See Ann’s result' });
    await press('Bo');
    expect((await entered()).match.value.state).toEqual({ total: 0, players: [bo] });
  });

  test('lets others in while one game waits behind a PIN', async () => {
    const [ann, bo] = await meet('Ann', 'Bo');
    await saveItem(pins, ann.playerId, { salt: 'aa', hash: '00', iterations: 1 });
    await rememberLineUp('daily', [ann]);
    await open(PUZZLE, DAY, ann);
    knock();
    await press('Bo');
    expect((await entered()).match.value.state.players).toEqual([bo]);
  });

  test('begins no second game when another tab begins one while this is dealing', async () => {
    const [ann] = await meet('Ann');
    await rememberLineUp('daily', [ann]);
    knock(() => open(PUZZLE, DAY, ann).then(() => ok(0)));
    await entered();
    expect(await dailyGames(PUZZLE.id, ann)).toHaveLength(1);
  });
});
