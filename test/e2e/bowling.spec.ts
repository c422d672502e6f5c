import { expect } from '@playwright/test';
import { press, test } from './site.ts';

test('a game is bowled to its end offline, with a reload on the way', async ({ offlinePage: page }) => {
  await page.getByRole('link', { name: /Bowling/ }).click();
  await press(page, 'New game');
  await press(page, 'Start');
  for (let frame = 1; frame <= 10; frame++) {
    await press(page, '9');
    await expect(page.getByRole('button', { name: '2', exact: true })).toBeDisabled();
    if (frame === 5) await page.reload();
    await press(page, '/ Spare');
  }
  await press(page, 'X Strike');
  await expect(page.getByText('Player 1 bowled 191')).toBeVisible();
});
