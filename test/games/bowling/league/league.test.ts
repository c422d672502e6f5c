import { describe, expect, test } from 'vitest';
import { summarise } from '../../../../src/engine/summary.ts';
import { teamNights } from '../../../../src/games/bowling/lane/core/teams.ts';
import { changesOf } from '../../../../src/games/bowling/league/core/changes.ts';
import { gridOf, withOpponent, withTyping } from '../../../../src/games/bowling/league/core/grid.ts';
import { leaguesOf, leaguesOn, likelyLeague } from '../../../../src/games/bowling/league/core/leagues.ts';
import { standingsOf } from '../../../../src/games/bowling/league/core/standings.ts';
import { comingWeek, weeksOf } from '../../../../src/games/bowling/league/core/weeks.ts';
import {
  gridFault,
  gridWarnings,
  readLeagueDay,
  readLeagueForm,
  typedSeason,
} from '../../../../src/games/bowling/league/words/forms.ts';
import {
  bestsInWords,
  resultInWords,
  tableCsv,
  tableOf,
  termsInWords,
  weekInWords,
} from '../../../../src/games/bowling/league/words/tables.ts';
import { cardsOf } from '../../../../src/games/bowling/statistics/history.ts';
import { seasonAverageOf } from '../../../../src/games/bowling/statistics/seasons.ts';
import { after, drop, lane, league, NINETY, oldGame, team } from '../support.ts';

const DAY = '2020-09-01';
const RULES = { games: 3, gamePoints: 2, seriesPoints: 2, blind: 10 };
const HANDICAP = { base: 200, percent: 100 };
const roster = (name, ...members) => ({
  name,
  members: members.map(([who, average = null]) => ({ player: { name: who }, average })),
});
const CUP = {
  label: 'Cup',
  from: DAY,
  until: '2021-03-31',
  terms: RULES,
  teams: [roster('Owls', ['Ann'], ['Al', 150]), roster('Bats', ['Bo'])],
};

const series = (name, forTeam, totals, day = DAY, more = {}) =>
  totals.map((total, game) => {
    const earlier = totals.slice(0, game).map((_, before) => `${name}-${day}-${before}`);
    return oldGame(`${name}-${day}-${game}`, total, { name, day, label: 'Cup', bowlsFor: [forTeam], earlier, ...more });
  });
const bookOf = (games, seasons = [CUP], matchDays = []) => ({
  ...leaguesOf({ cards: cardsOf(games), seasons })[0],
  matchDays,
  seatToday: (seat) => seat,
});
const met = (absent = []) => [{ label: 'Cup', day: DAY, pairs: [['Bats', 'Owls']], absent }];
const tableAfter = (book) => standingsOf(book, weeksOf(book));
const teamsIn = (book) => tableAfter(book).teams.map(({ name, won, lost, pins }) => `${name} ${won}-${lost} ${pins}`);

/** The three games of a night that is scored here, in each of which everyone bowls 90. */
function night(names, teams, { moves = [], id = 'night', ...more } = {}) {
  return [0, 1, 2].map((game) => {
    const earlier = [0, 1].slice(0, game).map((before) => `${id}-${before}`);
    const match = lane(names, { day: DAY, label: 'Cup', earlier, ...league(teams), ...more }, { id: `${id}-${game}` });
    return after(match, '9-'.repeat(10 * names.split(' ').length), ...moves);
  });
}

