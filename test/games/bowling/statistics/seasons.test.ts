import { describe, expect, test } from 'vitest';
import { logEntries } from '../../../../src/engine/log.ts';
import { replay } from '../../../../src/engine/match.ts';
import { summarise } from '../../../../src/engine/summary.ts';
import { carriedOver, detailsOf, readAmendment } from '../../../../src/games/bowling/forms/details.ts';
import { averagesOf } from '../../../../src/games/bowling/lane/core/corrections.ts';
import { oldSetup } from '../../../../src/games/bowling/lane/core/series.ts';
import { bowling } from '../../../../src/games/bowling/lane/definition.ts';
import { cardsOf, nextPlaceOn, visitOf, whyNotCounted } from '../../../../src/games/bowling/statistics/history.ts';
import {
  bySeason,
  readSeason,
  seasonAverageOf,
  seasonName,
  withFreshAverages,
} from '../../../../src/games/bowling/statistics/seasons.ts';
import { statistics } from '../../../../src/games/bowling/statistics/statistics.ts';
import { resultText } from '../../../support/counting.ts';
import { keyOf } from '../../../support/people.ts';
import { after, END, lane, league, NINETY, oldGame, refusal, team } from '../support.ts';

const SUMMER = { label: 'League', from: '2025-06-01', until: '2025-09-15' };
const on = (day, total, more = {}) => oldGame(`${day}-${total}`, total, { day, label: 'League', ...more });

describe('a season', () => {
  const cards = cardsOf([on('2024-10-01', 100), on('2025-07-01', 120), on('2025-09-01', 140), on('2025-10-01', 200)]);
  const names = (seasons) => bySeason(cards, seasons).map((each) => `${seasonName(each.season)}: ${each.cards.length}`);

  test('runs from August to July, unless its dates have been set', () => {
    expect(names([])).toEqual(['League 2025–26: 2', 'League 2024–25: 2']);
    expect(names([SUMMER])).toEqual(['League 2025–26: 1', 'League 2025: 2', 'League 2024–25: 1']);
  });

  test('needs dates in order that overlap no other of its label', () => {
    const read = (more) => readSeason({ ...SUMMER, ...more }, [SUMMER]);
    expect(read({ label: ' Cup ' }).value.label).toBe('Cup');
    expect([{ from: '' }, { from: '2026-01-01' }, { label: 'league' }].map((more) => read(more).reason)).toEqual([
      'Choose the season’s first and last dates.',
      'A season cannot end before it begins.',
      'Those dates overlap League 2025.',
    ]);
  });

  test('gives the average for a handicap: the entering one for three games, and never another year’s', () => {
    const form = (...games) =>
      seasonAverageOf({ name: 'Ann' }, 'League', '2025-12-01', { cards: cardsOf(games), seasons: [] });
    const [one, two, three] = [100, 110, 121].map((total) => on('2025-10-01', total, { averages: [170] }));
    expect(form(on('2024-10-01', 250), on('2025-10-01', 250, { label: 'Cup' }))).toEqual({ games: 0, average: null });
    expect(form(on('2025-10-01', 99))).toEqual({ games: 1, average: 99 });
    expect(form(one, two)).toEqual({ games: 2, average: 170 });
    expect(form(one, two, three)).toEqual({ games: 3, average: 110 });
  });
});

test('a series keeps its averages, and the next one takes the season’s', () => {
  const past = { cards: cardsOf([100, 110, 121].map((total) => on('2025-10-01', total))), seasons: [] };
  const next = (more) =>
    withFreshAverages({ day: '2025-10-08', label: 'League', averages: [170], ...more }, [{ name: 'Ann' }], past)
      .averages;
  expect([next({ earlier: ['a'] }), next({}), next({ averages: undefined })]).toEqual([[170], [110], undefined]);
});

test('an old game follows only its own bowler’s games of the same date and label', () => {
  const cards = cardsOf([
    on('2020-03-01', 100),
    on('2020-03-01', 120, { earlier: ['2020-03-01-100'] }),
    on('2020-03-08', 90, { name: 'Bo' }),
  ]);
  const earlier = (day, label = 'League') => nextPlaceOn(day, { name: 'Ann' }, label, cards);
  expect([earlier('2020-03-08'), earlier('2020-03-01', 'Cup')]).toEqual([
    { earlier: [], number: 1 },
    { earlier: [], number: 1 },
  ]);
  expect(oldSetup(150, '2020-03-01', 'League', earlier('2020-03-01'), Date.now()).earlier).toEqual([
    '2020-03-01-100',
    '2020-03-01-120',
  ]);
  const evening = new Date('2020-03-01T21:00').getTime();
  expect(oldSetup(150, '2020-03-01', 'League', earlier('2020-03-08'), evening).old.playedAt).toBe(evening);
});

describe('a game’s date', () => {
  test.each(['+00:00', '+13:00', '-10:00', '+05:45'])('is the one entered, under the first rules at %s', (zone) => {
    const playedAt = Date.parse(`2020-03-01T12:00${zone}`);
    expect(oldGame('a', 150, { at: playedAt }).day).toBe('2020-03-01');
  });

  test('is the same in the summary and in every line of the log, across midnight', () => {
    const match = after(lane('Ann', { day: '2026-03-14' }, { at: Date.parse('2026-03-15T12:00Z') }), NINETY);
    expect([summarise(match), ...logEntries(match)].map(({ day }) => day)).toEqual(Array(3).fill('2026-03-14'));
  });
});

