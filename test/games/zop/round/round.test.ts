import fc from 'fast-check';
import { expect, test } from 'vitest';
import { replay } from '../../../../src/engine/match.ts';
import { seededRandom } from '../../../../src/engine/random.ts';
import { completionOf } from '../../../../src/games/zop/round/core/round.ts';
import { runOf } from '../../../../src/games/zop/round/core/turn.ts';
import { dealSolo } from '../../../../src/games/zop/round/deal.ts';
import { zop } from '../../../../src/games/zop/round/definition.ts';
import {
  headline,
  nextLevel,
  rightAnswer,
  scoreLine,
  termsOf,
  verdictOn,
  whereWeAre,
} from '../../../../src/games/zop/round/words/commentary.ts';
import { difficultiesIn } from '../../../../src/games/zop/words/names.ts';
import { resultText } from '../../../support/counting.ts';
import { homeLine, tryMove } from '../../../support/words.ts';
import { answering, askedIn, bankOf, begin, move, questions } from '../play.ts';

const bank = bankOf(30);
const pack = { id: 'p', name: 'Rivers' };
const marks = fc.array(fc.constantFrom('+', '+', '-'), { minLength: 14, maxLength: 14 });
const level = (number, from = bank, topic = {}, seen = undefined) =>
  begin(dealSolo(from, { level: number, seen }, topic, seededRandom(1)).value);
const packRound = (from) => begin(dealSolo(from, {}, { pack }, seededRandom(1)).value);

test('a round hardens at five right, repeats nothing, ends at ten right or five wrong, and replays', () => {
  fc.assert(
    fc.property(fc.integer(), marks, (seed, played) => {
      const match = answering(begin(dealSolo(bank, { level: 2 }, {}, seededRandom(seed)).value), played);
      let [right, wrong] = [0, 0];
      for (const [index, { difficulty }] of askedIn(match).entries()) {
        expect(difficulty).toBe(right < 5 ? 'medium' : 'hard');
        if (played[index] === '+') right++;
        else wrong++;
      }
      expect(new Set(askedIn(match).map(({ id }) => id)).size).toBe(right + wrong);
      expect(right === 10).not.toBe(wrong === 5);
      expect(match.outcome).toMatchObject({
        ranked: true,
        facts: { level: 2, right, wrong },
        seats: [{ score: right, verdict: right === 10 ? 'won' : 'lost' }],
      });
      expect(replay(zop, JSON.parse(JSON.stringify(match.saved))).value.state).toEqual(match.state);
    }),
  );
});

test('no question is met twice until the whole level is used up, however the rounds go', () => {
  fc.assert(
    fc.property(fc.array(marks, { minLength: 14, maxLength: 14 }), (rounds) => {
      const seen = new Map();
      for (const [at, played] of rounds.entries()) {
        for (const { id } of askedIn(answering(level(1, bank, {}, seen), played))) {
          if (seen.has(id)) expect(seen.size).toBe(60);
          seen.set(id, at);
        }
      }
      expect(seen.size).toBe(60);
    }),
    { numRuns: 25 },
  );
});

test('once a level is used up, the questions longest unseen come back', () => {
  const seen = new Map(bank.map(({ id }) => [id, Number(id.split('-')[1])]));
  for (const { id } of askedIn(answering(level(1, bank, {}, seen), '++++++++++'))) expect(seen.get(id)).toBeLessThan(9);
});

test('repeats start with the longest unseen, in a category and in a pack', () => {
  const seen = new Map(bank.map(({ id }) => [id, 100 - Number(id.split('-')[1])]));
  const ids = (match) => askedIn(answering(match, '+++')).map(({ id }) => id);
  expect(ids(level(1, bank, { category: 'Odd' }, seen))).toEqual(['novice-29', 'novice-27', 'novice-25']);
  const fromPack = dealSolo(questions(30, { difficulty: 'hard' }), { seen }, { pack }, seededRandom(1)).value;
  expect(ids(begin(fromPack))).toEqual(['hard-29', 'hard-28', 'hard-27']);
});

test('a sixth option can be the answer, and an open question is never dealt', () => {
  const six = questions(1, { options: [...'uvwxyz'], answer: 5, keepOrder: true });
  const { state, outcome } = answering(packRound([...six, ...questions(9, { id: 'open', options: ['Paris'] })]), '+');
  expect([rightAnswer(state.answers[0].question), outcome.seats[0].verdict]).toEqual(['The answer is F: z.', 'won']);
});