describe('a label’s season', () => {
  test('is a league with the terms, teams and points of its nights, though it was never set up', () => {
    const teams = [team('Owls', [0], [{ player: { name: 'Al' }, average: 100 }]), team('Bats', [1, 2])];
    const games = night('Ann Bo Cy', teams, { handicap: HANDICAP, averages: [120, 150, 110] });
    const book = bookOf(games.map(summarise), []);
    const onTheNight = teamNights(games[2].state, [games[0].state, games[1].state]);
    expect(book).toMatchObject({
      label: 'Cup',
      from: '2020-08-01',
      terms: { ...RULES, handicap: HANDICAP },
      isStored: false,
    });
    expect(tableAfter(book).results).toEqual([
      onTheNight.map(({ name, points, totals }) => ({ team: name, points, pins: totals.scratch })),
    ]);
    expect(teamsIn(book)).toEqual(['Owls 8-0 540', 'Bats 0-8 540']);
  });

  test('is no league if it is casual or practice, unless it was given dates', () => {
    const cards = cardsOf(['Casual', 'Practice', 'League'].map((label) => oldGame(label, 100, { label, day: DAY })));
    const dated = { label: 'Practice', from: '2020-01-01', until: '2020-12-31' };
    expect(
      leaguesOf({ cards, seasons: [dated] })
        .map(({ label }) => label)
        .sort(),
    ).toEqual(['League', 'Practice']);
  });

  test('is offered for a game only within its dates, and gives way to dates that were set', () => {
    const past = { cards: cardsOf(series('Ann', '', [100], '2021-06-01')), seasons: [CUP] };
    expect([DAY, '2021-06-08', '2022-01-01'].map((day) => leaguesOn(day, past).map(({ from }) => from))).toEqual([
      [DAY],
      ['2020-08-01'],
      [],
    ]);
  });

  test('is taken for a spreadsheet’s if it has most of the bowlers, or nobody yet', () => {
    const likely = (names, ...seasons) =>
      likelyLeague(
        names.split(' ').map((name) => ({ name })),
        leaguesOf({ cards: [], seasons }),
      )?.label;
    const empty = { ...CUP, label: 'New', teams: [] };
    expect(likely('Ann Bo Sub', empty, CUP)).toBe('Cup');
    expect(likely('Ann Cy', CUP, empty)).toBe('New');
    expect(likely('Ann Cy', CUP)).toBeUndefined();
    expect(likely('Ann', CUP, empty)).toBeUndefined();
  });

  test('gives a bowler the entering average on their team’s list', () => {
    expect(seasonAverageOf({ name: 'Al' }, 'Cup', DAY, { cards: [], seasons: [CUP] }).average).toBe(150);
  });
});

