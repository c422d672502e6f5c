import { expect, test } from 'vitest';
import { read, write } from '../../src/storage/database.ts';

test('a write that throws half-way stores nothing', async () => {
  const failing = write((writer) => {
    writer.put('a', 1);
    writer.put('b', () => 'cannot be cloned');
  });
  await expect(failing).rejects.toThrow();
  expect(await read((reader) => reader.entries(''))).toEqual([]);
});

test('writes at the same moment lose nothing', async () => {
  const increment = () => write(async (writer) => writer.put('count', ((await writer.get('count')) ?? 0) + 1));
  await Promise.all(Array.from({ length: 50 }, increment));
  expect(await read((reader) => reader.get('count'))).toBe(50);
});
