import { expect } from '@playwright/test';
import { violations } from '../axe.ts';
import { press } from '../site.ts';
import {
  expectProgress,
  exportBy,
  GAMES,
  gameKeyOf,
  gameShown,
  notSaved,
  openBeside,
  play,
  refuseWrites,
  startGame,
  stored,
  storedGames,
  storedMoves,
  test,
} from './play.ts';

async function expectSaved(page, shown) {
  await expect(notSaved(page)).toBeHidden();
  await page.reload();
  await expectProgress(page, shown);
}

test('over its quota the app says so, plays on, exports, and saves when there is room', async ({ page, site }) => {
  const devtools = await page.context().newCDPSession(page);
  const { origin } = new URL(site.url);
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await startGame(page, site, 'bowling');
  const shown = await play(page, 3);
  await expect(notSaved(page)).toBeVisible();
  expect(await violations(page)).toEqual([]);
  expect((await exportBy(page, 'Export')).text).toContain(gameKeyOf(page));

  await press(page, 'Back');
  await expect(notSaved(page)).toBeVisible();
  await press(page, 'Resume');
  await expectProgress(page, shown);
  await devtools.send('Storage.overrideQuotaForOrigin', { origin });
  await expectSaved(page, shown);
});

for (const game of GAMES) {
  test(`when storage fills in the middle of ${game}, the export holds the unsaved moves`, async ({ page, site }) => {
    await startGame(page, site, game);
    await play(page);
    await refuseWrites(page, true);
    const shown = await play(page, 2);
    await expect(notSaved(page)).toBeVisible();
    expect(await storedMoves(page)).toHaveLength(1);
    const { path } = await exportBy(page, 'Export');

    const address = page.url();
    const warning = page.waitForEvent('dialog');
    await page.close({ runBeforeUnload: true });
    await (await warning).accept();

    const later = await openBeside(page, `${site.url}#/settings`);
    await later.getByLabel('Restore backup').setInputFiles(path);
    await press(later, 'Restore');
    await expect(later.getByText('Backup restored.')).toBeVisible();
    await later.goto(address);
    await expectProgress(later, shown);
  });
}

test('blocked storage is told from the start, every screen works, and saving resumes', async ({ page, site }) => {
  await page.addInitScript(() => {
    if (window.name === 'allowed') return;
    const deny = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = (...request) => (window.name === 'allowed' ? open.apply(indexedDB, request) : deny());
    Object.defineProperty(window, 'localStorage', { get: deny });
  });
  await page.goto(site.url);
  await expect(page.getByText('Storage is blocked')).toBeVisible();
  for (const screen of ['Records', 'Players', 'Settings']) {
    await page.getByRole('link', { name: screen, exact: true }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(screen);
    await press(page, 'Back');
  }

  const keys = [];
  let shown = 0;
  for (const game of GAMES) {
    await startGame(page, site, game);
    shown = await play(page, 2);
    keys.push(gameKeyOf(page));
  }
  const { text } = await exportBy(page, 'Export');
  for (const key of keys) expect(text).toContain(key);

  await page.evaluate(() => {
    window.name = 'allowed';
  });
  await expect.poll(async () => (await notSaved(page).isHidden()) && storedGames(page)).toEqual(keys);
  await expectSaved(page, shown);
});

test('a connection that closes without a word is opened again', async ({ page, site }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...request) {
      globalThis.connection = this;
      return transaction.apply(this, request);
    };
  });
  await startGame(page, site, 'mines');
  let shown = 0;
  for (let closings = 0; closings < 3; closings++) {
    await page.evaluate(() => connection.close());
    shown = await play(page);
  }
  expect(await storedMoves(page)).toHaveLength(3);
  await expectSaved(page, shown);
});

test('a write that hangs is told as not saved, and when it lands late the game is still one', async ({
  page,
  site,
}) => {
  await startGame(page, site, 'bowling');
  const other = await openBeside(page);
  await gameShown(other);
  await other.evaluate(async () => {
    const { target } = await new Promise((resolve) => indexedDB.open('rainy-day').addEventListener('success', resolve));
    const store = target.result.transaction('records', 'readwrite').objectStore('records');
    const hold = () => globalThis.isReleased || store.count().addEventListener('success', hold);
    hold();
  });
  const shown = await play(page);
  await expect(notSaved(page)).toBeVisible();

  await other.evaluate(() => {
    globalThis.isReleased = true;
  });
  await expectProgress(other, shown);
  await expectProgress(page, await play(other));
  await expect(notSaved(page)).toBeHidden();
  expect(await storedGames(page)).toHaveLength(1);
});

test('damaged and newer records are left in place, skipped and exported, and the rest opens', async ({
  page,
  site,
}) => {
  await startGame(page, site, 'bowling');
  const shown = await play(page, 2);
  const address = page.url();
  const good = (await stored(page))[gameKeyOf(page)];
  const bad = {
    'game/torn': { ...good, id: 'torn', moves: [{ type: 'nonsense' }, null] },
    'game/newer': { ...good, id: 'newer', format: 99 },
    'summary/unfinished/mines/junk': 'junk',
    'summary/finished/zop/newer': { format: 99 },
    'item/player/junk': 7,
    'item/zop-packs/junk': [],
    'log/junk': null,
  };
  await stored(page, bad);

  await page.goto(`${site.url}#/`);
  await page.reload();
  await expect(page.getByText(/Skipped \d saved records/)).toBeVisible();
  expect(await violations(page)).toEqual([]);
  for (const [id, reason] of Object.entries({ torn: /damaged/, newer: /newer version/ })) {
    await page.goto(`${site.url}#/bowling/play/${id}`);
    await expect(page.getByRole('alert')).toHaveText(reason);
  }
  for (const game of ['mines', 'zop']) await startGame(page, site, game);
  for (const screen of ['Records', 'Players', 'Settings']) {
    await page.goto(`${site.url}#/${screen.toLowerCase()}`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(screen);
  }
  const { text } = await exportBy(page, 'Export backup');
  for (const key of ['game/torn', 'game/newer', 'item/player/junk']) expect(text).toContain(key);
  await page.goto(address);
  await expectProgress(page, shown);
  expect(await stored(page)).toMatchObject(bad);
});
