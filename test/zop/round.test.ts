import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../src/engine/random.ts';
import { draw, rules } from '../../src/zop/core/round.ts';
import { builtInQuestions } from '../../src/zop/questions/bank.ts';
import { seats } from '../support/counting.ts';

const bank = await builtInQuestions();

test('a round hardens at five right, repeats nothing, and ends at ten right or five wrong', () => {
  fc.assert(
    fc.property(fc.integer(), (seed) => {
      const random = seededRandom(seed);
      let state = rules.start(draw(2, bank, random), seats('Ann'));
      for (let number = 1; !rules.outcome(state); number++) {
        const { difficulty, answer } = state.asked.at(-1);
        expect(difficulty).toBe(state.score < 5 ? 'medium' : 'hard');
        state = rules.apply(state, {
          type: 'answer',
          number,
          option: random() < 0.7 ? answer : (answer + 1) % 4,
        }).value;
        expect(rules.apply(state, { type: 'answer', number, option: answer }).ok).toBe(false);
        state = rules.apply(state, { type: 'next', number }).value ?? state;
      }
      expect(new Set(state.asked.map(({ id }) => id)).size).toBe(state.score + 5 - state.attempts);
      expect(rules.outcome(state).seats[0].verdict).toBe(state.attempts > 0 ? 'won' : 'lost');
    }),
  );
});
