import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { replay } from '../../../../src/engine/match.ts';
import { rightCount } from '../../../../src/games/zop/night/core/hardest.ts';
import { stepOf, timeLeft } from '../../../../src/games/zop/night/core/night.ts';
import { roundScore, totalOf, worthOf } from '../../../../src/games/zop/night/core/scores.ts';
import { leaderboard, standings, tiedTeams, ties } from '../../../../src/games/zop/night/core/standings.ts';
import { lookAhead } from '../../../../src/games/zop/night/core/stepping.ts';
import { clockMove, tickMove } from '../../../../src/games/zop/night/core/toggles.ts';
import { quizNight } from '../../../../src/games/zop/night/definition.ts';
import {
  blankTotalsWarning,
  headingOf,
  nextLabel,
  slideName,
  tieLine,
  typedTotalsWarning,
  verdictOf,
} from '../../../../src/games/zop/night/words/commentary.ts';
import { numberText, readNumber } from '../../../../src/games/zop/night/words/numbers.ts';
import { resultRows } from '../../../../src/games/zop/night/words/results.ts';
import { offeredTeam } from '../../../../src/games/zop/night/words/team-names.ts';
import { resultText } from '../../../support/counting.ts';
import { cardLine, linesLoggedBy, tryMove } from '../../../support/words.ts';
import {
  after,
  BACK,
  begin,
  bonus,
  FINISH,
  FOXES,
  FROGS,
  guess,
  mark,
  NEXT,
  OWLS,
  offeredTeams,
  onTo,
  PERU,
  refusal,
  strike,
  TIE_BREAK,
  total,
} from './nights.ts';

const kindOf = ({ state }) => stepOf(state).kind;
const totals = ({ state }) => state.teams.map((team) => totalOf(state, team));
const places = ({ state }) => standings(state).map(({ team, place }) => `${place} ${team.name}`);
const walk = (match) => (match.outcome ? [match] : [match, ...walk(after(match, NEXT))]);
const led = (changes) => after(begin(changes), bonus(FOXES, 2), bonus(OWLS, 1));

describe('the running order', () => {
  test('one pace gives each answer after its question, and the last round leads straight to the podium', () => {
    expect(walk(led()).map(kindOf).join(' ')).toBe(
      'welcome round question answer question answer scores round question answer question answer podium',
    );
  });

  test('the other asks a whole round, has pens put down, and then gives its answers and takes the totals', () => {
    const round = 'round question question pens-down answer answer totals';
    expect(
      walk(led({ pace: 'round' }))
        .map(kindOf)
        .join(' '),
    ).toBe(`welcome ${round} scores ${round} podium`);
  });

  test('stepping back retraces every step, and neither end can be passed', () => {
    const steps = walk(led());
    for (const [index, match] of steps.slice(1).entries())
      expect(after(match, BACK).state.at).toBe(steps[index].state.at);
    expect(refusal(steps[0], BACK)).toBe('This is the beginning.');
    expect(refusal(steps.at(-1), NEXT)).toBe('The night is over.');
  });

  test('each step has a heading, and says what the next will be', () => {
    const said = walk(led({ pace: 'round' })).map(({ state }) => [...headingOf(state), nextLabel(state)].join(' | '));
    expect(said.slice(0, 9)).toEqual([
      'Quiz night | 2 rounds · 4 questions | Begin',
      'Friday quiz | Round 1 of 2 | First question',
      'Round 1 · Places | Question 1 of 2 · 2 points | Next question',
      'Round 1 · Places | Question 2 of 2 · 1 point | Pens down',
      'Round 1 · Places |  | Show answer',
      'Round 1 · Places | Question 1 of 2 · 2 points | Next answer',
      'Round 1 · Places | Question 2 of 2 · 1 point | Take totals',
      'Round 1 · Places | Out of 3 | Show scores',
      'Friday quiz | After round 1 of 2 | Next round',
    ]);
    expect(said.slice(-2)).toEqual(['Round 2 · Animals | Out of 4 | Show result', 'Friday quiz | Final result | ']);
  });

  test('the host is told which slide comes after the question, and not what the key does', () => {
    const coming = ({ state }) => lookAhead(state) && slideName(lookAhead(state));
    const rounds = [
      { name: 'Places', questions: [PERU], interval: 15 },
      { name: 'Crisps', questions: [], paper: 5 },
    ];
    expect(walk(led({ rounds, pace: 'round' })).map(coming)).toEqual([
      'Round 1 · Places',
      'Question 1 of 1 · 1 point',
      'Swap sheets. The answers are next.',
      'Question 1 of 1 · 1 point',
      'The round’s totals',
      'Leaderboard',
      'Interval · 15 minutes',
      'Round 2 · Crisps',
      'The round’s totals',
      'Final result',
      undefined,
    ]);
    expect(coming(onTo(begin({ rounds }), 'question'))).toBe('Leaderboard');
    const tied = after(begin(), FINISH);
    expect([tied, after(tied, TIE_BREAK)].map(coming)).toEqual(['Final result', 'Final result']);
  });

  test('a night of one round does not count its rounds', () => {
    const night = begin({ rounds: [{ name: 'Places', questions: [PERU], interval: 5 }] });
    for (const { state } of [onTo(night, 'round'), onTo(night, 'interval')]) {
      expect(headingOf(state)).toEqual(['Friday quiz', '']);
      expect(quizNight.wordProgress(quizNight.progress(state))).toBe('Friday quiz');
    }
  });

  test('a round with no name goes by its number, and a name that has a number is not given another', () => {
    const named = (name) => headingOf(onTo(begin({ rounds: [{ name, questions: [PERU] }] }), 'question').state)[0];
    expect(['', '3', 'Round 2: Pop', 'Roundabouts'].map(named)).toEqual([
      'Round 1',
      'Round 3',
      'Round 2: Pop',
      'Round 1 · Roundabouts',
    ]);
  });

  test('a night that is finished early steps back to where it was, not to an answer that was never asked for', () => {
    const asked = onTo(led(), 'question');
    const ended = after(asked, FINISH);
    expect(kindOf(ended)).toBe('podium');
    expect(refusal(ended, FINISH)).toBe('The questions are over.');
    expect(after(ended, BACK).state.at).toBe(asked.state.at);
    expect(kindOf(after(ended, BACK, NEXT))).toBe('answer');
  });
});