describe('a match', () => {
  const owls = series('Ann', 'Owls', [100, 100, 100]);
  const theirTotal = { type: 'opponents', scratch: 80, handicap: 0 };

  test('splits the points of a tie, and keeps those for total pins until the series is whole', () => {
    expect(teamsIn(bookOf([...owls, ...series('Bo', 'Bats', [100, 90])], [CUP], met()))).toEqual([
      'Owls 3-1 300',
      'Bats 1-3 190',
    ]);
  });

  test('that nobody has paired gives pins and no points', () => {
    expect(teamsIn(bookOf(owls, [CUP], met()))).toEqual(['Owls 0-0 300', 'Bats 0-0 0']);
  });

  test('whose teams bowled on different days of a week is scored, whichever date pairs them', () => {
    const late = '2020-09-03';
    const games = [...owls, ...series('Cy', 'Cats', [50]), ...series('Bo', 'Bats', [90, 110, 90], late)];
    for (const days of [[DAY], [late], [DAY, late]]) {
      const book = bookOf(
        games,
        [CUP],
        days.map((day) => ({ ...met()[0], day })),
      );
      expect(teamsIn(book)).toEqual(['Owls 6-2 300', 'Bats 2-6 290', 'Cats 0-0 50']);
      expect(tableAfter(book).unpaired).toBeUndefined();
    }
  });

  test('is not made of scores from different weeks', () => {
    const games = [...owls, ...series('Bo', 'Bats', [90], '2020-09-08')];
    expect(teamsIn(bookOf(games, [CUP], met()))).toEqual(['Owls 0-0 300', 'Bats 0-0 90']);
  });

  test('that nobody has paired is asked about, however many weeks ago it was, but a bye is not', () => {
    const both = (day) => [...series('Ann', 'Owls', [100], day), ...series('Bo', 'Bats', [90], day)];
    const games = [DAY, '2020-09-08', '2020-09-15'].flatMap(both);
    const paired = [...met(), { ...met()[0], day: '2020-09-15' }];
    expect(tableAfter(bookOf(games, [CUP], paired)).unpaired).toEqual({ week: 2, day: '2020-09-08' });
    expect(tableAfter(bookOf(owls)).unpaired).toBeUndefined();
    expect(tableAfter(bookOf(['Ann', 'Bo'].flatMap((name) => series(name, '', [100])))).unpaired.week).toBe(1);
  });

  test('gives a bowler with no average the handicap of their spreadsheet, or else of their first week', () => {
    const seasons = [{ ...CUP, terms: { ...RULES, handicap: HANDICAP } }];
    const against = (games) => teamsIn(bookOf([...series('Al', 'Owls', [140]), ...games], seasons, met()));
    // Al has 140 + 50, and the substitute 120 + 80 or 120 + 60.
    expect(against(series('Sub', 'Bats', [120]))).toEqual(['Bats 2-0 120', 'Owls 0-2 140']);
    const old = { playedAt: 0, card: 120, handicap: 60 };
    const imported = summarise(lane('Sub', { day: DAY, label: 'Cup', bowlsFor: ['Bats'], old }));
    expect(against([imported])).toEqual(['Owls 2-0 140', 'Bats 0-2 120']);
  });

  test('is bowled in blinds by a team that is wholly absent', () => {
    const book = bookOf(series('Bo', 'Bats', [100, 150, 100]), [CUP], met([{ team: 'Owls', player: { name: 'Al' } }]));
    expect(teamsIn(book)).toEqual(['Owls 6-2 420', 'Bats 2-6 350']);
  });

  test('against totals takes those, until the other team’s own scores are typed', () => {
    const scored = (moves) => night('Ann', [team('Owls', [0]), team('Bats')], { moves }).map(summarise);
    expect(teamsIn(bookOf(scored([])))).toEqual(['Owls 0-0 270', 'Bats 0-0 0']);
    expect(teamsIn(bookOf(scored([theirTotal])))).toEqual(['Owls 8-0 270', 'Bats 0-8 240']);
    expect(teamsIn(bookOf([...scored([theirTotal]), ...series('Bo', 'Bats', [91, 91, 91])]))).toEqual([
      'Bats 8-0 273',
      'Owls 0-8 270',
    ]);
  });

  test('against totals takes the other team’s own scores from any day of that week, unless they met someone else', () => {
    const ours = night('Ann', [team('Owls', [0]), team('Bats')]).map(summarise);
    const bats = (day) => series('Bo', 'Bats', [91, 91, 91], day);
    const late = '2020-09-03';
    expect(teamsIn(bookOf([...ours, ...bats(late)]))).toEqual(['Bats 8-0 273', 'Owls 0-8 270']);
    expect(teamsIn(bookOf([...ours, ...bats('2020-09-08')]))).toEqual(['Bats 0-0 273', 'Owls 0-0 270']);

    const theirs = night('Bo', [team('Bats', [0]), team('Owls')], { id: 'theirs', day: late, moves: [theirTotal] });
    expect(teamsIn(bookOf([...ours, ...theirs.map(summarise)]))).toEqual(['Owls 4-4 270', 'Bats 4-4 270']);

    const withCats = [...ours, ...bats(late), ...series('Cy', 'Cats', [50, 50, 50], late)];
    expect(teamsIn(bookOf(withCats))).toEqual(['Bats 8-0 273', 'Owls 0-8 270', 'Cats 0-0 150']);
    const paired = [{ label: 'Cup', day: late, pairs: [['Bats', 'Cats']], absent: [] }];
    expect(teamsIn(bookOf(withCats, [CUP], paired))).toEqual(['Bats 8-0 273', 'Owls 0-0 270', 'Cats 0-8 150']);
  });

  test('that each team scored on its own phone counts once', () => {
    const ours = night('Ann', [team('Owls', [0]), team('Bats')], { moves: [theirTotal] });
    const theirs = night('Bo', [team('Bats', [0]), team('Owls')], { id: 'theirs', moves: [theirTotal] });
    expect(teamsIn(bookOf([...ours, ...theirs].map(summarise)))).toEqual(['Owls 4-4 270', 'Bats 4-4 270']);
  });

  test('keeps the totals of a game for which a team has no scores of its own', () => {
    const ours = night('Ann', [team('Owls', [0]), team('Bats')], { moves: [theirTotal] }).map(summarise);
    const theirs = night('Bo', [team('Bats', [0]), team('Owls')], { id: 'theirs', moves: [theirTotal] }).map(summarise);
    expect(teamsIn(bookOf([...ours, ...series('Bo', 'Bats', [91, 91])]))).toEqual(['Owls 4-4 270', 'Bats 4-4 262']);
    expect(teamsIn(bookOf([...ours, theirs[0]]))).toEqual(['Owls 7-1 270', 'Bats 1-7 250']);
    expect(teamsIn(bookOf([ours[0], ...theirs]))).toEqual(['Bats 7-1 270', 'Owls 1-7 250']);
  });

  test('that both phones scored gives its points once, though one team’s scores were typed too', () => {
    const ours = night('Ann', [team('Owls', [0]), team('Bats')], { moves: [theirTotal] });
    const theirs = night('Bo', [team('Bats', [0]), team('Owls')], { id: 'theirs', moves: [theirTotal] });
    for (const typed of [series('Bo', 'Bats', [90, 90, 90]), series('Ann', 'Owls', [90, 90, 90])]) {
      const { teams } = tableAfter(bookOf([...[...ours, ...theirs].map(summarise), ...typed]));
      expect(teams.map(({ won }) => won)).toEqual([4, 4]);
    }
  });

  test('that was typed, and then came as it was scored, counts its games once, even with a slip in the typing', () => {
    const scored = night('Ann Bo', [team('Owls', [0]), team('Bats', [1])]).map(summarise);
    const gamesOfBo = (typed) => {
      const book = bookOf([...scored, ...series('Bo', 'Bats', typed)]);
      return [tableAfter(book).bowlers.find(({ player }) => player.name === 'Bo').games, ...teamsIn(book)];
    };
    expect(gamesOfBo([90, 90, 90])).toEqual([3, 'Owls 4-4 270', 'Bats 4-4 270']);
    expect(gamesOfBo([90, 190, 90])).toEqual([3, 'Owls 4-4 270', 'Bats 4-4 270']);
    // These are a second match.
    expect(gamesOfBo([90, 100, 110])).toEqual([6, 'Bats 4-4 570', 'Owls 4-4 270']);
  });

  test('that was scored here alone can be paired afterwards, and a second that day keeps its pins', () => {
    const alone = ['a', 'b'].flatMap((id) => night('Ann', [team('Owls', [0])], { id })).map(summarise);
    expect(teamsIn(bookOf([...alone, ...series('Bo', 'Bats', [80, 80, 80])], [CUP], met()))).toEqual([
      'Owls 8-0 540',
      'Bats 0-8 240',
    ]);
  });

  test('gives someone who leaves in mid-game the same part of a blind as the night did', () => {
    const setup = { day: DAY, label: 'Cup', averages: [110], ...league([team('Owls', [0])]) };
    expect(teamsIn(bookOf([summarise(after(lane('Ann', setup), '9-9-', drop(0)))]))[0]).toBe('Owls 0-0 98');
  });

  test('takes a score that was corrected to be another team’s', () => {
    const game = lane('Ann', { day: DAY, label: 'Cup', bowlsFor: ['Owls'], old: { playedAt: 0, card: 100 } });
    expect(teamsIn(bookOf([summarise(after(game, { type: 'amend', bowlsFor: ['Bats'] }))]))[0]).toBe('Bats 0-0 100');
  });

  test('follows a team that has been renamed', () => {
    const renamed = { ...CUP, teams: [{ ...roster('Hawks'), formerNames: ['Owls'] }] };
    expect(teamsIn(bookOf([...owls, ...series('Bo', 'Bats', [1, 1, 1])], [renamed], met()))).toEqual([
      'Hawks 8-0 300',
      'Bats 0-8 3',
    ]);
  });
});

