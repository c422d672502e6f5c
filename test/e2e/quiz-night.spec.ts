import { expect } from '@playwright/test';
import { after, begin, beginWith, FINISH, LONGEST, onTo, RIVER, TIE_BREAK } from '../games/zop/night/nights.ts';
import { exportBy, refuseWrites } from './faults/play.ts';
import { openAudience, showNight } from './nights.ts';
import { press, test } from './site.ts';

const PACK = `Round,Question,A,B,C,Answer,Points
Places,Which river flows through Budapest?,The Rhine,The Danube,The Volga,B,2
Places,What is the capital of Peru?,,,,Lima,1
Animals,Bats are blind.,True,False,,B,1`;

const slideOf = (page) => page.getByRole('region', { name: 'Slide' });

test.use({ viewport: { width: 1280, height: 800 } });

test('a whole night is run offline from a pack, with two windows, each reloaded on the way', async ({
  offlinePage: page,
}) => {
  await page.evaluate(() => location.assign('#/zop/host'));
  await page.getByLabel('Number of teams').selectOption('3');
  await page.getByLabel('Name of team 3').fill('=Quizzards');
  await page.getByLabel('Title of the night').fill('Friday quiz');
  await press(page, 'Import yours');
  await page.getByLabel('Or paste questions').fill(PACK);
  await press(page, 'Read pasted questions');
  await page.getByLabel('Name of the pack').fill('Friday quiz');
  await press(page, 'Save pack');
  for (const round of [3, 2, 1]) await page.getByRole('button', { name: `Remove round ${round}` }).press('Enter');
  await press(page, 'Start');
  await expect(slideOf(page)).toContainText('Friday quiz');

  const audience = await openAudience(page);
  const [room, notes] = [slideOf(audience), page.getByRole('region', { name: 'For the host' })];
  const step = async (text, key = 'PageDown', window = page) => {
    await window.keyboard.press(key);
    await expect(room).toContainText(text);
  };
  await step('Places');
  await step('Budapest');
  await expect(notes).toContainText(/B: The Danube.*capital of Peru/);
  await expect(audience.locator('button, a, input, [aria-label="Right answer"]')).toHaveCount(0);
  await step('The Danube✓');
  await step('Night Owls 2 +2', '1');
  await step('Foxes 1 +1', 'Shift+2');

  await Promise.all([page.reload(), audience.reload()]);
  await expect(room).toContainText('Foxes 1 +1');
  await expect(notes).toContainText('B: The Danube');
  // A remote's keys go to whichever window was clicked last.
  await step('capital of Peru', 'PageDown', audience);
  await expect(room).not.toContainText('Lima');
  await step('Lima');
  await page.getByRole('button', { name: '=Quizzards' }).click();
  await step('1Night Owls2', 'Space');
  await step('Lima', 'PageUp');
  for (const text of ['1Night Owls2', 'Animals', 'Bats are blind', 'False✓']) await step(text);
  await step('Foxes 2 +1', '2');

  await step('For 1st place: Night Owls and Foxes');
  await press(page, 'Ask a tie-break');
  await expect(page.getByLabel('Guess of Night Owls')).toBeFocused();
  // Whichever tie-break is drawn, its answer is over 2.
  await page.keyboard.type('1\n2');
  await step('away');
  await step('Victory for Foxes!');

  const [headings, ...rows] = (await exportBy(page, 'Export results')).text.trim().split('\r\n');
  expect(headings).toContain('Round 1 · Places,Round 2 · Animals,Bonus,R1 Q1: Which river flows through Budapest?');
  expect(rows).toEqual(['1,Foxes,2,1,1,0,1,0,1,2', '2,Night Owls,2,2,0,0,2,0,0,1', "3,'=Quizzards,1,1,0,0,0,1,0,"]);

  await audience.close();
  await expect(notes).toBeHidden();
  await page.evaluate(() => location.assign('#/records'));
  await expect(page.getByRole('list', { name: 'History' })).toContainText('Foxes won “Friday quiz” with 2 points');
});

