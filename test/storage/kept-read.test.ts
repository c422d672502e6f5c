import { expect, test, vi } from 'vitest';
import { watch } from '../../src/storage/changes.ts';
import { write } from '../../src/storage/database.ts';
import { keptRead } from '../../src/storage/kept-read.ts';

const put = (key, value) => write((writer) => writer.put(key, value));

test('an answer is kept until a record under its prefix changes', async () => {
  const work = vi.fn((reader) => reader.records('pets/'));
  const pets = keptRead(['pets/'], work);
  await put('pets/1', 'cat');
  expect(await Promise.all([pets(), pets()])).toEqual([['cat'], ['cat']]);
  await put('toys/1', 'ball');
  await pets();
  expect(work).toHaveBeenCalledTimes(1);
  await put('pets/2', 'dog');
  expect(await pets()).toEqual(['cat', 'dog']);
});

test('whoever hears of a change first is still given the new answer', async () => {
  let heard = Promise.resolve([]);
  const stop = watch(['pets/'], () => {
    heard = pets();
  });
  const pets = keptRead(['pets/'], (reader) => reader.records('pets/'));
  await pets();
  await put('pets/1', 'cat');
  stop();
  expect(await heard).toEqual(['cat']);
});

test('a failure is not kept', async () => {
  const work = vi.fn().mockRejectedValueOnce(new Error('Stuck')).mockRejectedValueOnce(new Error('Stuck'));
  const pets = keptRead(['pets/'], work.mockResolvedValue('cat'));
  await expect(pets()).rejects.toThrow('Stuck');
  expect(await pets()).toBe('cat');
});

test('a tab that wakes reads again', async () => {
  const tab = new EventTarget();
  vi.stubGlobal('addEventListener', tab.addEventListener.bind(tab));
  const pets = keptRead(['pets/'], vi.fn().mockResolvedValueOnce('cat').mockResolvedValue('dog'));
  vi.unstubAllGlobals();
  await pets();
  tab.dispatchEvent(new Event('visibilitychange'));
  expect(await pets()).toBe('dog');
});
