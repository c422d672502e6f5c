import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { press, test } from './site.ts';

const TEAMS = 12;
const BOWLERS = 60;

async function downloadBy(page, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return readFile(await download.path());
}

/** By keyboard, since a quick tap where the last one fell is taken for a double tap. */
const enter = (page, name) => page.getByRole('button', { name, exact: true }).press('Enter');

const sidewaysScroll = (locator) => locator.evaluate((element) => element.scrollWidth - element.clientWidth);

test.use({ viewport: { width: 360, height: 640 } });

test('an imported league fits a phone, prints on one page, and is shared as a picture and CSV', async ({
  page,
  site,
}) => {
  const rows = Array.from({ length: BOWLERS }, (_, bowler) =>
    ['2025-09-09', 'Tuesday', `Team ${bowler % TEAMS}`, `Bowler with a name ${bowler}`, 100 + bowler, 150, 200].join(),
  );
  await page.goto(`${site.url}#/bowling/import`);
  const buffer = Buffer.from(['Date,League,Team,Name,G1,G2,G3', ...rows].join('\n'));
  await page.getByLabel('Choose a file').setInputFiles({ name: 'league.csv', mimeType: 'text/csv', buffer });
  await press(page, 'Import 180 games');
  await page.getByText('180 games imported.').waitFor();

  await page.goto(`${site.url}#/bowling/league`);
  await expect(page.getByRole('row')).toHaveCount(1 + BOWLERS);
  expect(await sidewaysScroll(page.getByRole('region', { name: 'Standings' }))).toBe(0);
  expect(await sidewaysScroll(page.getByRole('rowheader').first().locator('span:has(> bdi)'))).toBe(0);
  const margin = { top: '1in', right: '1in', bottom: '1in', left: '1in' };
  for (const format of ['A4', 'Letter'])
    expect((await page.pdf({ format, margin })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('rowheader')).toHaveCount(TEAMS + BOWLERS);
  await page.emulateMedia({ media: 'screen' });

  await press(page, 'More');
  await press(page, 'Share');
  expect(String(await downloadBy(page, 'As CSV'))).toContain('1,Bowler with a name 59,3,509,169,200,509');
  expect((await downloadBy(page, 'As an image')).subarray(1, 4).toString()).toBe('PNG');

  await press(page, 'Done');
  await press(page, 'Teams');
  await press(page, 'For week 1’s points, say who played whom');
  await expect(page.getByLabel('Played')).toHaveCount(TEAMS);
});

test('a three-game night with handicap shows its points on a phone without scrolling', async ({ page, site }) => {
  await page.goto(`${site.url}#/bowling/teams`);
  await page.getByLabel('Your team').fill('The Wednesday Wanderers');
  await press(page, 'Add a bowler');
  await page.getByRole('dialog').getByLabel(/name/i).fill('Wilhelmina Featherington');
  await press(page, 'Add');
  await page.getByText('Options').click();
  await page.getByRole('radio', { name: 'Handicap' }).check();
  await enter(page, 'Start');
  for (const game of [1, 2, 3]) {
    if (game > 1) await enter(page, 'Next game');
    await page.getByText('to bowl').waitFor();
    await page.keyboard.type('x'.repeat(12));
    await page.getByText('Unlock').waitFor();
    await enter(page, 'Their total');
    await page.getByLabel('Their scratch total').fill('1010');
    await page.getByLabel('Their handicap').fill('100');
    await enter(page, 'Save');
    await expect(page.getByRole('dialog')).toHaveCount(0);
  }
  await expect(page.getByRole('columnheader', { name: 'Points' })).toBeInViewport({ ratio: 1 });
  expect(await sidewaysScroll(page.getByRole('region', { name: 'Series' }))).toBe(0);
});
