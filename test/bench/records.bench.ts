// Records, export and restore in Chromium, with 1,000 and with 10,000 finished games copied from the fixture.
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../scripts/chromium.mjs';
import { games } from '../../src/games.ts';
import { joinPieces, pieceOf } from '../../src/storage/backup/file.ts';
import { matchAt } from '../../src/storage/catalogue.ts';
import { press, serveSite } from '../e2e/site.ts';

const HOUR = 60 * 60_000;
const { records } = JSON.parse(readFileSync('test/fixtures/backup-format-1.json', 'utf8'));
const definitions = await Promise.all(games.map((game) => game.definition()));
const finished = records.filter(([key, record]) => matchAt(definitions, key, record).outcome).map(([, game]) => game);
const players = records.filter(([key]) => key.startsWith('item/player/'));

function backupOf(count) {
  const copies = Array.from({ length: count }, (_, index) => {
    const game = finished[index % finished.length];
    const id = `${game.id}-${index}`;
    return [`game/${id}`, { ...game, id, times: game.times.map((at) => at - index * HOUR) }];
  });
  return joinPieces([pieceOf([...players, ...copies])], Date.now())[0].text();
}

/** How long the work took, the longest that the page was frozen meanwhile, and the most that its heap held. */
async function measure(page, work) {
  await page.requestGC();
  // Time on the processor, unlike time on the clock, hardly depends on what else the machine is doing.
  const tools = await page.context().newCDPSession(page);
  await tools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busy = async () =>
    (await tools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ThreadTime').value;
  const busyBefore = await busy();
  await page.evaluate(() => {
    const seen = { freeze: 0, heap: 0, from: performance.now() };
    const tasks = new PerformanceObserver((list) => {
      for (const { duration } of list.getEntries()) seen.freeze = Math.max(seen.freeze, duration);
    });
    tasks.observe({ type: 'longtask' });
    const timer = setInterval(() => {
      seen.heap = Math.max(seen.heap, performance.memory.usedJSHeapSize);
    }, 10);
    globalThis.finish = () => {
      clearInterval(timer);
      tasks.disconnect();
      const figures = [performance.now() - seen.from, seen.freeze, seen.heap / 2 ** 20].map(Math.round);
      return { ms: figures[0], 'longest freeze, ms': figures[1], 'heap, MB': figures[2] };
    };
  });
  await work();
  const figures = await page.evaluate(() => globalThis.finish());
  const seconds = (await busy()) - busyBefore;
  await tools.detach();
  return { ...figures, 'main thread, ms': Math.round(1000 * seconds) };
}

/** Watched from inside the page, because Playwright looks less and less often. */
const until = (page, text) => page.waitForFunction((words) => document.body.textContent.includes(words), text);

const folder = mkdtempSync(join(tmpdir(), 'rainy-day-'));
const site = await serveSite();
const options = launchOptions();
const rows = {};
for (const count of [1000, 10_000]) {
  const file = join(folder, `${count}.json`);
  writeFileSync(file, await backupOf(count));
  // A profile on disk, since IndexedDB is otherwise kept in memory.
  const browser = await chromium.launchPersistentContext(join(folder, `profile-${count}`), {
    ...options,
    args: [...(options.args ?? []), '--enable-precise-memory-info'],
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(300_000);
  await page.goto(site.url);
  await until(page, 'Ready offline');
  await page.goto(`${site.url}#/settings`);

  rows[`Restore ${count} (${(statSync(file).size / 2 ** 20).toFixed(1)} MB)`] = await measure(page, async () => {
    await page.getByLabel('Restore backup').setInputFiles(file);
    await until(page, 'Restore this backup?');
    await press(page, 'Restore');
    await until(page, 'Backup restored.');
  });
  rows[`Export ${count}`] = await measure(page, () =>
    Promise.all([page.waitForEvent('download'), press(page, 'Export backup')]),
  );

  const openings = [];
  for (let run = 0; run < 5; run++) {
    await page.goto(site.url);
    await until(page, 'Ready offline');
    const open = async () => {
      await page.evaluate(() => location.assign('#/records'));
      await until(page, `1–50 of ${count}`);
    };
    openings.push(await measure(page, open));
  }
  rows[`Open Records ${count} (median of 5)`] = openings.sort((a, b) => a.ms - b.ms)[2];
  await browser.close();
}
site.stop();
rmSync(folder, { recursive: true });
console.table(rows);
