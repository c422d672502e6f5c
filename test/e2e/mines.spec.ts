import { expect } from '@playwright/test';
import { press, test } from './site.ts';

test('Mine Sweeper is played to its end offline, with a reload on the way', async ({ offlinePage: page }) => {
  await page.getByRole('link', { name: /Mine Sweeper/ }).click();
  await press(page, 'Start');
  const hidden = page.getByRole('gridcell', { name: /hidden/ });
  await expect(hidden).toHaveCount(42);
  for (let turn = 0; !(await page.getByText('wins!').isVisible()); turn++) {
    const [cell] = (await hidden.first().getAttribute('aria-label')).split(',');
    await page.getByRole('textbox').fill(cell.toLowerCase());
    await page.keyboard.press('Enter');
    await expect(page.getByText(`at ${cell}.`)).toBeVisible();
    if (turn !== 2) continue;
    const left = await hidden.count();
    await page.reload();
    await expect(hidden).toHaveCount(left);
  }
  await press(page, 'Rematch');
  await expect(page.getByText('Your turn, Player 2')).toBeVisible();
  await page.goBack();
  await press(page, 'New game');
  await press(page, 'Start');
  await expect(page.getByRole('dialog', { name: 'Start over?' })).toBeVisible();
});
