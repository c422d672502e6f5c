import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { replay, startMatch } from '../../../../src/engine/match.ts';
import { summarise } from '../../../../src/engine/summary.ts';
import { cardsCsv, recapCsv } from '../../../../src/games/bowling/files/csv.ts';
import { likelyBowler, planImport } from '../../../../src/games/bowling/files/import.ts';
import { readScores } from '../../../../src/games/bowling/index.ts';
import { bowling } from '../../../../src/games/bowling/lane/definition.ts';
import { nextBall } from '../../../../src/games/bowling/lane/words/refusals.ts';
import { ballLeaving, FOUL } from '../../../../src/games/bowling/scoring/frames.ts';
import { cardsOf, filtered } from '../../../../src/games/bowling/statistics/history.ts';
import { statistics } from '../../../../src/games/bowling/statistics/statistics.ts';
import { keyOf } from '../../../support/people.ts';
import { after, lane, NINETY, oldGame } from '../support.ts';

const CHOICES = {
  seatOf: (name) => ({ name: name || 'Ann' }),
  label: 'League',
  undated: () => '2020-01-01',
  today: '2026-01-01',
};

/** The summaries that importing the text would add to those that are here, by way of storage. */
async function planned(text, here = [], { deleted, imports, ...choices } = {}) {
  const { games } = await readScores(new TextEncoder().encode(text), 'scores.csv');
  return planImport(games, { cards: cardsOf(here), deleted, imports }, { ...CHOICES, ...choices });
}

async function imported(text, here, choices) {
  const { fresh } = await planned(text, here, choices);
  return fresh.map((opening) => summarise(replay(bowling, structuredClone(startMatch(bowling, opening).saved)).value));
}
const scores = (games) => cardsOf(games).map(({ score }) => score);

describe('importing again', () => {
  const FILE = 'Date,G1,G2,G3\n2020-03-01,150,150,160';

  test('adds only what is new, and two equal scores on one night are two games', async () => {
    const first = await imported(FILE);
    expect(scores(first)).toEqual([150, 150, 160]);
    expect(await imported(FILE, first)).toEqual([]);
    expect(scores(await imported(`${FILE}\n2020-03-08,150,,`, first))).toEqual([150]);
  });

  test('knows a game that was scored here, and completes its series', async () => {
    const here = [summarise(after(lane('Ann Bo', { day: '2020-03-01' }), NINETY, NINETY))];
    const added = await imported('Date,G1,G2,G3\n2020-03-01,90,90,160', here);
    expect(scores(added)).toEqual([90, 160]);
    expect(statistics(filtered(cardsOf([...here, ...added]), { who: keyOf('ann') })).highSeries.total).toBe(340);
  });

  test('does not bring back a score that has since been corrected', async () => {
    const [{ id }] = await imported('Date,Score\n2020-03-01,15');
    expect(await imported('Date,Score\n2020-03-01,15', [oldGame(id, 150, { day: '2020-03-01' })])).toEqual([]);
  });

  test('skips a score that the sheet has changed since, and says what is here', async () => {
    const here = cardsOf(await imported(FILE));
    const { games } = await readScores(new TextEncoder().encode(FILE.replace('150,150', '155,150')), 'scores.csv');
    expect(planImport(games, { cards: here }, CHOICES).fresh).toEqual([]);
    const changed = await readScores(new TextEncoder().encode(FILE.replace('160', '166')), 'scores.csv');
    expect(planImport(changed.games, { cards: here }, CHOICES)).toEqual({
      fresh: [],
      known: 2,
      conflicts: 1,
      deleted: 0,
      skipped: [{ line: 2, reason: 'Game 3 is here already as 160, not 166. Correct it from Statistics.' }],
    });
  });

  const on = (day) => ({ undated: () => day });

  test('takes an undated night for another, though it begins with the same score', async () => {
    const first = await imported('Ann,135,190,226', [], on('2025-09-09'));
    const second = await imported('Ann,135,150,160', first, on('2025-09-16'));
    expect(cardsOf(second).map(({ day, score }) => `${day} ${score}`)).toEqual([
      '2025-09-16 135',
      '2025-09-16 150',
      '2025-09-16 160',
    ]);
    expect(new Set([...first, ...second].map(({ id }) => id)).size).toBe(6);
  });

  test('knows a longer copy of an undated list from which a game has been deleted', async () => {
    const [first, gone, ...rest] = await imported('150\n160\n170\n180', [], on('2025-09-09'));
    const choices = { ...on('2025-09-16'), deleted: new Set([gone.id]) };
    expect(scores(await imported('150\n160\n170\n180\n190', [first, ...rest], choices))).toEqual([190]);
  });

  test.each([
    ['a date', FILE, FILE.replace('03-01', '03-02'), 'Game 1 is here already on 1 Mar 2020, not 2 Mar 2020.', 3],
    [
      'a night’s only score',
      'Date,Score\n2020-03-01,150',
      'Date,Score\n2020-03-01,155',
      'Game 1 is here already as 150, not 155.',
      1,
    ],
    [
      'the date of a lone score',
      'Date,Score\n2020-03-01,150\n2020-03-08,99',
      'Date,Score\n2020-03-01,150\n2020-03-09,99',
      'Game 1 is here already on 8 Mar 2020',
      1,
    ],
  ])(
    'does not double games when %s was corrected in the sheet, unless told that they are new',
    async (_, before, text, reason, count) => {
      const here = await imported(before);
      const { fresh, conflicts, skipped } = await planned(text, here);
      expect([fresh, conflicts, skipped[0].reason]).toEqual([[], count, expect.stringContaining(reason)]);
      expect(await imported(text, here, { addsConflicts: true })).toHaveLength(count);
    },
  );

  test('adds a lone score that an earlier sheet had on another date', async () => {
    const here = await imported('Date,Score\n2020-03-01,150');
    expect(await imported('Date,Score\n2020-03-08,150', here)).toHaveLength(1);
  });

  test('brings back a deleted game only if asked', async () => {
    const [gone, ...here] = await imported(FILE.replace('150,150', '140,150'));
    const deleted = new Set([gone.id]);
    expect(await planned(FILE.replace('150,150', '140,150'), here, { deleted })).toMatchObject({
      fresh: [],
      deleted: 1,
    });
    expect(
      scores(await imported(FILE.replace('150,150', '140,150'), here, { deleted, bringsBackDeleted: true })),
    ).toEqual([140]);
  });

  test('gives each undated season a date of its own', async () => {
    const text = 'Season,Name,G1,G2\n2023-24,Ann,150,160\n2024-25,Ann,150,170';
    const games = await imported(text, [], { undated: (season) => `${season.slice(0, 4)}-09-01` });
    expect(cardsOf(games).map(({ day }) => day)).toEqual(['2023-09-01', '2023-09-01', '2024-09-01', '2024-09-01']);
  });

  test('adds a second series of the same date', async () => {
    expect(scores(await imported('Date,G1,G2\n2020-03-01,99,98', await imported(FILE)))).toEqual([99, 98]);
  });

  test('knows undated games by their order, whatever date they were given', async () => {
    const first = (await imported('150\n160\n150')).map((game) => ({ ...game, day: '2019-05-05' }));
    expect(scores(await imported('150\n160\n150\n170', first))).toEqual([170]);
  });
});