describe('scores', () => {
  test('a tick gives the question’s points or half of them, and a second takes them away', () => {
    const tick = (match, team, share) => after(match, tickMove(match.state, team, share).value);
    const shown = onTo(begin(), 'answer');
    const ticked = tick(tick(shown, FOXES, 1), OWLS, 0.5);
    expect(totals(ticked)).toEqual([2, 1, 0]);
    expect(totals(tick(tick(ticked, FOXES, 1), OWLS, 1))).toEqual([0, 2, 0]);
    expect(tickMove(after(shown, BACK).state, FOXES, 1).reason).toEqual({ type: 'answer-not-shown' });
    expect(tickMove(shown.state, 9, 1).reason).toEqual({ type: 'no-such-team' });
  });

  test('a typed total stands whatever is ticked afterwards, until it is cleared', () => {
    const typed = after(
      onTo(begin({ pace: 'round' }), 'totals'),
      total(FOXES, 0, 2.5),
      mark(FOXES, 0, 1, 1),
      mark(OWLS, 0, 0, 2),
    );
    expect(totals(typed)).toEqual([2.5, 2, 0]);
    expect(totals(after(typed, total(FOXES, 0, null)))).toEqual([1, 2, 0]);
  });

  test('a round that is corrected half-way goes on counting ticks', () => {
    expect(totals(after(begin(), total(FOXES, 0, 1.5), mark(FOXES, 0, 1, 1)))).toEqual([2.5, 0, 0]);
  });

  test('tenths add up exactly', () => {
    expect(totals(after(begin(), mark(FOXES, 0, 0, 0.1), mark(FOXES, 0, 1, 0.2), bonus(OWLS, -1)))).toEqual([
      0.3, -1, 0,
    ]);
  });

  test.each([
    [mark(FOXES, 0, 0, 3), 'This question is worth 2 points. Anything extra goes under Bonus.'],
    [total(FOXES, 0, 33), 'This round is worth 3 points. Anything extra goes under Bonus.'],
    [total(FOXES, 0, -1), 'A penalty goes under Bonus.'],
    [bonus(FOXES, 1e9), 'A bonus can be up to 1,000,000 points either way.'],
    [mark(FOXES, 0, 2, 1), 'There is no such question.'],
    [strike(5, 0), 'There is no such question.'],
    [total(FOXES, 2, 1), 'There is no such round.'],
    [bonus(7, 1), 'That team has left.'],
  ])('%o is refused with its cause', (move, reason) => expect(refusal(begin(), move)).toBe(reason));

  test('a question that is struck out counts for nobody, keeps its number and can be brought back', () => {
    const struck = after(onTo(begin(), 'question'), mark(FOXES, 0, 0, 2), total(OWLS, 0, 3), strike(0, 0));
    expect(totals(struck)).toEqual([0, 1, 0]);
    expect(headingOf(struck.state)[1]).toBe('Question 1 of 2 · struck out');
    expect(stepOf(after(struck, NEXT).state)).toEqual({ kind: 'question', round: 0, number: 1 });
    expect(refusal(struck, mark(FROGS, 0, 0, 2))).toBe('This question is struck out.');
    expect(totals(after(struck, strike(0, 0, false)))).toEqual([2, 3, 0]);
  });

  test('the leaderboard says how far each team has moved since the round before', () => {
    const { state } = after(begin(), total(FOXES, 0, 3), total(OWLS, 0, 2), total(FROGS, 1, 4));
    const rows = (round) => leaderboard(state, round).map(({ team, total, moved }) => [team.name, total, moved].join());
    expect(rows(0)).toEqual(['Foxes,3,0', 'Owls,2,0', 'Frogs,0,0']);
    expect(rows(1)).toEqual(['Frogs,4,2', 'Foxes,3,-1', 'Owls,2,-1']);
  });

  test.each([
    ['7', 7],
    [' 7.5 ', 7.5],
    ['7,5', 7.5],
    ['7½', 7.5],
    ['7 1/2', 7.5],
    ['1/2', 0.5],
    ['½', 0.5],
    ['.5', 0.5],
    ['−2', -2],
    ['-1½', -1.5],
    ['+3', 3],
    ['10,080', 10_080],
    ['10 080', 10_080],
    ['1,234,567.5', 1_234_567.5],
    ['７', 7],
    ['', null],
  ])('“%s” is read as %d', (typed, number) => expect(readNumber(typed).value).toBe(number));

  test.each(['seven', '7/10', '1e3', '7..5', '-', '7 5', '11/2', '9'.repeat(400)])('“%s” is not a number', (typed) =>
    expect(readNumber(typed).reason).toBe('Type a number, such as 7 or 7.5.'),
  );

  test('halves are written as halves', () => {
    expect([0, 0.5, 7.5, -0.5, -2, 0.25, 10_080].map(numberText)).toEqual([
      '0',
      '½',
      '7½',
      '−½',
      '−2',
      '0.25',
      '10,080',
    ]);
    expect(numberText(1969)).toBe('1969');
  });
});

