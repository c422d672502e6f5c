import { expect } from '@playwright/test';
import { press, test } from './site.ts';

const follow = (page, name) => page.getByRole('link', { name, exact: true }).click();

async function chooseSecret(page, label, secret) {
  await page.getByLabel(label).fill(secret);
  await page.getByLabel('Type it again').fill(secret);
}

test('a forgotten PIN is reset, its player takes a seat, and a reset reaches another tab', async ({ page, site }) => {
  await page.goto(`${site.url}#/players`);
  await follow(page, 'Sign up');
  await page.getByLabel('Name').fill('Zoë 🌧️');
  await chooseSecret(page, 'PIN or password (optional)', '1234');
  await press(page, 'Sign up');
  await press(page, 'Set it up');
  await chooseSecret(page, 'Choose a password', 'umbrella stand');
  await press(page, 'Set up');
  await press(page, 'I have written it down');
  await press(page, 'Back');

  await press(page, 'Sign out Zoë 🌧️');
  await press(page, 'Sign in Zoë 🌧️');
  await page.getByLabel('PIN or password').fill('4321');
  await page.keyboard.press('Enter');
  await expect(page.getByText('That PIN is not right.')).toBeVisible();
  await follow(page, 'Forgot PIN?');
  await page.getByLabel('Administrator’s password').fill('umbrella stand');
  await press(page, 'Unlock');
  await press(page, 'Reset PIN of Zoë 🌧️');
  await chooseSecret(page, 'New PIN or password', '5678');
  await press(page, 'Reset PIN');
  await expect(page.getByRole('dialog')).toBeHidden();

  const other = await page.context().newPage();
  await other.goto(`${site.url}#/mines/new`);
  await press(other, 'Zoë 🌧️, needs a PIN');
  await other.getByLabel('PIN or password').fill('5678');
  await press(other, 'Sign in');
  await expect(other.getByLabel('Name of player 1')).toHaveValue('Zoë 🌧️');

  await press(page, 'Reset the app');
  const backup = page.waitForEvent('download');
  await press(page, 'Export backup');
  expect((await backup).suggestedFilename()).toMatch(/\.json$/);
  await press(page, 'Erase everything');
  await expect(page.getByRole('heading', { name: 'Rainy Day' })).toBeVisible();
  await expect(other.getByRole('button', { name: /Zoë/ })).toBeHidden();
});