test('a date in the future is skipped with its row', () => {
  const game = { total: 150, date: '2062-03-01', line: 4, series: 1, number: 1 };
  expect(planImport([game], { cards: [] }, CHOICES)).toEqual({
    fresh: [],
    known: 0,
    conflicts: 0,
    deleted: 0,
    skipped: [{ line: 4, reason: '2062-03-01 is in the future.' }],
  });
});

test('a name is taken for someone here only where that is safe', () => {
  const here = [{ name: 'Ann' }, { name: 'Bo' }];
  const likely = (name, others = [], before = []) => likelyBowler(name, [name, ...others], here, before)?.name;
  expect(['ANN', 'Ann Smith', 'Smith, Ann', 'Annabel', ''].map((name) => likely(name))).toEqual([
    'Ann',
    'Ann',
    'Ann',
    undefined,
    undefined,
  ]);
  expect(likely('Ann Smith', ['Ann Jones'])).toBeUndefined();
  expect(likely('Robert', [], [['robert', { name: 'Bo' }]])).toBe('Bo');
  expect(likelyBowler('', [''], here.slice(1), [])).toEqual({ name: 'Bo' });
});

test('someone who is marked as a substitute is taken for the person of that name', () => {
  const inFile = ['Sam Vale', 'Sam Vale (sub)', 'Sam Vale [Sub.]', 'Sam Vale - substitute'];
  const likely = (here, before = []) => inFile.map((name) => likelyBowler(name, inFile, here, before)?.name);
  const vale = { name: 'Sam Vale' };
  expect(likely([vale])).toEqual(Array(4).fill('Sam Vale'));
  expect(likely([{ name: 'Sam' }])).toEqual(Array(4).fill('Sam'));
  expect(likely([{ name: 'Bo' }], [['Sam Vale', { name: 'Bo' }]])).toEqual(Array(4).fill('Bo'));
  // Games that were imported under the marked name stay there, or a longer copy of the file would double them.
  expect(likely([vale, { name: 'Sam Vale (sub)' }])[1]).toBe('Sam Vale (sub)');
});

