import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { changesResult, replay } from '../../../../src/engine/match.ts';
import { summarise } from '../../../../src/engine/summary.ts';
import { recapCsv } from '../../../../src/games/bowling/files/csv.ts';
import {
  carriedOver,
  detailsOf,
  readAmendment,
  withAverage,
  withCardGiven,
} from '../../../../src/games/bowling/forms/details.ts';
import { recapOf } from '../../../../src/games/bowling/lane/core/recap.ts';
import { isNightOpen, nextGame } from '../../../../src/games/bowling/lane/core/series.ts';
import { leadOf, peopleIn, teamNights, teamScores, withPeople } from '../../../../src/games/bowling/lane/core/teams.ts';
import { bowling } from '../../../../src/games/bowling/lane/definition.ts';
import { absences, leadInWords, remarks } from '../../../../src/games/bowling/lane/words/commentary.ts';
import { nightLine, recapTable, recapText } from '../../../../src/games/bowling/lane/words/recap.ts';
import { headline, scoreline } from '../../../../src/games/bowling/lane/words/report.ts';
import { cardsOf, counts } from '../../../../src/games/bowling/statistics/history.ts';
import { resultText } from '../../../support/counting.ts';
import { keyOf } from '../../../support/people.ts';
import { after, drop, END, join, lane, league, refusal, team } from '../support.ts';

const TERMS = { handicap: { base: 200, percent: 100 } };
const AL = { player: { name: 'Al' }, average: 150 };
const totals = ({ state }) => teamScores(state).map((score) => score.totals);
const said = ({ state, outcome }) => headline(state, outcome);
const opponents = (scratch, handicap = 0) => ({ type: 'opponents', scratch, handicap });
const pairs = (more = {}) => lane('Ann Cy Bo Di', { ...league([team('Owls', [0, 2]), team('Cats', [1, 3])]), ...more });
const againstTotals = (more = {}, absent = []) =>
  lane('Ann', { ...league([team('Owls', [0], absent), team('Cats')]), ...more });

/** Each game is [Ann's pins a frame, the other team's total]. */
function night(games, rules = {}) {
  const states = games.map(([pins, against], game) => {
    const setup = { ...league([team('Owls', [0]), team('Cats')], rules), earlier: [...'abc'].slice(0, game) };
    return after(lane('Ann', setup), `${pins}-`.repeat(10), against === undefined ? [] : opponents(against)).state;
  });
  return [states.at(-1), states.slice(0, -1)];
}

describe('a team’s game', () => {
  test('has running totals, and the lead is with handicap', () => {
    const match = after(pairs({ ...TERMS, averages: [200, 190, 200, 195] }), '9- 1- 8- 2-');
    expect(totals(match)).toEqual([
      { scratch: 17, handicap: 0 },
      { scratch: 3, handicap: 15 },
    ]);
    expect(leadInWords(leadOf(teamScores(match.state)))).toBe('Cats lead by 1');
    expect(leadInWords(leadOf(teamScores(pairs().state)))).toBe('The teams are level');
  });

  test('is won by a team, so nobody beats a team-mate', () => {
    const match = after(pairs(), '9- 5- 2- 5-'.repeat(10));
    expect([said(match), scoreline(match.state)]).toEqual(['Owls win!', '110–100']);
    expect(scoreline(pairs({ ...TERMS, averages: [190] }).state)).toBe('10–0 with handicap');
    expect(resultText(match)).toMatch(/^Owls beat Cats 110–100: Ann bowled 90, /);
    expect(match.outcome.seats.map(({ verdict }) => verdict)).toEqual(['won', 'lost', 'won', 'lost']);
    expect(said(after(pairs(), '5-'.repeat(40)))).toBe('Owls and Cats tie!');
    expect(resultText(after(pairs(), '5-'.repeat(40)))).toMatch(/^Owls tied with Cats 100–100: /);
    expect(replay(bowling, structuredClone(match.saved)).value.outcome).toEqual(match.outcome);
  });

  test('against totals has no winner until they are entered', () => {
    const match = after(againstTotals(), '9-'.repeat(10));
    expect([said(match), match.outcome.seats]).toEqual(['Owls scored 90', [{ place: 1, score: 90 }]]);
    expect(said(after(match, opponents(80, 11)))).toBe('Cats win!');
    for (const other of [pairs(), lane('Ann')]) expect(refusal(other, opponents(1))).toMatch(/^No team/);
  });
});

