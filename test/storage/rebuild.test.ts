import { expect, test, vi } from 'vitest';
import { write } from '../../src/storage/database.ts';
import { saveGame } from '../../src/storage/games.ts';
import { skipped } from '../../src/storage/health.ts';
import { rebuildSummaries } from '../../src/storage/rebuild.ts';
import { listSummaries } from '../../src/storage/summaries.ts';
import { counting, played } from '../support/counting.ts';

test('missing and damaged summaries are rebuilt by replay, and a newer one is left alone', async () => {
  for (const id of ['a', 'b', 'c']) await saveGame(played(counting, 0, [10], { id }), false);
  const [a, b] = await listSummaries('finished');
  await write((writer) => {
    writer.delete('summary/finished/counting/a');
    writer.put('summary/finished/counting/b', 'noise');
    writer.put('summary/finished/counting/c', { format: 2 });
  });
  expect(await listSummaries('finished')).toEqual([]);

  await rebuildSummaries(async () => [counting]);
  expect([...skipped.value]).toEqual(['summary/finished/counting/c']);
  expect(await listSummaries('finished')).toEqual([a, b]);
});

test('the rules are not loaded when every summary is in place', async () => {
  await saveGame(played(counting, 0, [10]), false);
  const load = vi.fn();
  await rebuildSummaries(load);
  expect(load).not.toHaveBeenCalled();
});