/** Bowls to the end by the dice: fouls, counts, and leaves from the pin deck. */
function bowled(match, dice) {
  let now = match;
  for (let roll = 0; !now.outcome; roll++) {
    const die = dice[roll % dice.length];
    const read = (rack) => {
      if (die % 17 === 0) return FOUL;
      if (die % 3 === 0 || !(rack.isFresh || rack.leave)) return { pins: Math.min(die % 14, rack.standing) };
      const standing = rack.leave ?? [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
      return ballLeaving(
        standing.filter((pin) => die & (die >> 3) & (1 << pin)),
        rack,
      );
    };
    now = after(now, nextBall(now.state, (rack) => ({ ok: true, value: read(rack) })).value);
  }
  return now;
}

test('what we export comes back with the same statistics, labels, series, handicaps, leaves and no-tap', async () => {
  const anySeries = fc.record({
    day: fc.constantFrom('2020-03-01', '2020-03-02', '2021-11-05'),
    label: fc.constantFrom('League', '=Cup', '3-4', 'Total'),
    noTap: fc.boolean(),
    average: fc.constantFrom(null, 120, 230),
    games: fc.array(fc.array(fc.nat(2 ** 15), { minLength: 7, maxLength: 11 }), { minLength: 1, maxLength: 3 }),
  });
  const essence = (games) =>
    [keyOf('ann'), keyOf('max'), keyOf('high')].map((who) => {
      const cards = filtered(cardsOf(games), { who });
      const { leaves = [], ...figures } = statistics(cards) ?? {};
      const each = cards.map(({ day, label, number, score, handicap, average, noTap, balls }) =>
        [day, label, number, score, handicap, average, noTap, balls.marks].join(),
      );
      return { figures, each, leaves: leaves.map((leave) => JSON.stringify(leave)).sort() };
    });
  await fc.assert(
    fc.asyncProperty(fc.array(anySeries, { minLength: 1, maxLength: 3 }), async (nights) => {
      const games = nights.flatMap(({ games: rolls, average, ...terms }, night) =>
        rolls.map((dice, game) => {
          const earlier = rolls.slice(0, game).map((_, before) => `${night}-${before}`);
          const setup = { ...terms, earlier, handicap: { base: 220, percent: 90 }, averages: [average, 150] };
          return summarise(bowled(lane('Ann Max High', setup, { id: `${night}-${game}` }), dice));
        }),
      );
      const file = cardsCsv(cardsOf(games));
      expect(essence(await imported(file))).toEqual(essence(games));
      expect(await imported(file, games)).toEqual([]);
    }),
    { numRuns: 25 },
  );
});

test('a bowler who is left out brings no games, and the others keep their team and their notes', async () => {
  const seatOf = (name) => (name === 'Ann' ? { name } : undefined);
  const { fresh } = await planned('Name,Team,Ball,Score\nAnn,Owls,Blue,135\nBo,Owls,Red,120', [], { seatOf });
  expect(fresh.map(({ setup }) => setup)).toMatchObject([{ bowlsFor: ['Owls'], notes: [{ ball: 'Blue' }] }]);
});

test('a series that ran past midnight is exported as one series still', async () => {
  const file = 'Date,Bowler,Series,Game,Scratch,In average\n2020-03-01,Ann,1,1,135,Yes\n2020-03-02,Ann,1,2,190,Yes';
  const csv = cardsCsv(cardsOf(await imported(file)));
  expect(csv).toContain('2020-03-01,Ann,League,1,1,135,0,135,Yes,,');
  expect(csv).toContain('2020-03-02,Ann,League,1,2,190,0,190,Yes,,');
});

test('an undated list that has grown twice is still known, and only as its own bowler’s', async () => {
  const list = (name, ...totals) => ['Name,Score', ...totals.map((total) => `${name},${total}`)].join('\n');
  const on = (day) => ({ undated: () => day });
  const first = await imported(list('Ann', 101, 102, 103));
  const here = [...first, ...(await imported(list('Ann', 101, 102, 103, 104), first, on('2020-02-01')))];
  const added = async (file) => scores(await imported(file, here, on('2020-03-01')));
  expect(await added(list('Ann', 101, 102, 103, 104, 105))).toEqual([105]);
  expect(await added(list('Ann', 101, 102))).toEqual([]);
  expect(await added(list('Bo', 101, 102))).toEqual([101, 102]);
});

test('a league sheet has a row for each bowler and team, with blind scores marked and missed games empty', () => {
  const series = { scratch: 135, handicap: 10 };
  const rows = [
    { player: { name: 'Ann' }, games: [series, undefined], series },
    { player: { name: 'Bo' }, team: 'Owls', games: [{ ...series, isBlind: true }, undefined], series },
    { team: 'Owls', games: [series, undefined], series, points: 3 },
  ];
  expect(
    recapCsv({ label: 'League', numbers: [1, 2], rows }, '2020-03-01')
      .split('\r\n')
      .slice(1, -1),
  ).toEqual([
    '2020-03-01,League,,Ann,135,,135,145,',
    '2020-03-01,League,Owls,Bo,b135,,135,145,',
    '2020-03-01,League,Owls,Team total,135,,135,145,3',
  ]);
});
