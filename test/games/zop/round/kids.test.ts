import fc from 'fast-check';
import { expect, test } from 'vitest';
import { replay } from '../../../../src/engine/match.ts';
import { seededRandom } from '../../../../src/engine/random.ts';
import { orThrow } from '../../../../src/engine/result.ts';
import { seatKey } from '../../../../src/engine/seat.ts';
import { summarise } from '../../../../src/engine/summary.ts';
import { memoriesOf } from '../../../../src/games/zop/practice/core/memory.ts';
import { starsCollected } from '../../../../src/games/zop/round/core/ranking.ts';
import { completionOf, rules } from '../../../../src/games/zop/round/core/round.ts';
import { dealRound } from '../../../../src/games/zop/round/deal.ts';
import { zop } from '../../../../src/games/zop/round/definition.ts';
import {
  announcement,
  headline,
  spokenLines,
  termsOf,
  whereWeAre,
} from '../../../../src/games/zop/round/words/commentary.ts';
import { levelName } from '../../../../src/games/zop/words/names.ts';
import { resultText, seats } from '../../../support/counting.ts';
import { keyOf } from '../../../support/people.ts';
import { homeLine, tryMove } from '../../../support/words.ts';
import { answering, bankOf, begin, move, questions } from '../play.ts';

const forKids = questions(30, { difficulty: 'kids', options: ['Cow', 'Pig', 'Duck'], keepOrder: true });
const bank = [...bankOf(20), ...forKids];
const deal = (levels, from = bank) =>
  dealRound(
    from,
    levels.map((level) => ({ level })),
    2,
    {},
    seededRandom(1),
  );
const alone = (from = bank) => begin(deal(['kids'], from).value, seats('Mia'));
const choose = (match, ...options) => options.reduce((before, option) => move(before, 'answer', { option }), match);

test('a round ends at five stars or with its questions, is never lost or ranked, and replays', () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom('+', '-', '-'), { minLength: 18, maxLength: 18 }), (marks) => {
      const { outcome, saved, state } = answering(alone(), marks);
      const stars = Math.min(5, marks.filter((mark) => mark === '+').length);
      expect(outcome).toMatchObject({ seats: [{ score: stars }], ranked: false, facts: { starsBySeat: [stars] } });
      expect([outcome.seats[0].verdict, headline(state)]).toEqual([undefined, 'Well done, Mia!']);
      expect(replay(zop, JSON.parse(JSON.stringify(saved))).value.state).toEqual(state);
    }),
    { numRuns: 30 },
  );
});

test('a wrong answer gets one more try, at another option, and that wins the star', () => {
  const missed = choose(alone(), 1);
  expect([missed.state.phase, announcement(missed.state)]).toEqual(['question', 'Not that one. Try again!']);
  expect(rules.apply(missed.state, { type: 'answer', number: 1, option: 1 }).reason).toEqual({ type: 'tried' });
  const { state, saved } = choose(missed, 0);
  expect(announcement(state)).toBe('Right! The answer is A: Cow. 1 of 5 stars.');
  expect(memoriesOf(0, state, saved)).toMatchObject([{ tries: [{ at: 2, right: true }] }]);
  expect(completionOf(choose(missed, 2).state)).toEqual({ done: 0, of: 5 });
});

test('with only two options there is no second try', () => {
  const two = forKids.map((question) => ({ ...question, options: ['Big', 'Small'] }));
  expect(choose(alone(two), 1).state.phase).toBe('verdict');
});

test('in a party a child’s second try earns the star but not the point, and an adult has none', () => {
  const ready = move(begin(deal(['kids', 3]).value, seats('Mia', 'Gran')), 'ready');
  const finished = answering(choose(ready, 2, 0), '+++');
  expect(finished.state.answers.map(({ missed }) => missed)).toEqual([2, undefined, undefined, undefined]);
  expect(announcement(finished.state)).toMatch(/Mia 1, Gran 2\. Gran wins!$/);
  expect(finished.outcome.facts.starsBySeat).toEqual([2, 0]);
});

test('a party from format 1 keeps the points that its second tries earned', () => {
  const { scoresFirstTries: _, ...setup } = deal(['kids', 3]).value;
  const finished = answering(choose(move(begin(setup, seats('Mia', 'Gran')), 'ready'), 2, 0), '++-');
  expect(resultText(finished)).toBe('Mia won a party game with 2 of 2, ahead of Gran');
});

test('a round is told in words, and stars add up from round to round', () => {
  const done = answering(alone(), '+++++');
  expect([levelName('kids'), whereWeAre(alone().state), announcement(alone().state)]).toEqual([
    'Kids',
    'Kids · question 1',
    '',
  ]);
  expect([termsOf(done.state.setup, 1), homeLine(zop, done.state)]).toEqual([
    'Collect 5 stars.',
    'Last round: 5 stars',
  ]);
  expect(homeLine(zop, answering(alone(), '++').state)).toBe('Resume Kids at 2 stars');
  const games = [done, done, answering(begin(deal([1]).value, seats('Mia')), '-----')].map(summarise);
  expect([keyOf('mia'), keyOf('bo')].map((person) => starsCollected(games, person))).toEqual([10, 0]);
});

test('with few questions there are fewer stars, and with none no round', () => {
  expect(deal(['kids'], forKids.slice(0, 3)).value.stars).toBe(3);
  expect(deal(['kids'], bankOf(5)).reason).toMatch(/no questions/);
});

test('what is read aloud is the question and each option, with letters only where they help', () => {
  const turn = (more) => ({ seat: 0, question: { text: 'Who?', options: ['Cow', 'Pig'], answer: 0, ...more } });
  expect(spokenLines(turn({ difficulty: 'kids' }))).toEqual(['Who?', 'Cow', 'Pig']);
  expect(spokenLines(turn({}))).toEqual(['Who?', 'A: Cow', 'B: Pig']);
  expect(spokenLines(turn({ options: ['True', 'False'] }))).toEqual(['Who?', 'True', 'False']);
  expect(spokenLines({ ...turn({}), missed: 1 })).toEqual(['Not that one. Try again! Who?']);
  expect([0, 1].flatMap((chosen) => spokenLines({ ...turn({ explanation: 'Moo.' }), chosen }))).toEqual([
    'Right! Moo.',
    'Not this time. It is Cow. Moo.',
  ]);
});

test('starting over keeps the stars that a round has won', () => {
  const match = answering(alone(), '++');
  const [[, leave]] = match.definition.leaving(match.state).ways;
  expect(starsCollected([summarise(orThrow(tryMove(match, leave, 9)))], seatKey(match.state.players[0]))).toBe(2);
  expect(match.definition.leaving(alone().state)).toBeUndefined();
});

test('a child’s right answers in a party are stars, and a grown-up’s are not', () => {
  const hands = [
    { level: 1, questions: questions(2) },
    { level: 'kids', questions: questions(2, { difficulty: 'kids' }) },
  ];
  const games = [summarise(answering(begin({ mode: 'party', each: 2, hands }, seats('Ann', 'Mia')), '++++'))];
  expect([keyOf('ann'), keyOf('mia')].map((person) => starsCollected(games, person))).toEqual([0, 2]);
});
