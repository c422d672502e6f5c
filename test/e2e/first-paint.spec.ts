import { expect } from '@playwright/test';
import { BUDGETS, weigh } from '../../tools/site/budgets.ts';
import { downloadsOf } from './downloads.ts';
import { holdAssets, press, readyOffline, test } from './site.ts';

test('the page alone paints the home screen in the chosen theme, and nothing moves as the app starts', async ({
  page,
  site,
}) => {
  await page.addInitScript(() => localStorage.setItem('rainy-day/preferences', '{"theme":"dark"}'));
  const release = await holdAssets(page);
  await page.goto(site.url, { waitUntil: 'commit' });
  const zop = page.getByRole('link', { name: /^Zop/ });
  await zop.focus();
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(21, 25, 39)');
  await expect(zop).toHaveCSS('background-color', 'rgb(100, 54, 212)');
  const places = () => page.locator('h1, a').evaluateAll((all) => all.map((each) => each.getBoundingClientRect().top));
  const before = await places();

  release();
  await readyOffline(page);
  await expect(page.locator('html')).toHaveCSS('font-family', /^Nunito/);
  expect(await places()).toEqual(before);
  await expect(zop).toBeFocused();
});

test('a deeper address never shows the home screen first', async ({ page, site }) => {
  const release = await holdAssets(page);
  await page.goto(`${site.url}#/bowling`, { waitUntil: 'commit' });
  await expect(page.locator('.home')).toBeAttached();
  await expect(page.locator('.home')).toBeHidden();

  release();
  await expect(page.getByRole('heading', { name: 'Bowling' })).toBeVisible();
});

for (const [address, key] of [
  ['mines/daily', 'Hint'],
  ['mines', 'Start'],
  ['zop', 'Start'],
  ['bowling', 'Start'],
  ['settings', 'Export backup'],
]) {
  test(`#/${address} asks for its scripts without waiting for any of them`, async ({ page, site }) => {
    const release = await holdAssets(page);
    await page.goto(`${site.url}#/${address}`, { waitUntil: 'commit' });
    await page.locator('link[rel=modulepreload]').nth(1).waitFor({ state: 'attached' });
    const asked = await page
      .locator('[rel=modulepreload], script[src]')
      .evaluateAll((all) => all.map((each) => each.href ?? each.src));
    // Any other script never comes.
    await page.route('**/*.js', (route) => (asked.includes(route.request().url()) ? route.fallback() : undefined));

    release();
    await expect(page.getByRole('button', { name: key, exact: true })).toBeVisible();
  });
}

test('an address that leads nowhere ends on the home screen', async ({ page, site }) => {
  await page.goto(`${site.url}#/nowhere`);
  await page.getByRole('link', { name: /^Mine Sweeper/ }).click();
  await press(page, 'Start');
  await expect(page.getByRole('grid')).toBeVisible();
});

test('what a browser really fetches is within the budgets, and the only bitmap kept offline is the tab’s icon', async ({
  page,
  site,
}) => {
  const downloads = await downloadsOf(page, site);
  for (const [measure, budget] of Object.entries(BUDGETS)) {
    expect(weigh('dist', downloads[measure]), measure).toBeLessThanOrEqual(budget);
  }
  expect(downloads['Offline copy'].filter((file) => /\.(png|webp|jpg)$/.test(file))).toEqual(['favicon.png']);
});

test('nothing shifts on a return visit, when a card learns of a game to resume', async ({ page, site }) => {
  await page.goto(`${site.url}#/bowling/new`);
  await press(page, 'Start');
  await page.waitForURL(/\/play\//);
  await page.goto(site.url);
  await page.locator('.game-card .chip').waitFor();
  const places = () =>
    page.locator('main b, main a').evaluateAll((all) => all.map((each) => each.getBoundingClientRect().top));
  const withChip = await places();
  await page.locator('.game-card .chip').evaluate((chip) => chip.remove());
  expect(await places()).toEqual(withChip);
});

test('every picture in the manifest is there, at the size that it claims', async ({ request, site }) => {
  const { icons, screenshots } = await (await request.get(`${site.url}manifest.webmanifest`)).json();
  expect(new Set(screenshots.map((shot) => shot.form_factor))).toEqual(new Set(['narrow', 'wide']));
  for (const { src, sizes } of [...icons, ...screenshots]) {
    const png = await (await request.get(site.url + src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, src).toBe(sizes);
  }
});
