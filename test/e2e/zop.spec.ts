import { expect } from '@playwright/test';
import { press, test } from './site.ts';

test('Zop is played to its end offline, and a reload takes no answer back', async ({ offlinePage: page }) => {
  await page.getByRole('link', { name: /Zop/ }).click();
  await press(page, 'New game');
  await press(page, 'Start');
  for (let number = 1; ; number++) {
    await expect(page.getByText(`question ${number}`)).toBeVisible();
    await page.keyboard.press('B');
    await expect(page.getByText('✓ Right answer')).toBeVisible();
    if (number === 2) await page.reload();
    await expect(page.getByText('✓ Right answer')).toBeVisible();
    if (await page.getByRole('button', { name: 'Levels' }).isVisible()) break;
    await press(page, 'Next question');
  }
  await expect(page.getByText(/Player 1 (won|lost) level 1/)).toBeVisible();
});
