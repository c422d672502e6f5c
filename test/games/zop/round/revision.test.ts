import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { replay, startMatch } from '../../../../src/engine/match.ts';
import { seededRandom } from '../../../../src/engine/random.ts';
import { orThrow } from '../../../../src/engine/result.ts';
import { inPack } from '../../../../src/games/zop/questions/question.ts';
import { revised, revisionFor } from '../../../../src/games/zop/round/core/revision.ts';
import { isEmptiedBy } from '../../../../src/games/zop/round/core/round.ts';
import { questionsIn } from '../../../../src/games/zop/round/core/setup.ts';
import { dealRound } from '../../../../src/games/zop/round/deal.ts';
import { zop } from '../../../../src/games/zop/round/definition.ts';
import { revisionNews } from '../../../../src/games/zop/round/words/commentary.ts';
import { seats } from '../../../support/counting.ts';
import { tryMove } from '../../../support/words.ts';
import { answering, askedIn, bankOf, begin, move, questions } from '../play.ts';

const pack = { id: 'p', name: 'Rivers' };
const fromPack = (size, players = 1) =>
  begin(
    dealRound(inPack('p', questions(size)), Array(players).fill({}), 3, { pack }, seededRandom(1)).value,
    seats(...['Ann', 'Bo', 'Cy'].slice(0, players)),
  );
const sources = ({ hidden = [], today = undefined, name = 'Rivers' }) => ({
  hidden: new Set(hidden),
  packs: new Map(today ? [['p', { name, questions: inPack('p', today) }]] : []),
});
const needed = ({ state }, changes) => revisionFor(state.setup, state.answers, sources(changes), seededRandom(2));

function revise(match, changes) {
  const revision = needed(match, changes);
  return revision ? orThrow(tryMove(match, { type: 'revise', ...revision }, 99)) : match;
}
const news = (match, changes) =>
  revisionNews(match.state.setup, revise(match, changes).state.setup, needed(match, changes));

test('a round whose pack is as it was, or has been deleted, needs no revision', () => {
  expect([needed(fromPack(8), { today: questions(8) }), needed(fromPack(8), {})]).toEqual([undefined, undefined]);
});

test.each([1, 2])('for %i playing, a corrected answer counts from now on, and answers given stand', (players) => {
  const before = answering(fromPack(8, players), '+');
  const changes = { today: questions(8, { answer: 1 }), name: 'Streams' };
  const after = answering(revise(before, changes), '+');
  expect(askedIn(after).map(({ options, answer }) => options[answer])).toEqual(['Yes', 'Nope']);
  expect(after.state.setup.pack.name).toBe('Streams');
  expect(news(before, changes)).toBe('The pack has been edited. The questions to come are up to date.');
});

test('a level loses a hidden question and is still a full, ranked round', () => {
  const before = begin(dealRound(bankOf(30), [{ level: 1 }], 1, {}, seededRandom(1)).value);
  const changes = { hidden: [before.state.turn.question.id] };
  const after = answering(revise(before, changes), '----++++++++++');
  expect(askedIn(after).map(({ id }) => id)).not.toContain(changes.hidden[0]);
  expect([after.outcome.ranked, news(before, changes)]).toEqual([true, '']);
});

test('a short pack’s round shrinks when a question is deleted or loses its options, and says so', () => {
  const today = questions(7).with(0, questions(1, { options: ['Yes'] })[0]);
  expect(revise(fromPack(8), { today }).state.setup).toMatchObject({ toWin: 4, attempts: 3 });
  expect(news(fromPack(8), { today })).toMatch(/now shorter/);
  expect(news(fromPack(6, 2), { today: questions(5) })).toMatch(/now shorter/);
});

test('practice and Kids drop a hidden question, and a second try survives the dropping of another', () => {
  const three = questions(3, { difficulty: 'kids' });
  for (const setup of [{ mode: 'practice' }, { mode: 'kids', stars: 3 }]) {
    const missed = move(begin({ ...setup, questions: three }), 'answer', { option: 1 });
    expect(revise(missed, { hidden: ['kids-2'] }).state.turn).toMatchObject({ missed: 1 });
    expect(revise(missed, { hidden: ['kids-0'] }).state.turn).toEqual({ seat: 0, question: three[1] });
    expect(news(missed, { hidden: ['kids-0'] })).toMatch(/now shorter/);
  }
});