test('progress is the right answers, and a run counts back to the last miss', () => {
  const { state } = answering(level(1), '+-++');
  expect([completionOf(state), runOf(state.answers), runOf([])]).toEqual([{ done: 3, of: 10 }, 2, 0]);
  expect(termsOf(state.setup, 1)).toBe('Get 10 right before 5 wrong.');
});

test('a thin category still gives a full round, borrowing from the level’s other difficulty', () => {
  const thin = [...questions(8, { difficulty: 'novice' }), ...questions(20, { difficulty: 'easy' })];
  const match = answering(level(1, thin, { category: 'Odd' }), '----++++++++++');
  expect(askedIn(match).map(({ category }) => category)).toEqual(Array(14).fill('Odd'));
  expect(resultText(match)).toBe('Ann won level 1 with 10 right and 4 wrong');
});

test('a level with too few questions left is shorter and unranked, and with none is refused', () => {
  expect(answering(level(1, bankOf(2)), '+++').outcome).toMatchObject({ ranked: false, seats: [{ verdict: 'won' }] });
  expect(dealSolo(bank, { level: 1 }, { category: 'None' }, Math.random).reason).toMatch(/no questions/);
});

test('a pack of any size is won or lost before it runs out, and is not ranked', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 20 }), marks, (size, played) => {
      const { state, outcome } = answering(packRound(questions(size)), played);
      const { toWin, attempts } = state.setup;
      const { score } = outcome.seats[0];
      expect(toWin + attempts - 1).toBe(Math.min(size, 14));
      expect(score === toWin || state.answers.length - score === attempts).toBe(true);
      expect(outcome.ranked).toBe(false);
    }),
  );
});

test('a pack that gives difficulties starts with its easiest', () => {
  const asked = askedIn(answering(packRound(bankOf(1)), '++++'));
  expect(asked.map(({ difficulty }) => difficulty)).toEqual(['novice', 'easy', 'medium', 'hard']);
});

test('a move out of place is refused with the reason', () => {
  const asking = level(1);
  const refusal = (match, made) => tryMove(match, made, 0).reason;
  expect(refusal(asking, { type: 'next', number: 1 })).toBe('Answer this question first.');
  expect(refusal(asking, { type: 'answer', number: 2, option: 0 })).toBe('The round is at question 1.');
  expect(refusal(asking, { type: 'answer', number: 1, option: 4 })).toBe('That is not one of the options.');
  expect(refusal(answering(asking, '-'), { type: 'answer', number: 1, option: 0 })).toMatch(/already answered/);
  expect(refusal(answering(asking, '-----'), { type: 'next', number: 5 })).toBe('The round is over.');
});

test('a round is told in words as it goes', () => {
  const match = answering(level(2), '+----');
  const { state } = move(match, 'next');
  expect([whereWeAre(match.state), whereWeAre(state)]).toEqual(['Level 2 · question 5', 'Level 2 · question 6']);
  expect([scoreLine(state), homeLine(zop, state)]).toEqual(['Score 1, 1 attempt left.', 'Resume at question 6']);
  expect(state.answers.slice(0, 2).map(verdictOn)).toEqual(['Right!', 'Not this time.']);
  expect(rightAnswer(bank[0])).toBe('The answer is A: Yes.');
  expect(whereWeAre(packRound(questions(3)).state)).toBe('Rivers · question 1');
  expect(difficultiesIn(3)).toBe('Expert and Zop');
});

test.each([
  [level(1), '++++++++++', 'A perfect run of level 1!', 'Last round: won level 1', 2],
  [level(3), '-++++++++++', 'You cleared level 3!', 'Last round: won level 3', undefined],
  [level(2), '-----', 'Out of attempts', 'Last round: lost level 2', undefined],
  [packRound(questions(3)), '-++', 'You cleared “Rivers”!', 'Last round: won “Rivers”', undefined],
])('only a win below the top level leads on to the next (%#)', (start, played, title, line, next) => {
  const { state } = answering(start, played);
  expect([headline(state), homeLine(zop, state), nextLevel(state.setup, state.answers)]).toEqual([title, line, next]);
});