describe('teams', () => {
  const add = (name) => ({ type: 'add', name, animal: 'cat' });
  const rename = (team, name) => ({ type: 'rename', team, name, animal: 'owl' });

  test('one can come, go or be renamed at any time, and the others keep their scores', () => {
    const changed = after(led(), { type: 'remove', team: FOXES }, add('  Late   comers '), rename(OWLS, 'owls'));
    expect(changed.state.players.map(({ name }) => name)).toEqual(['owls', 'Frogs', 'Late comers']);
    expect(totals(after(changed, bonus(3, 5)))).toEqual([1, 0, 5]);
  });

  test('there are 2 to 40, each with a name of its own', () => {
    const offered = offeredTeams(40);
    const names = offered.map(({ name }) => name);
    expect(new Set(names).size).toBe(40);
    expect(offeredTeam(offered.toSpliced(20, 1)).name).toBe('Team 41');
    expect(offeredTeam([{ name: 'Ours', animal: offered[0].animal }])).toEqual(offered[1]);
    expect(refusal(begin({}, names), add('More'))).toBe('A night has room for 40 teams.');
    expect(refusal(begin({}, ['A', 'B']), { type: 'remove', team: 0 })).toBe('A night needs two teams.');
    expect(refusal(begin(), add('FOXES'))).toBe('Two teams are called “FOXES”.');
    expect(refusal(begin(), rename(OWLS, ' '))).toBe('Give every team a name.');
    expect(refusal(begin(), add('x'.repeat(41)))).toBe('A team’s name can have up to 40 characters.');
  });
});