describe('an absent bowler', () => {
  test('scores ten under their average, with their handicap, and nothing goes on their record', () => {
    const match = after(againstTotals({ ...TERMS, averages: [200] }, [AL]), '9-'.repeat(10));
    expect(totals(match)[0]).toEqual({ scratch: 90 + 140, handicap: 50 });
    expect([absences(match.state.setup), absences({})]).toEqual([['Al is absent: blind 140'], []]);
    expect(cardsOf([summarise(match)]).map(({ who }) => who)).toEqual([keyOf('ann')]);
  });

  test('who turns up bowls in place of their blind', () => {
    expect(totals(after(againstTotals({}, [AL]), join('Al', 150, 0)))[0]).toEqual({ scratch: 0, handicap: 0 });
  });

  test('is also one who drops out before their first ball, and stays absent for the next game', () => {
    const match = after(pairs({ averages: [150, 100, 100, null] }), drop(0), '1- 1- 1-', drop(3), END);
    expect(totals(match).map(({ scratch }) => scratch)).toEqual([141, 2]);
    expect(resultText(match)).toContain('Ann was absent');
    expect(remarks(match.state.bowlers[0], match.state.setup)).toEqual(['Absent: blind 140']);
    expect(cardsOf([summarise(match)]).filter(counts)).toEqual([]);
    expect(nextGame(match, 0).setup.league.teams).toEqual([
      team('Owls', [1], [{ player: { name: 'Ann' }, average: 150 }]),
      team('Cats', [0]),
    ]);
  });
});

test('a late bowler joins a team that has room, and is on this card', () => {
  expect(after(pairs(), join('Ed', null, 1)).state.setup.league.teams[1].seats).toEqual([1, 3, 4]);
  expect(refusal(after(pairs(), ...[...'EFGH'].map((name) => join(name))), join('I'))).toMatch(/at most 6/);
  expect(refusal(againstTotals(), join('Ed', null, 1))).toBe('That team is not on this card.');
});

describe('points', () => {
  const points = (...given) => teamNights(...night(...given)).map((each) => each.points);
  const THREE = [
    [9, 80],
    [5, 50],
    [1, 30],
  ];

  test('go for each game, with ties split, and for total pins after the last', () => {
    expect(points(THREE.slice(0, 2))).toEqual([3, 1]);
    expect(points(THREE)).toEqual([3, 5]);
    expect(points(THREE, { gamePoints: 1, seriesPoints: 0 })).toEqual([1.5, 1.5]);
  });

  test('wait for a missing total, and for the game to end', () => {
    expect(points([[9], ...THREE.slice(1)])).toEqual([1, 3]);
    expect(teamNights(after(pairs(), 'X').state, []).map((each) => each.points)).toEqual([0, 0]);
  });

  test('are all given out, whatever is bowled', () => {
    const game = fc.tuple(fc.integer({ min: 1, max: 3 }), fc.constantFrom(10, 20, 30));
    fc.assert(
      fc.property(fc.tuple(game, game, game), (games) => {
        expect(points(games).reduce((a, b) => a + b)).toBe(8);
      }),
      { numRuns: 20 },
    );
  });

  test('decide the night, after which a new series begins', () => {
    const result = (...given) => nightLine(recapOf(...night(...given)));
    expect(result(THREE)).toBe('Cats win the night 5–3 on points');
    expect(result(THREE.slice(0, 2), { gamePoints: 1 })).toBe('Owls lead 1½–½ on points');
    expect(result([[5, 50]])).toBe('Level at 1–1 on points');
    expect(result([[5, 50]], { games: 1 })).toBe('The night is tied 2–2 on points');
    expect(result([[5]])).toBeUndefined();
    expect(nextGame(after(againstTotals({ earlier: ['a', 'b'] }), END), 0).setup.earlier).toBeUndefined();
  });
});

describe('a recap', () => {
  const setup = { ...TERMS, label: 'Tuesday', averages: [190] };
  const first = after(againstTotals(setup, [AL]), '9-'.repeat(10), opponents(200, 20));
  const second = after(againstTotals({ ...setup, earlier: ['a'] }), join('Bo', 200), '8- 7-'.repeat(10));
  const recap = recapOf(second.state, [first.state]);

  test('has every bowler’s games and series, and each team’s', () => {
    expect(recapTable(recap).headings).toEqual(['Game 1', 'Game 2', 'Series', 'With handicap', 'Points']);
    expect(recapText(recap, '14 Mar').split('\n')).toEqual([
      'Bowling, 14 Mar · Tuesday',
      'Owls lead 2–0 on points',
      '',
      'Ann: 90, 80 = 170 (190 with handicap)',
      'Al: b140, – = 140 (190 with handicap)',
      'Bo: –, 70 = 70 (70 with handicap)',
      'Owls: 230, 150 = 380 (450 with handicap)',
      '',
      'Cats: 200, – = 200 (220 with handicap)',
    ]);
    expect(recapCsv(recap, '2026-03-14').split('\r\n').slice(2, 5)).toEqual([
      '2026-03-14,Tuesday,Owls,Al,b140,,140,190,',
      '2026-03-14,Tuesday,Owls,Bo,,70,70,70,',
      '2026-03-14,Tuesday,Owls,Team total,230,150,380,450,2',
    ]);
  });

  test('without teams puts the highest series first', () => {
    const casual = recapOf(after(lane('Ann Bo'), '1- 2-'.repeat(10)).state, []);
    expect(recapTable(casual)).toMatchObject({
      headings: ['Game 1'],
      rows: [{ figures: ['20'] }, { figures: ['10'] }],
    });
    expect(recapText(casual, 'today')).toBe('Bowling, today · Casual\n\nBo: 20\nAnn: 10');
  });
});

