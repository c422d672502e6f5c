import { expect, test } from 'vitest';
import { Game } from '../../src/bowling/index.ts';

const misses = (frames) => Array(frames).fill([0, 0]);

test.each([
  [83, '[[10],[10],[1,8],[1,4],[0,0],[0,3],[0,0],[0,4],[7,0],[0,10],[5]]'],
  [300, JSON.stringify(Array(12).fill(10))],
  [0, JSON.stringify(Array(20).fill(0))],
  [30, JSON.stringify([...misses(9), [10, 10, 10]])],
  [20, JSON.stringify([...misses(9), [1, 9], [10]])],
  [24, JSON.stringify([[10, 0], [3, 4], ...misses(8)])],
])('%i is the score of %s', (score, rolls) => {
  expect(new Game(JSON.parse(rolls)).score()).toBe(score);
});

test.each([[[6, 5]], [[11]], [[-1, 0]], [[4]], [[1, 2, 3]]])('a third frame of %j is refused by name', (frame) => {
  expect(() => new Game([...misses(2), frame, ...misses(7)]).score()).toThrow(/^Frame 3: /);
});