describe('a week', () => {
  const days = [DAY, '2020-09-06', '2020-09-08', '2020-09-22'];
  const book = bookOf(days.flatMap((day) => series('Ann', 'Owls', [100], day)));

  test('takes in a match that is bowled a little early, and one without games has no number', () => {
    expect(weeksOf(book).map((week) => week.days)).toEqual([[DAY], days.slice(1, 3), [days[3]]]);
    expect(weekInWords(weeksOf(book)[2])).toMatch(/^After week 3 · 22 Sept? 2020$/);
  });

  test('falls on the weekday with the most games, though the season began on another', () => {
    const early = bookOf(
      ['2020-09-05', '2020-09-08', '2020-09-11', '2020-09-15'].flatMap((day) => series('Ann', '', [100], day)),
    );
    expect(weeksOf(early).map((week) => week.days.length)).toEqual([3, 1]);
  });

  test('comes next once the last is over, and never in the future', () => {
    expect(['2020-09-23', '2020-09-28', '2030-01-01'].map((today) => comingWeek(weeksOf(book), book, today))).toEqual([
      { number: 3, day: '2020-09-22' },
      { number: 4, day: '2020-09-28' },
      { number: 4, day: '2020-09-29' },
    ]);
    expect(comingWeek(weeksOf(bookOf([])), book, DAY)).toEqual({ number: 1, day: DAY });
  });

  test('that follows a week off is offered on the latest league night', () => {
    for (const today of ['2020-10-06', '2020-10-08'])
      expect(comingWeek(weeksOf(book), book, today)).toEqual({ number: 4, day: '2020-10-06' });
  });

  test('is offered on the league’s night, though one of its matches was bowled early', () => {
    const early = bookOf([DAY, '2020-09-08', '2020-09-13'].flatMap((day) => series('Ann', '', [100], day)));
    expect(comingWeek(weeksOf(early), early, '2020-09-15')).toEqual({ number: 3, day: '2020-09-15' });
    expect(comingWeek(weeksOf(early), early, '2020-09-22')).toEqual({ number: 4, day: '2020-09-22' });
  });
});