test('a bowler who drops out with no average leaves their team no blind and no handicap', () => {
  const game = after(pairs({ ...TERMS, averages: [200, 200, null, 200] }), '9- 9- 9- 9-', drop(2), END);
  const { players, setup } = nextGame(game, 0);
  expect(totals(lane(players.map(({ name }) => name).join(' '), setup))[0]).toEqual({ scratch: 0, handicap: 0 });
});

test('a night that has lost a game says why total pins are not scored', () => {
  const [last, [, second]] = night([
    [9, 50],
    [9, 50],
    [9, 50],
  ]);
  expect(nightLine(recapOf(last, [second]))).toBe(
    'Owls lead 4–0 on points. A game was deleted, so total pins are not scored',
  );
});

test('a new name reaches someone who was absent, who stays one row of the recap', () => {
  const { state } = againstTotals({}, [AL]);
  expect(peopleIn(state)).toEqual([{ name: 'Ann' }, { name: 'Al' }]);
  const renamed = withPeople(state, [{ name: 'Annie' }, { name: 'Alan' }]);
  expect(renamed.players).toEqual([{ name: 'Annie' }]);
  expect(recapOf(renamed, []).rows.map(({ name }) => name)).toEqual(['Annie', 'Alan', 'Owls', 'Cats']);
  expect(peopleIn(lane('Ann').state)).toEqual([{ name: 'Ann' }]);
  expect(withPeople(state, [])).toEqual(state);
});

describe('a bowler who leaves a team night', () => {
  const terms = { ...league([team('Owls', [0, 1])]), averages: [150, 100] };
  const left = (version, setup = terms) => after(lane('Ann Bo', setup, { version }), '8-', drop(0));

  test('scores a tenth of the blind for each frame missed', () => {
    expect(totals(left())).toEqual([{ scratch: 134, handicap: 0 }]);
    expect(remarks(left().state.bowlers[0], terms)).toEqual(['Dropped out: 134 with the blind for frames missed']);
    expect(recapTable(recapOf(left().state, [])).rows[0].figures).toEqual(['b134']);
  });

  test('scored only their pins under the second rules, and still does in those games', () => {
    expect(totals(left(2))).toEqual([{ scratch: 8, handicap: 0 }]);
  });

  test('can be given the average that a blind takes', () => {
    const match = left(undefined, { ...terms, averages: [null, 100] });
    expect(totals(after(match, withAverage(match.state, 0, 150)))).toEqual([{ scratch: 134, handicap: 0 }]);
  });
});

test('a card that is given to the absent bowler makes its old owner the absent one', () => {
  const given = (match) => {
    const details = withCardGiven(detailsOf(match.state, '2020-03-01'), 0, AL.player);
    return readAmendment(match.state, '2020-03-01', details, '2020-03-01');
  };
  const match = after(againstTotals({ averages: [120] }, [AL]), '9-'.repeat(10));
  const corrected = after(match, given(match).value);
  expect(corrected.state.players).toEqual([AL.player]);
  expect(absences(corrected.state.setup)).toEqual(['Ann is absent: blind 110']);
  expect(totals(corrected)[0].scratch).toBe(200);
  expect(carriedOver(given(match).value, match.state, match.state)).toEqual(given(match).value);
  expect(given(againstTotals({}, [AL])).reason).toBe('Ann needs an average, for a blind score.');
  expect(withCardGiven(detailsOf(match.state, ''), 0, { name: 'Zed' }).people).toEqual([{ name: 'Zed' }, AL.player]);
});

test('a night stays open after its last game until the other team’s total is in, which corrects nothing', () => {
  const last = after(againstTotals({ earlier: ['a', 'b'] }), '9-'.repeat(10));
  const done = after(last, opponents(100));
  expect([isNightOpen(last, 0), isNightOpen(done, 0), isNightOpen(lane('Ann'), 0)]).toEqual([true, false, false]);
  expect([changesResult(last, opponents(100)), changesResult(done, opponents(10))]).toEqual([false, true]);
});

test('a name cannot turn the words round it, and one in a right-to-left script is fenced off', () => {
  expect(resultText(after(lane('\u202eBob'), '9-'.repeat(10)))).toBe('Bob bowled 90');
  expect(resultText(after(lane('علي'), '9-'.repeat(10)))).toBe('\u2068علي\u2069 bowled 90');
});
