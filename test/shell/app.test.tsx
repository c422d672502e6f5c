import { screen } from '@testing-library/preact';
import { expect, test } from 'vitest';
import { saveGame } from '../../src/storage/games.ts';
import { openApp, press } from '../support/app.tsx';
import { counting, played } from '../support/counting.ts';

test('the home screen shows what can be resumed, and who made it', async () => {
  await saveGame(played({ ...counting, id: 'zop' }, 0, [4]), false);
  openApp();
  expect((await screen.findByText('At 4')).closest('a').getAttribute('href')).toBe('#/zop');
  expect(screen.getByText(/the Rainy Day contributors/)).toBeTruthy();
});

test('Exit says goodbye and goes home', async () => {
  openApp('/mines');
  await press('Exit');
  expect(await screen.findByText(/Goodbye/)).toBeTruthy();
  expect(await screen.findByRole('heading', { name: 'Rainy Day' })).toBeTruthy();
});