test.describe(() => {
  test.use({ serviceWorkers: 'block' });
  test.beforeEach(({ page, site }) => page.goto(`${site.url}#/zop`).then(() => page.locator('.menu').waitFor()));

  const answerTo = (question) => onTo(beginWith(20, { rounds: [{ name: 'Places', questions: [question] }] }), 'answer');
  const sizeOf = (text) => text.evaluate((element) => Number.parseFloat(getComputedStyle(element).fontSize));
  const overflows = (page) =>
    page
      .locator('html, .host-slide')
      .evaluateAll((all) =>
        all.some((box) => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth),
      );

  test('the big screen is large, and the longest question fits it with twenty teams', async ({ page }) => {
    await page.setViewportSize({ width: 1920, height: 1080 });
    const text = 'Which of these great European rivers flows through the middle of the city of Budapest?';
    await showNight(page, answerTo({ ...RIVER, text }));
    expect(await sizeOf(slideOf(page).getByText(text))).toBeGreaterThanOrEqual(64);
    expect(await sizeOf(slideOf(page).getByText('The Rhine'))).toBeGreaterThanOrEqual(44);

    await showNight(page, answerTo(LONGEST));
    expect(await overflows(page)).toBe(false);
    await page.setViewportSize({ width: 1024, height: 768 });
    await expect.poll(() => overflows(page)).toBe(false);
    await press(page, 'Full screen');
    await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
  });

  test('forty names fit the projector whole, and on a phone Scores keeps the total in view', async ({ page }) => {
    const names = Array.from({ length: 40 }, (_, index) => `Alexandra ${index + 1}`);
    const rounds = Array(8).fill({ name: 'Places', questions: [RIVER] });
    const night = begin({ rounds }, names);
    const cutNames = (within) =>
      within.locator('bdi').evaluateAll((all) => all.filter((name) => name.scrollWidth > name.clientWidth).length);
    for (const match of [night, onTo(night, 'answer'), onTo(night, 'scores')]) {
      await showNight(page, match);
      for (const [width, height] of [
        [1920, 1080],
        [1024, 768],
      ]) {
        await page.setViewportSize({ width, height });
        await expect.poll(() => overflows(page)).toBe(false);
        await expect(slideOf(page).locator('bdi')).toHaveCount(40);
        expect(await cutNames(slideOf(page))).toBe(0);
      }
    }
    await page.setViewportSize({ width: 360, height: 640 });
    await page.keyboard.press('s');
    await expect(page.getByRole('columnheader', { name: 'Total' })).toBeInViewport({ ratio: 1 });
    expect(await cutNames(page.getByRole('table'))).toBe(0);
  });

  test('a team’s name stands whole beside its guess, whichever way up the screen is', async ({ page }) => {
    const teams = ['Foxes', 'Owls', 'Frogs', 'Penguins'];
    await showNight(page, after(begin({}, teams), FINISH, TIE_BREAK));
    const name = slideOf(page).getByText('Penguins', { exact: true });
    for (const [width, height] of [
      [768, 1024],
      [1024, 768],
      [360, 640],
    ]) {
      await page.setViewportSize({ width, height });
      await expect.poll(async () => (await name.boundingBox()).height / (await sizeOf(name))).toBeLessThan(2);
    }
  });

  test('the key that steps on keeps the focus, so Space alone runs a night', async ({ page }) => {
    await showNight(page, onTo(begin({ pace: 'round' }), 'round'));
    await page.getByRole('button', { name: 'First question' }).press('Space');
    await expect(page.getByRole('button', { name: 'Next question' })).toBeFocused();
    await page.keyboard.press('Space');
    await expect(slideOf(page)).toContainText('capital of Peru');
  });

  test('the audience’s window goes on following when nothing can be saved', async ({ page }) => {
    await showNight(page, begin());
    const audience = await openAudience(page);
    await refuseWrites(page, true);
    await press(page, 'Begin');
    await expect(page.getByText('Not saved.')).toBeVisible();
    await expect(slideOf(audience)).toContainText('Places');
  });

  test('each answer sheet is one page of A4 or of Letter, even for a round of twenty', async ({ page }) => {
    const rounds = [10, 20].map((length) => ({ name: 'Places', questions: Array(length).fill(RIVER) }));
    await showNight(page, begin({ rounds }));
    await press(page, 'Print');
    await expect(page.getByRole('article')).toHaveCount(6);
    for (const format of ['A4', 'Letter']) {
      const pdf = (await page.pdf({ format })).toString('latin1');
      expect(pdf.match(/\/Type \/Page\b/g), format).toHaveLength(6);
    }
  });
});
