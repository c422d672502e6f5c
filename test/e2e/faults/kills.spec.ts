import { expect, test } from '@playwright/test';
import { runKills } from './kills.ts';

test('a killed page reopens with every move it showed, and each result counts once', async () => {
  const { kills, faults, finished, inHistory } = await runKills(12, 1);
  expect(faults).toEqual([]);
  expect(kills).toBe(12);
  expect(finished).toBeGreaterThan(0);
  expect(inHistory).toBe(finished);
});