test('whatever is hidden and whenever, a round ends fairly, asks none that it can spare, and replays', () => {
  const marks = fc.array(fc.constantFrom('+', '-'), { minLength: 30, maxLength: 30 });
  const some = fc.subarray(inPack('p', questions(20)).map(({ id }) => id));
  const [size, players, early] = [
    [3, 20],
    [1, 3],
    [0, 7],
  ].map(([min, max]) => fc.integer({ min, max }));
  fc.assert(
    fc.property(size, players, marks, early, some, (count, playing, played, given, hidden) => {
      const before = answering(fromPack(count, playing), played.slice(0, given));
      fc.pre(!before.outcome);
      const revised = revise(before, { hidden });
      expect(needed(revised, { hidden })).toBeUndefined();
      const { state, outcome, saved } = answering(revised, played);
      const { setup, answers } = state;
      expect(answers.slice(0, given)).toEqual(before.state.answers);
      const askedAnyway = answers.slice(given).filter(({ question }) => hidden.includes(question.id));
      if (playing === 1) {
        const { score } = outcome.seats[0];
        expect(askedAnyway).toEqual([]);
        expect(score === setup.toWin || answers.length - score === setup.attempts).toBe(true);
      } else {
        expect(askedAnyway.length).toBeLessThanOrEqual(playing);
        expect(new Set(setup.hands.map((hand) => hand.questions.length)).size).toBe(1);
        expect(answers.length).toBeGreaterThanOrEqual(playing * setup.each);
      }
      expect(replay(zop, JSON.parse(JSON.stringify(saved))).value.outcome).toEqual(outcome);
    }),
    { numRuns: 300, seed: 1 },
  );
});

test('a game of the first version keeps the questions that it was dealt', () => {
  const { setup } = fromPack(8).saved;
  const old = startMatch(zop, { id: 'old', players: seats('Ann'), setup, at: 0 }, 1);
  const dropped = [questionsIn(setup)[0].id];
  expect(tryMove(old, { type: 'revise', corrected: [], dropped }, 1).reason).toMatch(/keeps the questions/);
  expect(answering(old, '++++++').outcome.seats[0].verdict).toBe('won');
});

describe('a round that has waited', () => {
  const nothing = { hidden: new Set(), packs: new Map() };
  const pack = { id: 'p', name: 'Rivers' };
  const own = inPack('p', questions(4));
  const packOf = (kept) => new Map([['p', { name: pack.name, questions: kept }]]);
  const idsAfter = (setup, sources, answers = []) =>
    questionsIn(revised(setup, answers, revisionFor(setup, answers, { ...nothing, ...sources }, Math.random))).map(
      ({ id }) => id,
    );

  test('swaps a question since met elsewhere for one of its difficulty and category', () => {
    const [met, other, spare] = questions(5, { difficulty: 'easy' }).filter(({ category }) => category === 'Even');
    const setup = { mode: 'solo', level: 1, category: 'Even', toWin: 1, attempts: 2, fresh: [met, other], repeats: [] };
    const spares = [...questions(1, { difficulty: 'novice' }), ...questions(5, { difficulty: 'easy' })];
    expect(idsAfter(setup, { answeredSince: new Set([met.id]), spares })).toEqual([spare.id, other.id]);
    expect(revisionFor(setup, [], { ...nothing, answeredSince: new Set([met.id]) }, Math.random)).toBeUndefined();
  });

  test('does not ask a deleted question to finish a party’s lap', () => {
    const setup = { mode: 'party', pack, each: 1, hands: [{ questions: [own[0]] }, { questions: [own[1]] }] };
    const answers = [{ seat: 0, question: own[0], chosen: 0 }];
    expect(idsAfter(setup, { packs: packOf([own[0]]), spares: questions(1) }, answers)).toEqual([own[0].id, 'q-0']);
  });

  test('does not practise a question whose pack has been deleted', () => {
    expect(idsAfter({ mode: 'practice', questions: [own[0], ...questions(1)] }, {})).toEqual(['q-0']);
  });

  test('is emptied, and not lost, when its only question is deleted', () => {
    const { state } = begin({ mode: 'solo', pack, toWin: 1, attempts: 1, fresh: [own[0]], repeats: [] });
    expect(isEmptiedBy(state, revisionFor(state.setup, [], { ...nothing, packs: packOf([]) }, Math.random))).toBe(true);
  });
});
