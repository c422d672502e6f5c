import { AxeBuilder } from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { press, test } from './site.ts';

const hiddenCells = (page) => page.getByRole('gridcell', { name: /hidden/ });
const labels = (page) => page.getByRole('gridcell').evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));

async function typeFirstHidden(page) {
  const [name] = (await hiddenCells(page).first().getAttribute('aria-label')).split(',');
  await page.getByRole('textbox').fill(name.toLowerCase());
  await page.keyboard.press('Enter');
  await expect(page.getByRole('gridcell', { name: `${name}, hidden` })).toHaveCount(0);
}

async function newGame(page, ...choices) {
  await press(page, 'New game');
  for (const name of choices) await page.getByRole('radio', { name }).check();
  await press(page, 'Start');
  await expect(page.getByRole('grid')).toBeVisible();
}

const storedMoves = (page) =>
  page.evaluate(async () => {
    const settled = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const records = (await settled(indexedDB.open('rainy-day'))).transaction('records').objectStore('records');
    return (await settled(records.get(`game/${location.hash.split('/').at(-1)}`))).moves;
  });

async function expectAccessible(page) {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
}

test('Mine Sweeper is played to its end offline, with a reload on the way', async ({ offlinePage: page }) => {
  await page.getByRole('link', { name: /Mine Sweeper/ }).click();
  await press(page, 'Start');
  await expect(hiddenCells(page)).toHaveCount(42);
  for (let turn = 0; !(await page.getByText('wins!').isVisible()); turn++) {
    await typeFirstHidden(page);
    if (turn !== 2) continue;
    const before = await labels(page);
    await page.reload();
    await expect.poll(() => labels(page)).toEqual(before);
  }
  await expect(page.getByRole('heading', { name: /wins!/ })).toBeFocused();
  await press(page, 'Review');
  await expect(page.getByRole('heading', { name: 'Luck and skill' })).toBeVisible();
  await expectAccessible(page);
  await page.goBack();
  await press(page, 'Rematch');
  await expect(page.getByText('Your turn, Player 2')).toBeVisible();
  await page.goBack();
  await press(page, 'New game');
  await press(page, 'Start');
  await expect(page.getByRole('dialog', { name: 'Start over?' })).toBeVisible();
});

test('on a phone, Flags fits either way up, and a tap aims before it picks', async ({ page, site }) => {
  await page.goto(`${site.url}#/mines`);
  await newGame(page, /Flags/);
  await page.getByRole('gridcell', { name: 'H8, hidden' }).click();
  await expect(hiddenCells(page)).toHaveCount(256);
  await expectAccessible(page);
  for (const size of [
    { width: 640, height: 360 },
    { width: 320, height: 568 },
  ]) {
    await page.setViewportSize(size);
    await expect(page.getByRole('grid')).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole('button', { name: 'Pause' })).toBeInViewport({ ratio: 1 });
  }
  await press(page, 'Pick H8');
  await expect(page.getByText('at H8.')).toBeVisible();
});

test('the computer thinks in a worker, resumes after a reload, and moves once for two tabs', async ({
  offlinePage: page,
  context,
}) => {
  await page.getByRole('link', { name: /Mine Sweeper/ }).click();
  await newGame(page, 'The computer', 'Expert');
  await typeFirstHidden(page);
  await page.reload();
  await expect(page.getByText('Your turn')).toBeVisible();

  const other = await context.newPage();
  await other.goto(page.url());
  await expect(other.getByText('Your turn')).toBeVisible();
  await typeFirstHidden(page);
  await expect.poll(async () => (await storedMoves(page)).map(({ seat }) => seat)).toEqual([0, 1, 0, 1]);
  for (const tab of [page, other]) await expect(tab.getByText('Your turn')).toBeVisible();
  await expect.poll(() => labels(other)).toEqual(await labels(page));
  expect(page.workers()).toHaveLength(1);
});

test.describe('with a worker that cannot be loaded', () => {
  test.use({ serviceWorkers: 'block' });

  test('the player is told, and the computer plays on', async ({ page, site, context }) => {
    await context.route('**/assets/worker-*.js', (route) => route.abort());
    await page.goto(`${site.url}#/mines`);
    await newGame(page, 'The computer');
    await typeFirstHidden(page);
    await expect(page.getByText('cannot think in the background')).toBeVisible();
    await expect(page.getByText('Your turn')).toBeVisible();
  });
});
