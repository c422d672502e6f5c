import { expect } from '@playwright/test';
import { press, test } from './site.ts';

const options = (page) => page.locator('.zop-option');

test('Zop is played to its end offline, a reload takes no answer back, and misses wait in Practice', async ({
  offlinePage: page,
}) => {
  await page.getByRole('link', { name: /Zop/ }).click();
  await press(page, 'New game');
  await press(page, 'Start');
  let missed = 0;
  for (let number = 1; ; number++) {
    await expect(page.getByText(`Level 1 · question ${number}`)).toBeVisible();
    await page.keyboard.press('B');
    await expect(page.getByText('✓ Right answer')).toBeVisible();
    if (number === 2) await page.reload();
    await expect(page.getByText('✓ Right answer')).toBeVisible();
    missed += await page.getByText('✕ Your answer').count();
    const isLast = await page.getByRole('button', { name: 'See the result' }).isVisible();
    await page.keyboard.press('Enter');
    if (isLast) break;
  }
  await expect(page.getByText(new RegExp(`Player 1 got \\d+ right and ${missed} wrong`))).toBeVisible();

  await press(page, 'Back');
  await press(page, 'Exit');
  await page.getByRole('link', { name: new RegExp(`${missed} questions? to practise`) }).click();
  await page.getByRole('button', { name: /^Practice/ }).click();
  await press(page, 'Practise as Player 1');
  await expect(page.getByText(`Practice · question 1 of ${missed}`)).toBeVisible();
});

test('a double tap on Next does not answer the question that appears under it', async ({ page, site }) => {
  await page.goto(`${site.url}#/zop/new`);
  await press(page, 'Start');
  await options(page).first().click();
  await expect(page.getByRole('button', { name: 'Next question' })).toBeVisible();
  // Holding the clock makes the second tap prompt, however slow the machine is.
  await page.clock.install();
  await page.getByRole('button', { name: 'Next question' }).hover();
  await page.clock.pauseAt(Date.now() + 60_000);
  await press(page, 'Next question');
  await expect(page.getByText('question 2')).toBeVisible();
  const { x, y } = await options(page).last().boundingBox();
  await page.mouse.click(x + 20, y + 20);

  await page.clock.resume();
  await options(page).first().click();
  await expect(options(page).first()).toContainText(/Right answer|Your answer/);
  await expect(options(page).last()).not.toContainText('Your answer');
});