describe('the countdown', () => {
  const asked = after(begin({ seconds: 30 }), NEXT, { type: 'next', at: 1000 });
  const left = ({ state }, now) => timeLeft(state.clock, now);

  test('it starts with the question, can be paused, and stops at nothing without moving on', () => {
    expect([0, 11_000, 99_000].map((now) => left(asked, now))).toEqual([30_000, 20_000, 0]);
    const paused = after(asked, { type: 'pause', at: 11_000 });
    expect(left(paused, 99_000)).toBe(20_000);
    expect(left(after(paused, { type: 'run', at: 50_000 }), 55_000)).toBe(15_000);
    const again = after(asked, { type: 'run', at: 99_000 });
    expect([left(again, 100_000), kindOf(again)]).toEqual([29_000, 'question']);
  });

  test('its one key pauses it while it runs, and otherwise runs it', () => {
    const paused = after(asked, clockMove(asked.state, 11_000));
    expect(left(paused, 99_000)).toBe(20_000);
    expect([clockMove(paused.state, 12_000).type, clockMove(asked.state, 99_000).type]).toEqual(['run', 'run']);
  });

  test('it waits on a question that is stepped back to, and there is none anywhere else', () => {
    expect(left(after(asked, NEXT, BACK), 99_000)).toBe(30_000);
    expect(refusal(after(asked, NEXT), { type: 'pause', at: 0 })).toBe('There is no countdown just now.');
    expect(after(asked, strike(0, 0)).state.clock).toBeUndefined();
    expect(left(after(asked, strike(1, 0)), 11_000)).toBe(20_000);
  });

  test('it can be changed or turned off during the night', () => {
    expect(left(after(asked, { type: 'countdown', seconds: 60 }), 99_000)).toBe(60_000);
    expect(after(asked, { type: 'countdown', seconds: 0 }).state.clock).toBeUndefined();
  });
});

describe('a tie', () => {
  const tied = after(begin(), bonus(FOXES, 5), bonus(OWLS, 5), FINISH);
  const guessed = (foxes, owls) => after(tied, TIE_BREAK, guess(FOXES, foxes), guess(OWLS, owls));

  test('names its teams, or counts them if there are too many to read out', () => {
    expect(ties(tied.state).map(tieLine)).toEqual(['For 1st place: Foxes and Owls']);
    expect(ties(after(begin({}, [...'ABCDEFG']), FINISH).state).map(tieLine)).toEqual(['7 are level in 1st place']);
  });

  test('is shared if the host steps on', () => {
    expect([kindOf(tied), nextLabel(tied.state), headingOf(tied.state)[1]]).toEqual(['tie', 'Leave it a tie', 'A tie']);
    const finished = after(tied, NEXT);
    const { outcome, state } = finished;
    expect(resultText(finished)).toBe('Foxes and Owls shared first place in “Friday quiz” with 5 points');
    expect(outcome.seats.map(({ place }) => place)).toEqual([1, 1, 3]);
    expect(verdictOf(state)).toBe('Foxes and Owls share the win!');
    expect(verdictOf(begin({}, [...'ABCD']).state)).toBe('4 share the win!');
  });

  test('goes to the nearest guess, over or under, once the answer is shown', () => {
    const asking = guessed(10_000, 10_100);
    expect([places(asking), nextLabel(asking.state)]).toEqual([['1 Foxes', '1 Owls', '3 Frogs'], 'Show answer']);
    const shown = after(asking, NEXT);
    expect([kindOf(shown), nextLabel(shown.state), places(shown)[0]]).toEqual(['tie', 'Show result', '1 Owls']);
    expect(refusal(shown, TIE_BREAK)).toBe('There is no tie to break.');
    const finished = after(shown, NEXT);
    const { state } = finished;
    expect(resultText(finished)).toBe('Owls won “Friday quiz” with 5 points, on a tie-break');
    expect(verdictOf(state)).toBe('Victory for Owls!');
  });

  test('needs every guess, and stepping back takes the answer and then the question away', () => {
    const asking = after(guessed(1, 2), guess(OWLS, null));
    expect(refusal(asking, NEXT)).toBe('Type each team’s guess, or step back to share the place.');
    expect(refusal(asking, guess(FROGS, 3))).toBe('That team is not in a tie-break.');
    expect(refusal(tied, guess(FOXES, 3))).toBe('That team is not in a tie-break.');
    expect(refusal(asking, TIE_BREAK)).toBe('There is no tie to break.');
    expect(refusal(begin(), TIE_BREAK)).toBe('There is no tie to break.');
    expect(after(guessed(1, 2), NEXT, BACK).state).toEqual(guessed(1, 2).state);
    expect(after(guessed(1, 2), BACK).state).toEqual(tied.state);
  });

  test('stands if the guesses are equally near, and another question is asked while there is one', () => {
    const level = after(guessed(10_079.9, 10_080.1), NEXT);
    expect(tiedTeams(level.state).map(({ name }) => name)).toEqual(['Foxes', 'Owls']);
    const second = (owls) => after(level, TIE_BREAK, guess(FOXES, 200), guess(OWLS, owls), NEXT);
    expect(places(second(220))).toEqual(['1 Owls', '2 Foxes', '3 Frogs']);
    expect(refusal(second(200), TIE_BREAK)).toBe('There are no more tie-break questions.');
  });

  test('is open again if a correction brings in a team that never guessed', () => {
    expect(places(after(guessed(1, 2), NEXT, bonus(FROGS, 5)))).toEqual(['1 Foxes', '1 Owls', '1 Frogs']);
  });

  test('no longer holds the night up once a correction has ended it', () => {
    expect(resultText(after(tied, TIE_BREAK, bonus(FOXES, 6), NEXT, NEXT))).toMatch(/^Foxes won .* points$/);
  });

  test('below the podium is simply shared', () => {
    const five = after(begin({}, [...'ABCDE']), bonus(0, 3), bonus(1, 2), bonus(2, 1), FINISH);
    expect(five.outcome.seats.map(({ place }) => place)).toEqual([1, 2, 3, 4, 4]);
  });
});

