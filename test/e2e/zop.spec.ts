import { expect } from '@playwright/test';
import { gameKeyOf, stored } from './faults/play.ts';
import { press, test } from './site.ts';

test('Zop is played to its end offline, a reload takes no answer back, and misses wait in Practice', async ({
  offlinePage: page,
}) => {
  await page.getByRole('link', { name: /Zop/ }).click();
  await press(page, 'On your own');
  await press(page, 'Start');
  let missed = 0;
  for (let number = 1; ; number++) {
    await expect(page.getByText(`Level 1 · question ${number}`)).toBeVisible();
    await page.keyboard.press('B');
    await expect(page.getByText('Right answer', { exact: true })).toBeVisible();
    if (number === 2) await page.reload();
    await expect(page.getByText('Right answer', { exact: true })).toBeVisible();
    missed += await page.getByText('Your answer', { exact: true }).count();
    const isLast = await page.getByRole('button', { name: 'See the result' }).isVisible();
    await page.keyboard.press('Enter');
    if (isLast) break;
  }
  await expect(page.getByText(new RegExp(`Player 1 got \\d+ right and ${missed} wrong`))).toBeVisible();

  await press(page, 'Back');
  await press(page, 'Back');
  await page.getByRole('link', { name: /Zop/ }).click();
  await page.getByRole('button', { name: /^Practice/ }).click();
  await press(page, 'Practise as Player 1');
  await expect(page.getByText(`Practice · question 1 of ${missed}`)).toBeVisible();
});

test('Kids and the day’s five are played offline, with their pictures drawn and no voice to be had', async ({
  offlinePage: page,
}) => {
  await page.evaluate(() => {
    speechSynthesis.getVoices = () => [];
  });
  await page.getByRole('link', { name: /Zop/ }).click();
  await page.getByRole('button', { name: /^Kids/ }).click();
  const offer = page.getByText('a grown-up reads');
  await expect(offer).toBeInViewport({ ratio: 1 });
  await press(page, 'Start');
  await expect(page.locator('.zop-picture svg').first()).toBeVisible();
  await expect(offer).toBeInViewport({ ratio: 1 });
  const options = await page.locator('.zop-options').boundingBox();
  expect((await offer.boundingBox()).y).toBeGreaterThanOrEqual(options.y + options.height);

  await press(page, 'Back');
  await press(page, 'Back');
  await page.getByRole('link', { name: /Five questions/ }).click();
  for (let number = 1; number <= 5; number++) {
    await expect(page.getByText(`question ${number} of 5`)).toBeVisible();
    await page.keyboard.press('A');
    await expect(page.locator('.zop-next')).toBeFocused();
    await page.keyboard.press('Enter');
  }
  await expect(page.getByRole('heading', { name: /\d out of 5/ })).toBeFocused();
  await press(page, 'Back');
  await expect(page.getByText('1 day')).toBeVisible();
});

for (const [width, height, left] of [
  [360, 640, 4],
  [320, 480, 1],
])
  test(`at ${width}×${height}, the verdict on a long question leaves ${left} of its options in view`, async ({
    offlinePage: page,
  }) => {
    await page.setViewportSize({ width, height });
    await page.clock.setFixedTime(new Date(2026, 11, 26, 12));
    await page.evaluate(() => location.assign('#/zop/daily/2026-12-26'));
    for (const answer of [/Telescope/, /Jousting/]) {
      await page.getByRole('button', { name: answer }).click();
      await press(page, 'Next question');
    }
    await press(page, 'A 8');
    await expect(page.getByText('The boat floats').first()).toBeInViewport({ ratio: 1 });
    await expect(page.locator('.zop-option:visible')).toHaveCount(left);
  });

test('a long word in a child’s options is not broken, alone or beside pictures', async ({ page, site }) => {
  await page.goto(`${site.url}#/zop/kids`);
  await press(page, 'Start');
  await page.waitForURL(/\/play\//);
  const key = gameKeyOf(page);
  const game = (await stored(page))[key];
  const row = (count) => ({ items: Array(count).fill('sunflower'), alt: 'Flowers' });
  const beside = (count) => ({ optionPictures: Array(3).fill(row(count)) });

  for (const [longest, pictures] of [
    ['Schmetterling', {}],
    ['Schmetterling', beside(4)],
    ['Feuerwehrmann', beside(1)],
    ['Feuerwehrmann', { ...beside(1), picture: row(1) }],
  ]) {
    const options = [longest, 'Sonnenblumen', 'Hund'];
    const { id, category, difficulty } = game.setup.questions[0];
    game.setup.questions[0] = { id, category, difficulty, text: 'Which?', options, answer: 0, ...pictures };
    await stored(page, { [key]: game });
    await page.reload();
    const words = page.locator('.zop-option .grow');
    await expect(words).toHaveText(options);
    for (const [width, height] of [
      [320, 568],
      [360, 640],
      [640, 360],
      [768, 1024],
    ]) {
      await page.setViewportSize({ width, height });
      const lines = await words.evaluateAll((all) =>
        all.map((word) => {
          const range = new Range();
          range.selectNodeContents(word);
          return range.getClientRects().length;
        }),
      );
      expect(lines, `${width}×${height}`).toEqual([1, 1, 1]);
    }
  }
});
