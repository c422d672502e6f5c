import fc from 'fast-check';
import { expect, test } from 'vitest';
import { replay } from '../../../../src/engine/match.ts';
import { seededRandom } from '../../../../src/engine/random.ts';
import { LEVELS } from '../../../../src/games/zop/questions/levels.ts';
import { awardsFor } from '../../../../src/games/zop/round/core/awards.ts';
import { completionOf, rules } from '../../../../src/games/zop/round/core/round.ts';
import { dealParty } from '../../../../src/games/zop/round/deal.ts';
import { zop } from '../../../../src/games/zop/round/definition.ts';
import { wordAward } from '../../../../src/games/zop/round/words/awards.ts';
import { headline, scoreLine, termsOf, whereWeAre } from '../../../../src/games/zop/round/words/commentary.ts';
import { resultText, seats } from '../../../support/counting.ts';
import { homeLine } from '../../../support/words.ts';
import { answering, askedIn, bankOf, begin, questions } from '../play.ts';

const bank = bankOf(50);
const NAMES = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'];
const deal = (levels, each, from = bank) =>
  dealParty(
    from,
    levels.map((level) => ({ level })),
    each,
    {},
    seededRandom(1),
  );
const party = (levels, each) => begin(deal(levels, each).value, seats(...NAMES.slice(0, levels.length)));

test('everyone gets the same number of questions at their own level, and none is shared', () => {
  const levels = fc.array(fc.constantFrom(1, 2, 3), { minLength: 2, maxLength: 6 });
  const marks = fc.array(fc.constantFrom('+', '-'), { minLength: 48, maxLength: 48 });
  fc.assert(
    fc.property(levels, marks, (chosen, played) => {
      const match = answering(party(chosen, 3), played);
      const { answers } = match.state;
      expect(answers.slice(0, 3 * chosen.length).map(({ seat }) => seat)).toEqual(
        [1, 2, 3].flatMap(() => [...chosen.keys()]),
      );
      for (const { seat, question } of answers) expect(LEVELS[chosen[seat]]).toContain(question.difficulty);
      expect(new Set(askedIn(match).map(({ id }) => id)).size).toBe(answers.length);
      const best = Math.max(...match.outcome.seats.map(({ score }) => score));
      for (const { place, score } of match.outcome.seats) if (place === 1) expect(score).toBe(best);
      expect(replay(zop, match.saved).value.outcome).toEqual(match.outcome);
    }),
    { numRuns: 30 },
  );
});

test('a question waits until the device is handed over', () => {
  const { state } = party([1, 3], 3);
  expect(rules.apply(state, { type: 'answer', number: 1, option: 0 }).reason).toEqual({ type: 'not-handed-over' });
  expect([whereWeAre(state), homeLine(zop, state)]).toEqual(['Party · question 1 of 3', 'Resume the party']);
});

test('a child at level 1 can beat a parent at level 3', () => {
  const finished = answering(party([1, 3], 2), '+++-');
  const { state } = finished;
  expect(resultText(finished)).toBe('Ann won a party game with 2 of 2, ahead of Bo');
  expect([scoreLine(state), homeLine(zop, state)]).toEqual(['Ann 2, Bo 1.', 'Last party: 2–1']);
});

test('only the leaders play the tie-break, a lap at a time, and it leaves the scores alone', () => {
  const finished = answering(party([1, 1, 1, 1], 1), '+-++' + '-++' + '-+');
  const { outcome, state } = finished;
  expect(state.answers.slice(4).map(({ seat }) => seat)).toEqual([0, 2, 3, 2, 3]);
  expect(outcome.seats.map(({ place }) => place)).toEqual([3, 4, 2, 1]);
  expect(resultText(finished)).toBe('Di won a party game on a tie-break with 1 of 1, ahead of Ann, Bo and Cy');
  expect(whereWeAre(state)).toBe('Party · tie-break');
});

test('leaders who are still level after five more questions share the win', () => {
  const finished = answering(party([2, 2], 1), '+'.repeat(20));
  const { state } = finished;
  expect(state.answers).toHaveLength(12);
  expect([resultText(finished), headline(state)]).toEqual([
    'Ann and Bo drew a party game with 1 of 1',
    'Ann and Bo share the win!',
  ]);
});

test('a short pack gives everyone as many as it can, keeping none back, and too short a pack is refused', () => {
  const three = [undefined, undefined, undefined];
  const { each, hands } = deal(three, 5, questions(10)).value;
  expect([each, ...hands.map((hand) => hand.questions.length)]).toEqual([3, 3, 3, 3]);
  expect([10, 5].map((size) => deal([undefined, undefined], 5, questions(size)).value.each)).toEqual([5, 2]);
  expect(deal(three, 5, questions(3)).value.each).toBe(1);
  expect(deal(three, 5, questions(2)).reason).toBe('There are too few questions for 3 players.');
});

test('each player is dealt what is new to them', () => {
  const seen = new Map(
    questions(20)
      .slice(0, 18)
      .map(({ id }) => [id, 1]),
  );
  const { hands } = dealParty(
    questions(20),
    [
      { seen },
      {
        seen: new Map([
          ['q-18', 1],
          ['q-19', 1],
        ]),
      },
    ],
    2,
    {},
    seededRandom(1),
  ).value;
  expect(
    hands[0].questions
      .slice(0, 2)
      .map(({ id }) => id)
      .sort(),
  ).toEqual(['q-18', 'q-19']);
});

test('what a party will be dealt can be said before it starts', () => {
  const said = (size) => termsOf(deal([undefined, undefined], 5, questions(size)).value, 5);
  expect([12, 10, 5].map(said)).toEqual([
    '5 questions each, then a tie-break if it is needed.',
    '5 questions each. A tie shares the win.',
    'There is only enough for 2 questions each. A tie shares the win.',
  ]);
});

test('a party’s progress is the questions answered, and stays full in a tie-break', () => {
  const after = (marks) => completionOf(answering(party([1, 1], 2), marks).state);
  expect([after('-'), after('+++++')]).toEqual([
    { done: 1, of: 4 },
    { done: 4, of: 4 },
  ]);
});

/** Each player's answers as marks: "+" right, "-" wrong, "2" right at the second try. */
const awards = (...players) =>
  awardsFor(
    players.length,
    players.flatMap((player, seat) => {
      const [marks, more] = [player].flat();
      return [...marks].map((mark) => ({
        seat,
        question: { answer: 0, ...more },
        chosen: mark === '-' ? 1 : 0,
        ...(mark === '2' && { missed: 1 }),
      }));
    }),
  );

test.each([
  [
    ['+++', '+++', '---'],
    ['Never put a foot wrong', 'Finished with 3 in a row', 'Had a go at 3 questions'],
  ],
  [
    ['++-', ['-+-', { difficulty: 'zop' }]],
    ['Longest run: 2 in a row', 'Got the hardest question'],
  ],
  [
    ['2--', '-+-', '+--', '+--'],
    ['Tried again, and got it', 'Bounced back from a miss', 'Right from the start', 'Right from the start'],
  ],
  [
    [
      ['+-+', { category: 'Food' }],
      ['+--', { category: 'Food' }],
      ['-+-', { category: 'Art' }],
    ],
    ['Best at Food', 'Right from the start', 'Bounced back from a miss'],
  ],
])('everyone gets an award that is true of their answers (%#)', (players, expected) => {
  expect(awards(...players).map(wordAward)).toEqual(expected);
});