describe('a grid', () => {
  const typed = (grid, changes) =>
    grid.map((own) => ({ ...own, rows: own.rows.map((row) => ({ ...row, ...changes[row.player.name] })) }));
  const scores = (...games) => ({ scores: games });
  const empty = bookOf([]);
  const paired = withOpponent(gridOf(empty, DAY), 'Owls', 'Bats');

  test('pairs both teams at once, and frees their former opponents', () => {
    const three = withOpponent(
      [...paired, { team: 'Cats', opponent: '' }, { team: 'Dogs', opponent: 'Elks' }],
      'Cats',
      'Bats',
    );
    expect(three.map(({ opponent }) => opponent)).toEqual(['', 'Cats', 'Bats', 'Elks']);
    expect(withOpponent(paired, 'Bats', '').map(({ opponent }) => opponent)).toEqual(['', '']);
  });

  test('says what is wrong with a score, a blind, a bowler in two teams or a date', () => {
    const fault = (changes, grid = paired) => gridFault(typed(grid, changes), bookOf(series('Bo', '', [100])), DAY);
    expect(fault({ Ann: scores('100', '301', '') })).toBe('Ann’s game 2 must be a whole number from 0 to 300.');
    expect(fault({ Ann: scores('100', '', ''), Al: scores('100', '100', '') })).toMatch(/^Ann needs an average/);
    expect(fault({ Ann: scores('1', '1', '1') }, [paired[0], { ...paired[0], team: 'Cats' }])).toBe(
      'Ann has scores for two teams.',
    );
    expect(fault({ Ann: scores(' 100', '0', '300'), Al: { isAbsent: true } })).toBeUndefined();
    expect(['2020-08-31', '2031-01-01', DAY].map((day) => readLeagueDay(day, empty, '2030-01-01').ok)).toEqual([
      false,
      false,
      true,
    ]);
  });

  test('asks about a team that is a bowler short, or played nobody', () => {
    const all = { Ann: scores('1'), Al: { isAbsent: true }, Bo: scores('1') };
    expect(gridWarnings(typed(paired, all), empty, DAY)).toEqual([
      'Bats have 1 bowler, and Owls have 2. Is someone absent?',
    ]);
    expect(gridWarnings(typed(gridOf(empty, DAY), { Bo: scores('1') }), empty, DAY)).toEqual([
      'Bats played nobody, and win no points.',
    ]);
  });

  test('does not ask about a match whose other half was bowled on another day of that week', () => {
    const book = bookOf(night('Ann', [team('Owls', [0]), team('Bats')]).map(summarise));
    const warningsOn = (day, opponent) =>
      gridWarnings(typed(withOpponent(gridOf(book, day), 'Bats', opponent), { Bo: scores('1') }), book, day);
    expect(warningsOn('2020-09-03', '')).toEqual([]);
    expect(warningsOn('2020-09-03', 'Owls')).toEqual([]);
    expect(warningsOn('2020-09-08', '')).toEqual(['Bats played nobody, and win no points.']);
    expect(warningsOn('2020-09-08', 'Owls')).toEqual(['Owls have 0 bowlers, and Bats have 1. Is someone absent?']);
  });

  test('asks about a match in which both teams are a bowler short', () => {
    const teams = ['Owls', 'Bats', 'Cats', 'Dogs'].map((name) => roster(name, [`${name} 1`], [`${name} 2`]));
    const grid = withOpponent(
      withOpponent(gridOf(bookOf([], [{ ...CUP, teams }]), DAY), 'Owls', 'Bats'),
      'Cats',
      'Dogs',
    );
    const present = ['Owls 1', 'Bats 1', 'Cats 1', 'Cats 2', 'Dogs 1', 'Dogs 2'];
    expect(
      gridWarnings(typed(grid, Object.fromEntries(present.map((name) => [name, scores('1')]))), empty, DAY),
    ).toEqual([
      'Owls have 1 bowler, and Cats have 2. Is someone absent?',
      'Bats have 1 bowler, and Cats have 2. Is someone absent?',
    ]);
  });

  test('shows what is here, and changes only what is typed over', () => {
    const absent = [{ team: 'Owls', player: { name: 'Al' } }];
    const games = [...series('Ann', '', [100, 110]), ...series('Bo', 'Bats', [NINETY]), ...series('Di', '', [50, 60])];
    const book = bookOf(games, [CUP], met(absent));
    const opened = gridOf(book, DAY);
    expect(opened).toMatchObject([
      { opponent: 'Bats', rows: [{ scores: ['100', '110', ''] }, { isAbsent: true }] },
      { rows: [{ scores: ['90', '', ''], isFixed: true }] },
      { team: '', rows: [{ scores: ['50', '60', ''] }] },
    ]);
    const grid = typed(opened, { Ann: scores('100', '111', '120'), Di: scores('50', '', '') });
    expect(changesOf(book, DAY, opened, grid, () => 'new')).toMatchObject({
      added: [{ id: 'new', total: 120, number: 3, earlier: [games[0].id, games[1].id] }],
      corrected: [{ total: 111 }, { total: 100, team: 'Owls' }],
      removed: [{ score: 60 }],
      matchDay: met(absent)[0],
    });
  });

  test('leaves alone a night that was scored here, even if that ended while it was being typed', () => {
    const book = bookOf(night('Ann', [team('Owls', [0]), team('Bats')]).map(summarise));
    const earlier = typed(gridOf(empty, DAY), { Ann: scores('1'), Bo: scores('2') });
    expect(withTyping(gridOf(book, DAY), earlier)).toMatchObject([
      { opponent: 'Bats', isOpponentFixed: true, nightGames: [{ number: 1 }, { number: 2 }, { number: 3 }], rows: [] },
      { opponent: 'Owls', rows: [{ scores: ['2'] }] },
    ]);
    expect(withTyping(paired, [])).toEqual(paired);
    expect(gridOf(bookOf(night('Ann', [team('Owls', [0])]).map(summarise)), DAY)[0].isOpponentFixed).toBe(false);
  });

  test('of a league without teams lists all its bowlers', () => {
    expect(gridOf(bookOf(series('Ann', '', [100]), []), '2020-09-08')).toMatchObject([
      { team: '', rows: [{ player: { name: 'Ann' } }] },
    ]);
  });
});

