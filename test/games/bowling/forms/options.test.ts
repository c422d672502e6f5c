import { describe, expect, test } from 'vitest';
import {
  entrantOf,
  optionsInWords,
  readDay,
  readOldCards,
  readSetup,
  readTeamSetup,
  readTeamTotals,
  USUAL_OPTIONS,
} from '../../../../src/games/bowling/forms/options.ts';
import { handicap } from '../../../../src/games/bowling/scoring/handicap.ts';

const DAY = '2026-03-14';
const entrant = (name, typed = '', season = { games: 0, average: null }) => ({ player: { name }, typed, season });
const read = (options, ...entrants) => readSetup({ ...USUAL_OPTIONS, ...options }, entrants, DAY);

test('a scratch series has no handicap, and a blank label is the usual one', () => {
  expect(read({ label: ' ', base: 'nonsense' }).value).toEqual({ day: DAY, label: 'Casual', noTap: false });
});

test('a typed average stands until the season has three games', () => {
  const entrants = [
    entrant('Ann', '120', { games: 3, average: 150 }),
    entrant('Bo', '120', { games: 2, average: 150 }),
    entrant('Cy', ' ', { games: 2, average: 140 }),
    entrant('Di'),
  ];
  expect(read({ hasHandicap: true }, ...entrants).value).toMatchObject({
    handicap: { base: 220, percent: 90 },
    averages: [150, 120, 140, null],
  });
});

test('an impossible number is refused by name', () => {
  expect(read({ hasHandicap: true, base: '301' }).reason).toMatch(/^The base /);
  expect(read({ hasHandicap: true, percent: '101' }).reason).toMatch(/^The percentage /);
  expect(read({ hasHandicap: true }, entrant('Bo', '167.5')).reason).toMatch(/^Bo’s average /);
});

test('an old game is typed as a total, a series, or in any form that Game takes', () => {
  expect(readOldCards(' 167 ').value).toEqual([167]);
  for (const series of ['172, 188, 165', '172 188 165', '172-188-165', '172/188/165']) {
    expect(readOldCards(series).value).toEqual([172, 188, 165]);
  }
  expect(readOldCards('10,'.repeat(12)).value).toEqual(['X X X X X X X X X XXX']);
  expect(readOldCards(`(7)/ S8- ${'F9 '.repeat(8)}`).value).toEqual([`S7/ S8-${' F9'.repeat(8)}`]);
  expect(readOldCards('301').reason).toBe('A total must be a whole number from 0 to 300.');
  expect(readOldCards(' ').reason).toMatch(/^Type/);
  expect(readOldCards('X X').reason).toBe('Frame 3: the game is unfinished.');
  expect(readOldCards('10, 7, 3').reason).toBe('Frame 3: the game is unfinished.');
  expect(readOldCards(`S9/ ${'X '.repeat(11)}`).reason).toBe('Frame 1: a ball of 9 cannot leave a split.');
});

test('a game’s date is a real one, and not in the future', () => {
  expect(readDay(DAY, DAY).value).toBe(DAY);
  expect(['', '0026-03-14', '2026-03-15'].map((typed) => readDay(typed, DAY).reason)).toEqual([
    'Choose the date of the game.',
    'Give the year in full, with four digits.',
    'That date is in the future.',
  ]);
});

describe('a team night', () => {
  const LEAGUE = { games: '3', gamePoints: '2', seriesPoints: '1', blind: '10' };
  const team = (name, ...members) => ({
    name,
    members: members.map((member) => (typeof member === 'string' ? entrant(member) : member)),
  });
  const absent = (name, typed) => ({ ...entrant(name, typed), isAbsent: true });
  const night = (teams, league = {}, options = {}) =>
    readTeamSetup({ ...USUAL_OPTIONS, ...options }, { ...LEAGUE, ...league }, teams, DAY);

  test('calls the teams’ bowlers alternately, and gives the absent no seat', () => {
    const { players, setup } = night([team('Owls', 'Ann', absent('Al', '150'), 'Bo'), team('Cats', 'Cy')]).value;
    expect(players.map(({ name }) => name)).toEqual(['Ann', 'Cy', 'Bo']);
    expect(setup.league).toEqual({
      games: 3,
      gamePoints: 2,
      seriesPoints: 1,
      blind: 10,
      teams: [
        { name: 'Owls', seats: [0, 2], absent: [{ player: { name: 'Al' }, average: 150 }] },
        { name: 'Cats', seats: [1], absent: [] },
      ],
    });
  });

  test.each([
    [night([team('Owls', 'Ann'), team('Cats', 'ANN')]), /twice/],
    [night([team('Owls', 'Ann'), team('owls')]), /different names/],
    [night([team('Owls', ...'ABCDEFG')]), /at most 6/],
    [night([team('Owls', absent('Al', '150'))]), /a bowler who is here/],
    [night([team('Owls', 'Ann', absent('Al'))]), /Al needs an average/],
    [night([team('Owls', 'Ann', absent('Al', 'x'))]), /^Al’s average/],
    [night([team('Owls', entrant('Ann', 'x'))]), /^Ann’s average/],
    [night([team('Owls', 'Ann')], { games: '0' }), /^Games in a series must be a whole number from 1/],
    [night([team('Owls', 'Ann')], {}, { hasHandicap: true, base: '' }), /^The base/],
  ])('is refused with its cause: %#', ({ reason }, cause) => expect(reason).toMatch(cause));
});

test('a handicap with no average is refused by name, where arithmetic would take it for 0', () => {
  for (const average of [null, undefined, '', Number.NaN]) {
    expect(() => handicap({ base: 220, percent: 90, average })).toThrow(/“average” is not a number/);
  }
  expect(handicap({ base: 220, percent: 90, average: '150' })).toBe(63);
});

test('a typed average stays with its bowler, whatever they are called', () => {
  const typed = (name) => entrantOf({ name }, { ann: '150' }, USUAL_OPTIONS, DAY, { cards: [], seasons: [] }).typed;
  expect(['ANN', 'Bo', 'Constructor'].map(typed)).toEqual(['150', '', '']);
});

test('the options are summed up in a line', () => {
  expect(optionsInWords({ ...USUAL_OPTIONS, noTap: true, hasHandicap: true })).toBe(
    'Casual · no-tap · handicap 90% of 220',
  );
});

test('the other team’s total is a whole number, with or without a handicap', () => {
  expect(readTeamTotals(' 812', '').value).toEqual({ scratch: 812, handicap: 0 });
  expect(readTeamTotals('812', '-3').reason).toBe('Their handicap must be a whole number from 0 to 1800.');
});
