import { expect, onTestFinished, test, vi } from 'vitest';

/** The look that a device's first person is offered, and the one that they are then given. */
async function firstLooks(chance) {
  vi.resetModules();
  const random = vi.spyOn(Math, 'random').mockReturnValue(chance);
  onTestFinished(() => random.mockRestore());
  const { freeLooks } = await import('../../src/players/looks.ts');
  const [offered] = freeLooks([], 1);
  random.mockReturnValue(1 - chance);
  return { offered, given: freeLooks([], 1)[0] };
}

test('the first person’s look differs from device to device, but not between the form and the game', async () => {
  const here = await firstLooks(0.1);
  const there = await firstLooks(0.7);
  expect(here.given).toEqual(here.offered);
  expect(there.given.animal).not.toBe(here.given.animal);
  expect(there.given.colour).not.toBe(here.given.colour);
});
