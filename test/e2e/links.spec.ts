import { expect } from '@playwright/test';
import { stored } from './faults/play.ts';
import { test as base, press, readyOffline, watchForTrouble } from './site.ts';

/** A second browser profile, which shares nothing with the first. */
const test = base.extend({
  friend: async ({ browser, site }, use) => {
    const context = await browser.newContext({ viewport: { width: 360, height: 640 }, locale: 'en-GB' });
    const troubles = watchForTrouble(context, new URL(site.url).origin);
    await use(await context.newPage());
    await context.close();
    expect(troubles).toEqual([]);
  },
});

const see = (page, text) => expect(page.getByText(text).first()).toBeVisible();
const cell = (page, number) => page.locator(`[data-cell="${number}"]`);
const nameOf = async (page, number) => (await cell(page, number).getAttribute('aria-label')).split(',')[0];
const gameOn = async (page) =>
  Object.entries(await stored(page)).find(([key]) => key === `game/${page.url().split('/').at(-1)}`)[1];

async function become(page, name) {
  await page.getByRole('button', { name: 'Player 1' }).click();
  await page.getByRole('textbox').fill(name);
  await press(page, 'Done');
  await expect(page.getByRole('button', { name })).toBeVisible();
}

async function fromSheet(page, button, field = 'Link') {
  await press(page, button);
  const value = await page.getByRole('textbox', { name: field, exact: true }).inputValue();
  await expect(page.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Done' })).toBeInViewport({ ratio: 1 });
  await press(page, 'Done');
  return value;
}

test('two browser profiles play a whole duel by link, review it, and begin a rematch', async ({
  page,
  friend,
  site,
}) => {
  await page.goto(`${site.url}#/mines`);
  await press(page, 'By link');
  await become(page, 'Ann');
  await page.getByRole('radio', { name: /Classic/ }).check();
  await press(page, 'Start');
  await see(page, 'Your turn, Ann');
  const { layout } = (await gameOn(page)).setup;

  // On Classic the turn always passes, so Ann finds five and Bo four.
  const sent = [];
  for (const [turn, mine] of layout.entries()) {
    const [mover, rival] = turn % 2 === 0 ? [page, friend] : [friend, page];
    await cell(mover, mine).click();
    sent.push(await fromSheet(mover, turn < 8 ? 'Send your move' : 'Send your result'));
    await rival.goto(sent.at(-1));
    if (turn === 0) await become(rival, 'Bo');
    await press(rival, turn < 8 ? 'Play' : 'See how it ended');
    await see(rival, turn < 8 ? /^Your turn, / : 'Ann wins!');
  }
  for (const device of [page, friend]) await expect(device.getByRole('img', { name: 'Ann 5, Bo 4' })).toBeVisible();

  await friend.goto(sent[2]);
  await see(friend, 'This is an old link');
  await friend.goto(sent[7]);
  await see(friend, 'This is your own link');
  await press(friend, 'See the game');
  await press(friend, 'Review');
  await see(friend, 'Luck and skill');
  await press(friend, 'Back');

  await press(friend, 'Rematch');
  await see(friend, 'Your turn, Bo');
  await cell(friend, 0).click();
  await page.goto(await fromSheet(friend, 'Send your move'));
  await see(page, 'Bo wants a rematch');
  await press(page, 'Play');
  await see(page, 'Series 1–0');
  await page.goto(site.url);
  await page.getByRole('link', { name: /Your turn against Bo/ }).click();
  await press(page, 'More');
  await press(page, 'Resign');
  await friend.goto(await fromSheet(page, 'Send your result'));
  await press(friend, 'See how it ended');
  await see(friend, 'Series 1–1');
});

for (const board of ['Classic', 'Pocket']) {
  test(`in a duel by link, the ${board} board stays still when the turn passes`, async ({ page, site }) => {
    await page.goto(`${site.url}#/mines/link`);
    await page.getByRole('radio', { name: board }).check();
    await press(page, 'Start');
    await see(page, 'Your turn, ');
    const { layout } = (await gameOn(page)).setup;
    const safe = [...Array(42).keys()].find((number) => !layout.includes(number));
    await page.getByRole('textbox', { name: 'Cell' }).fill(await nameOf(page, safe));
    const before = await page.getByRole('grid').boundingBox();
    await page.keyboard.press('Enter');
    await expect(page.getByRole('button', { name: 'Send your move' })).toBeFocused();
    expect(await page.getByRole('grid').boundingBox()).toEqual(before);
  });
}

async function clear(page) {
  await expect(page.getByRole('timer')).toBeVisible();
  const { layout } = (await gameOn(page)).setup;
  for (const number of Array(81).keys()) {
    const label = await cell(page, number).getAttribute('aria-label');
    if (layout.includes(number) || !label.endsWith('hidden')) continue;
    await cell(page, number).click();
    await expect(cell(page, number)).not.toHaveAttribute('aria-label', label);
  }
  return layout;
}

test('with no network, a code deals a friend the same board, and their result comes back by link', async ({
  page,
  friend,
  site,
}) => {
  for (const device of [page, friend]) {
    await device.goto(site.url);
    await readyOffline(device);
  }
  site.stop();
  await page.goto(`${site.url}#/mines/solo/new`);
  await cell(page, 40).click();
  const layout = await clear(page);
  const code = await fromSheet(page, 'Challenge a friend', 'Code');

  await friend.getByRole('link', { name: 'Enter a code' }).click();
  await friend.getByLabel('Code or link').fill(code.toLowerCase());
  await press(friend, 'Open');
  await become(friend, 'Bo');
  await press(friend, 'Play');
  expect(await clear(friend)).toEqual(layout);

  await page.goto(await fromSheet(friend, 'Challenge a friend'));
  await expect(page.getByRole('list', { name: 'Results' })).toContainText('Bo');
  await press(page, 'Keep this result');
  await see(page, 'Send your result');
});