describe('the record of a night', () => {
  test('it is unranked, and the log follows a correction', () => {
    const ended = after(led(), FINISH, bonus(OWLS, 2.5));
    expect(ended.outcome.ranked).toBe(false);
    expect(linesLoggedBy(ended)).toEqual([
      'Quiz night: Foxes, Owls and Frogs started a game',
      'Quiz night: Foxes won “Friday quiz” with 2 points',
      'Quiz night: Corrected: Owls won “Friday quiz” with 2½ points',
    ]);
    expect(ended.definition.wordReport(ended.outcome.report, [{ name: 'A' }, { name: 'B' }, { name: 'C' }])).toMatch(
      /^B won/,
    );
  });

  test('a few words say where it has got to', () => {
    const lines = [begin(), onTo(begin(), 'question'), after(begin(), FINISH)];
    expect(lines.map((match) => cardLine(match))).toEqual([
      'Friday quiz: ready to begin',
      'Friday quiz: round 1 of 2',
      'Friday quiz: a tie',
    ]);
    expect(verdictOf(after(led(), FINISH).state)).toBe('Victory for Foxes!');
    const untitled = after(led({ title: '' }), FINISH);
    expect([resultText(untitled), headingOf(untitled.state)[0]]).toEqual(['Foxes won with 2 points', 'Quiz night']);
  });

  test('the results have a row for each team, with a blank for what was not asked or was struck out', () => {
    const played = after(onTo(onTo(begin(), 'scores'), 'answer'), mark(OWLS, 0, 0, 2), mark(FROGS, 1, 0, 0.5));
    const { state } = after(played, strike(0, 1), bonus(FOXES, -1));
    expect(resultRows(state)).toEqual([
      [
        ...['Place', 'Team', 'Total', 'Round 1 · Places', 'Round 2 · Animals', 'Bonus'],
        'R1 Q1: Which river flows through Budapest?',
        'R1 Q2 (struck out): What is the capital of Peru?',
        'R2 Q1: Bats are blind.',
        'R2 Q2: How many legs has a spider?',
      ],
      [1, 'Owls', 2, 2, 0, 0, 2, '', 0, ''],
      [2, 'Frogs', 0.5, 0, 0.5, 0, 0, '', 0.5, ''],
      [3, 'Foxes', -1, 0, 0, -1, 0, '', 0, ''],
    ]);
    expect([0, 1].map((number) => rightCount(state, { round: 0, number }))).toEqual([1, undefined]);
  });

  test('where only totals were typed, the results do not claim that every question was missed', () => {
    const played = after(onTo(begin({ pace: 'round' }), 'totals'), total(FOXES, 0, 3), total(OWLS, 0, 3));
    const { state } = after(played, mark(OWLS, 0, 1, 1), FINISH, TIE_BREAK, guess(FOXES, 9), guess(OWLS, 8), NEXT);
    const [headings, ...rows] = resultRows(state);
    expect(headings.at(-1)).toBe('Tie-break: How many minutes are there in a week?');
    expect(rows.map((row) => row.slice(6))).toEqual([
      ['', 0, '', '', 9],
      ['', 1, '', '', 8],
      ['', 0, '', '', ''],
    ]);
  });

  test('a set-up with a field that this version does not know is set aside', () => {
    expect(replay(quizNight, begin({ jokers: true }).saved).ok).toBe(false);
  });

  test('whatever the host does, it replays the same, and no round scores more than it is worth', () => {
    const [team, index, points] = [fc.nat(4), fc.nat(1), fc.nat(8).map((halves) => halves / 2)];
    const move = fc.oneof(
      { arbitrary: fc.constant(NEXT), weight: 6 },
      fc.constantFrom(BACK, FINISH, TIE_BREAK, { type: 'pause', at: 5 }, { type: 'run', at: 9 }),
      fc.tuple(team, index, index, points).map((parts) => mark(...parts)),
      fc.tuple(team, index, points).map((parts) => total(...parts)),
      fc.tuple(index, index, fc.boolean()).map((parts) => strike(...parts)),
      fc.tuple(team, points).map((parts) => guess(...parts)),
      team.map((id) => ({ type: 'remove', team: id })),
      team.map((id) => ({ type: 'add', name: `Team ${id}`, animal: 'cat' })),
    );
    const nights = fc.property(
      fc.constantFrom('question', 'round'),
      fc.array(move, { size: 'medium' }),
      (pace, moves) => {
        const match = moves.reduce((now, one) => tryMove(now, one, 1).value ?? now, begin({ pace, seconds: 20 }));
        const { state, saved } = match;
        expect(replay(quizNight, JSON.parse(JSON.stringify(saved))).value.state).toEqual(state);
        for (const { team, total, place } of standings(state)) {
          const scores = [0, 1].map((round) => roundScore(state, team, round));
          expect(scores.every((score, round) => score >= 0 && score <= worthOf(state, round))).toBe(true);
          expect(total).toBe(scores[0] + scores[1]);
          expect(place).toBeGreaterThan(totals(match).filter((other) => other > total).length);
        }
      },
    );
    fc.assert(nights);
  });
});