test('a league’s form reads back what it was filled from, keeps a team’s old name, and says what is wrong', () => {
  const typed = typedSeason(CUP);
  const read = (changes) => readLeagueForm({ ...typed, ...changes }, []);
  const named = (name) => ({ teams: typed.teams.with(0, { ...typed.teams[0], name }) });
  const options = (changes) => ({ options: { ...typed.options, ...changes } });
  expect(read({}).value).toEqual(CUP);
  expect(read(named('Hawks')).value.teams[0].formerNames).toEqual(['Owls']);
  const wrong = [
    options({ label: ' ' }),
    { until: '2020-01-01' },
    options({ hasHandicap: true, base: 'x' }),
    { league: { ...typed.league, games: '0' } },
    named(''),
    named('bats'),
    { teams: [{ ...typed.teams[0], members: [{ player: { name: 'Al' }, average: '301' }] }] },
  ];
  expect(wrong.map((changes) => read(changes).reason)).toEqual([
    'Give the league a name.',
    'A season cannot end before it begins.',
    'The base must be a whole number from 0 to 300.',
    'Games in a series must be a whole number from 1 to 9.',
    'Give each team a name.',
    'Two teams have, or have had, the name Bats. Give each its own.',
    'Al’s average must be a whole number from 0 to 300.',
  ]);
});

