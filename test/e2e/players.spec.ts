import { expect } from '@playwright/test';
import { gameKeyOf, stored } from './faults/play.ts';
import { press, test } from './site.ts';
import { chooseSecret, open } from './tour/steps.ts';

const follow = (page, name) => page.getByRole('link', { name, exact: true }).click();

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
  await expect(other.getByRole('button', { name: 'Zoë 🌧️', pressed: true })).toBeVisible();

  await press(page, 'Reset the app');
  const backup = page.waitForEvent('download');
  await press(page, 'Export backup');
  expect((await backup).suggestedFilename()).toMatch(/\.json$/);
  await press(page, 'Erase everything');
  await expect(page.getByRole('heading', { name: 'Rainy Day' })).toBeVisible();
  await expect(other.getByRole('button', { name: /Zoë/ })).toBeHidden();
});

test('a name is given once, on a board, and is then that person everywhere, under any later name', async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#/mines`);
  await press(page, 'Start');
  await press(page, 'Player 1');
  await page.getByLabel('Name', { exact: true }).fill('Ann');
  await press(page, 'Save');
  await expect(page.locator('.mines-name')).toHaveText(['Ann', 'Player 2']);
  const duel = page.url();

  await open(page, '/zop', 'Zop');
  await press(page, 'Start');
  await page.waitForURL(/zop\/play/);
  expect((await stored(page))[gameKeyOf(page)].players).toEqual([{ name: 'Ann', playerId: expect.any(String) }]);

  await open(page, '/players', 'Players');
  await follow(page, 'Edit Ann');
  await page.getByLabel('Name', { exact: true }).fill('Annie');
  await press(page, 'Save');
  await expect(page.getByRole('list', { name: 'Players' }).getByRole('listitem')).toHaveText([/Annie/]);
  await page.waitForURL(/#\/players$/);
  await page.goto(duel);
  await page.reload();
  await expect(page.locator('.mines-name')).toHaveText(['Annie', 'Player 2']);
  await page.goto(`${site.url}#/bowling/new`);
  await expect(page.getByRole('button', { name: 'Annie', pressed: true })).toBeVisible();
  await expect(page.getByRole('group', { name: 'Players on this device' }).getByRole('button')).toHaveText(['Annie']);
});

test('a typed line-up outlasts Back, and its game is not offered again once it is found damaged', async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#/mines`);
  await press(page, 'Two players');
  await page.getByLabel('Name of player 2').fill('Wilhelmina');
  await page.goBack();
  await press(page, 'Two players');
  await expect(page.getByLabel('Name of player 2')).toHaveValue('Wilhelmina');
  await press(page, 'Start');
  await expect(page.getByRole('grid').first()).toBeVisible();

  const key = gameKeyOf(page);
  await open(page, '/mines', 'Mine Sweeper');
  const damaged = { ...(await stored(page))[key], setup: null };
  await stored(page, { [key]: damaged });
  await press(page, 'Resume');
  await expect(page.getByText('This saved game is damaged.')).toBeVisible();
  await press(page, 'Back to the menu');
  await expect(page.getByRole('button', { name: 'Start', exact: true })).toBeVisible();
  await page.reload();
  await expect(page.getByRole('button', { name: 'Start', exact: true })).toBeVisible();
  expect((await stored(page))[key]).toEqual(damaged);
});

test('a refusal comes into sight, and leaves a right PIN alone', async ({ page, site }) => {
  await page.goto(`${site.url}#/players`);
  await follow(page, 'Sign up');
  await page.getByLabel('Name').fill('Ann');
  await chooseSecret(page, 'PIN or password (optional)', '12');
  await page.keyboard.press('Enter');
  await expect(page.getByText('A PIN needs at least')).toBeInViewport({ ratio: 1 });
  await chooseSecret(page, 'PIN or password (optional)', '1234');
  await press(page, 'Sign up');
  await expect(page.getByRole('button', { name: 'Set it up' })).toBeVisible();
  await page.keyboard.press('Escape');

  await follow(page, 'Edit Ann');
  await press(page, 'Change PIN');
  await page.getByLabel('Current PIN or password').fill('1234');
  await page.getByLabel('New PIN or password').fill('5678');
  await page.getByLabel('Type it again').fill('5679');
  await page.keyboard.press('Enter');
  await expect(page.getByText('The two do not match.')).toBeInViewport();
  await expect(page.getByLabel('Type it again')).toBeFocused();
});