describe('with answers after each round', () => {
  const foxes = ({ state }) => totalOf(state, state.teams[FOXES]);
  const corrections = [mark(FOXES, 0, 1, 1), total(FOXES, 0, 0.5), mark(FOXES, 0, 0, 2)];

  test.each(['answer', 'totals'])('a tick adds to a total that was corrected at the step “%s”', (kind) => {
    expect(foxes(after(onTo(begin({ pace: 'round' }), kind), ...corrections))).toBe(2.5);
  });

  test('a night of the first rules replays as it was played', () => {
    const { saved } = after(begin({ pace: 'round' }), ...corrections);
    expect(foxes(replay(quizNight, { ...saved, rulesVersion: 1 }).value)).toBe(0.5);
  });

  test('the host hears of blank totals, and of typed ones that a struck question leaves standing', () => {
    const { state } = after(onTo(begin({ pace: 'round' }), 'totals'), total(FOXES, 0, 3), total(OWLS, 0, 0));
    expect([blankTotalsWarning(state), blankTotalsWarning(begin().state)]).toEqual([
      expect.stringMatching(/^No total for Frogs\./),
      '',
    ]);
    expect([typedTotalsWarning(state, 0), typedTotalsWarning(state, 1)]).toEqual([
      expect.stringMatching(/^The totals typed for Foxes still/),
      '',
    ]);
  });
});

test('a team keeps its key when another leaves, and a newcomer takes the one that is free', () => {
  const add = (name) => ({ type: 'add', name, animal: 'fox' });
  const { state } = after(begin(), { type: 'remove', team: FOXES }, add('Cubs'), add('Bears'));
  expect(state.teams.map(({ name, key }) => `${name} ${key}`)).toEqual(['Owls 1', 'Frogs 2', 'Cubs 0', 'Bears 3']);
});

test('copies of a night are the same whenever their steps were taken', () => {
  const essence = (at) => quizNight.essence(after(begin(), { type: 'next', at }).saved);
  expect(essence(1)).toEqual(essence(2));
});