describe('an amendment', () => {
  const terms = { day: '2026-03-14', handicap: { base: 200, percent: 100 } };
  const game = after(lane('Ann Bo', { ...terms, averages: [15, 150] }), NINETY, NINETY);
  const amend = (changes) => ({ type: 'amend', ...changes });

  test('puts right a mistyped average, and the result follows', () => {
    const finished = after(game, amend({ averages: [150, null] }));
    expect(resultText(finished)).toBe('Ann bowled 90 (140 with handicap) and Bo bowled 90 (90 with handicap)');
  });

  test('moves a game to another date, label and bowler, and replays', () => {
    const { saved } = after(
      game,
      amend({ day: '2020-01-02', label: 'Cup', players: [{ name: 'Cy' }, { name: 'Bo' }] }),
    );
    const [card] = cardsOf([summarise(replay(bowling, structuredClone(saved)).value)]);
    expect(card).toMatchObject({ day: '2020-01-02', label: 'Cup', who: keyOf('cy'), average: 15 });
    expect(new Date(card.at).getFullYear()).toBe(2020);
  });

  test('reaches the averages of the absent', () => {
    const absent = [{ player: { name: 'Al' }, average: 15 }];
    const match = after(lane('Ann', league([team('Owls', [0], absent)])), END);
    const averages = (...typed) =>
      averagesOf(after(match, amend({ averages: typed })).state).map(({ average }) => average);
    expect([averages(100, 150), averages(100, null)]).toEqual([
      [100, 150],
      [100, 15],
    ]);
  });

  test('holds only what the form changed, or says what is wrong with it', () => {
    const read = (typed, { state } = game) =>
      readAmendment(state, terms.day, { ...detailsOf(state, terms.day), ...typed }, '2026-04-01');
    expect(read({}, lane('Ann'))).toEqual({ ok: true, value: undefined });
    expect(read({ averages: ['150', '150'], label: ' Cup ' }).value).toEqual(
      amend({ averages: [150, 150], label: 'Cup' }),
    );
    expect(read({ day: '2026-04-02' }).reason).toBe('That date is in the future.');
    const absent = lane('Ann', league([team('Owls', [0], [{ player: { name: 'Al' }, average: 15 }])]));
    expect(read({ averages: ['', '1.5'] }, absent).reason).toMatch(/^Al’s average/);
  });

  test('is carried back to an earlier game by person, whatever their seat was', () => {
    const earlier = lane('Bo Cy Ann', { ...terms, averages: [149, 100, 15] }).state;
    const back = (changes) => carriedOver(amend(changes), game.state, earlier);
    expect(back({ averages: [150, 150] })).toEqual(amend({ averages: [149, 100, 150] }));
    expect(back({ players: [{ name: 'Di' }, { name: 'Bo' }] }).players.map(({ name }) => name)).toEqual([
      'Bo',
      'Cy',
      'Di',
    ]);
    expect(back({ label: 'Casual' })).toBeUndefined();
  });

  test('cannot seat anyone twice, or change how many bowled', () => {
    expect(refusal(game, amend({ players: [{ name: 'Bo' }, { name: 'bo' }] }))).toBe('bo is already in this game.');
    for (const changes of [{ players: [] }, { averages: [1] }])
      expect(refusal(game, amend(changes))).toMatch(/changed/);
  });
});

test('a game that is deleted and typed again takes its old place in the series', () => {
  const first = on('2020-03-01', 160);
  const third = on('2020-03-01', 185, { earlier: [first.id, 'deleted'] });
  const place = nextPlaceOn('2020-03-01', { name: 'Ann' }, 'League', cardsOf([first, third]));
  const again = summarise(lane('Ann', oldSetup(180, '2020-03-01', 'League', place, 0), { id: 'again' }));
  const cards = cardsOf([first, third, again]);
  expect(place).toEqual({ earlier: [first.id], number: 2 });
  expect(statistics(cards).highSeries).toEqual({ total: 525, games: 3 });
  expect(visitOf('again', cards)).toEqual([first.id, 'again', third.id]);
  expect(visitOf('unknown', cards)).toEqual([]);
});

test('a series that is moved to another date keeps its order', () => {
  const moved = ['z', 'y', 'x'].map((id, game) => {
    const setup = oldSetup(100 + game, '2020-03-01', 'League', { earlier: game ? ['z'] : [], number: game + 1 }, 0);
    return summarise(after(lane('Ann', setup, { id }), { type: 'amend', day: '2020-02-02' }));
  });
  expect(cardsOf(moved).map(({ score }) => score)).toEqual([100, 101, 102]);
});

test('a party’s game counts in no average, even with ten frames', () => {
  const [card] = cardsOf([summarise(after(lane('Ann', { party: { frames: 10 } }), NINETY))]);
  expect(whyNotCounted(card)).toBe('party');
});