test('a team has no place until it has bowled', () => {
  const places = (games) => tableOf('teams', tableAfter(bookOf(games)), RULES).rows.map(({ place }) => place);
  expect(places([])).toEqual(['–', '–']);
  expect(places(series('Bo', 'Bats', [100]))).toEqual(['1', '–']);
});

test('the tables give the same figures in words and as CSV, where a name stays text', () => {
  const terms = { ...RULES, gamePoints: 1, handicap: HANDICAP };
  const book = bookOf(
    [...series('Ann', 'Owls', [100, 120]), ...series('=Bo', 'Bats', [100], DAY, { averages: [110] })],
    [{ ...CUP, terms }],
    met(),
  );
  const standings = tableAfter(book);
  expect(tableOf('bowlers', standings, RULES).rows[1]).toEqual({
    place: '2',
    name: '=Bo',
    figures: ['1', '100', '100', '100', '–'],
  });
  expect(tableOf('teams', standings, terms).rows[0].figures).toEqual(['½', '½', '220']);
  expect(tableCsv('bowlers', standings, terms).trim().split('\r\n')).toEqual([
    'Place,Bowler,Games,Pins,Average,Handicap,High game,High series',
    '1,Ann,2,220,110,90,120,220',
    "2,'=Bo,1,100,100,90,100,",
  ]);
  expect(tableCsv('teams', standings, terms)).toContain('1,Owls,0.5,0.5,220');
  expect(resultInWords(standings.results[0])).toBe('½–½');
  expect(bestsInWords(standings).map(({ score, names }) => `${names} ${score}`)).toEqual(['Ann 120', 'Ann 220']);
  expect(bestsInWords(tableAfter(bookOf([])))).toEqual([]);
  expect([termsInWords('bowlers', terms), termsInWords('bowlers', RULES), termsInWords('teams', terms)]).toEqual([
    'Handicap is 100% of the gap from average to 200.',
    'This league has no handicap.',
    '1 point for each game, and 2 for total pins. Pins are scratch, with blinds.',
  ]);
});
