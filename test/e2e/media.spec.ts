import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { RIVER } from '../games/zop/night/nights.ts';
import { drawing, tone } from '../support/media.ts';
import { refuseWrites, stored } from './faults/play.ts';
import { openAudience } from './nights.ts';
import { press, serveSite, test } from './site.ts';

test.use({ viewport: { width: 1280, height: 800 } });

const slideOf = (page) => page.getByRole('region', { name: 'Slide' });
const addFiles = (page, files) => page.getByLabel('Add pictures or sounds').setInputFiles(files);
const mediaKeys = async (page) => Object.keys(await stored(page)).filter((key) => key.startsWith('item/media/'));
const isDrawn = (image) => expect.poll(() => image.evaluate(({ naturalWidth }) => naturalWidth)).toBeGreaterThan(0);

/** Notes each sound that a window begins. */
const listen = (context) =>
  context.addInitScript(() => {
    const { play } = HTMLMediaElement.prototype;
    globalThis.sounds = [];
    HTMLMediaElement.prototype.play = function () {
      sounds.push(this);
      return play.call(this);
    };
  });
const lastSound = (page) =>
  page.evaluate(() => sounds.map(({ paused, currentTime }) => ({ paused, currentTime })).at(-1));

/** Ten pictures and a clip, marked so that the first team wins. */
async function runNight(page, winner) {
  const audience = await openAudience(page);
  const room = slideOf(audience);
  const step = async (text, key = 'PageDown', window = page) => {
    await window.keyboard.press(key);
    await expect(room).toContainText(text);
  };
  await step('Pictures');
  for (let number = 1; number <= 10; number++) {
    await step('Who or what is this?');
    await expect(room.locator('[data-covered]')).toHaveCount(20);
    await isDrawn(room.locator('.host-photo img'));
    expect(await audience.content()).not.toContain('Place ');
    if (number === 1) {
      const [picture, slide] = [await room.locator('.host-photo img').boundingBox(), await room.boundingBox()];
      expect(picture.height / slide.height).toBeGreaterThan(0.8);
      expect(await room.locator('.host-cover').boundingBox()).toEqual(picture);
    }
    for (const left of [15, 8, 0]) {
      await page.keyboard.press('PageDown');
      await expect(room.locator('[data-covered]')).toHaveCount(left);
    }
    await step(number === 3 ? 'Petra' : `Place ${number}`);
    await step(`${winner} ${number} +1`, '1');
  }
  for (const text of [winner, 'Music', 'Name this tune']) await step(text);

  expect(await audience.content()).not.toContain('Waterloo');
  await audience.keyboard.press('k');
  await expect.poll(async () => (await lastSound(page))?.currentTime).toBeGreaterThan(10);
  await page.keyboard.press('Space');
  await expect.poll(async () => (await lastSound(page)).paused).toBe(true);
  await page.keyboard.press('j');
  await expect(room).toContainText('0:03 / 0:03');
  const ended = await lastSound(page);
  expect([ended.paused, ended.currentTime >= 13, ended.currentTime < 20]).toEqual([true, true, true]);
  expect(await lastSound(audience)).toBeUndefined();

  await step('Waterloo');
  await step(`${winner} 11 +1`, '1');
  await step('a tie');
  await step(`Victory for ${winner}!`);
  await step('1 of 4 had it right');
  await audience.close();
}

test('a night with pictures and a clip is run offline in two windows, restored on another profile, and run again', async ({
  offlinePage: page,
  browser,
}) => {
  await listen(page.context());
  await page.reload();
  await page.evaluate(() => location.assign('#/zop/host'));
  for (const round of [3, 2, 1]) await page.getByRole('button', { name: `Remove round ${round}` }).press('Enter');
  await addFiles(
    page,
    Array.from({ length: 10 }, (_, index) => drawing(`Place_${10 - index}.svg`)),
  );
  await page.getByLabel('Answer 3').fill('Petra');
  await page.getByLabel('Uncover pictures gradually').check();
  await addFiles(page, tone('01 Waterloo.wav', 40));
  await page.getByLabel('Begins at').fill('0:10');
  await page.getByLabel('Plays for').fill('3');
  await press(page, 'Start');
  await expect(slideOf(page)).toContainText('Welcome!');
  const night = new URL(page.url()).hash;
  await runNight(page, 'Night Owls');

  await page.evaluate(() => location.assign('#/settings'));
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Export backup')]);
  expect(download.suggestedFilename()).toMatch(/\.zip$/);

  const [elsewhere, profile] = [await serveSite(), await browser.newContext({ serviceWorkers: 'block' })];
  try {
    await listen(profile);
    const other = await profile.newPage();
    await other.goto(`${elsewhere.url}#/settings`);
    await other.getByLabel('Restore backup').setInputFiles(await download.path());
    await expect(other.getByText('Adds 11 pictures and sounds')).toBeVisible();
    await press(other, 'Restore');
    await expect(other.getByText('Backup restored.')).toBeVisible();
    await other.evaluate((hash) => location.assign(hash), night);
    await press(other, 'Run it again');
    await other.getByLabel('Name of team 1').fill('Newcomers');
    await press(other, 'Start');
    await runNight(other, 'Newcomers');
  } finally {
    await profile.close();
    elsewhere.stop();
  }
});

test.describe(() => {
  test.use({ serviceWorkers: 'block' });
  test.beforeEach(({ page, site }) => page.goto(`${site.url}#/zop/host`));

  /** A 25 MB photo, 4000 by 3000, that says it was taken on its side, and where. */
  async function sidewaysPhoto(page) {
    const encoded = await page.evaluate(() => {
      const canvas = Object.assign(document.createElement('canvas'), { width: 4000, height: 3000 });
      canvas.getContext('2d').fillRect(0, 0, 1, 1);
      return canvas.toDataURL('image/jpeg').split(',')[1];
    });
    const turned = Buffer.from('4578696600004d4d002a00000008000101120003000000010006000000000000', 'hex');
    const exif = Buffer.concat([turned, Buffer.from('GPS 53.96N 1.08W')]);
    const jpeg = Buffer.from(encoded, 'base64');
    const segment = Buffer.from([0xff, 0xe1, 0, exif.length + 2]);
    const buffer = Buffer.concat([jpeg.subarray(0, 2), segment, exif, jpeg.subarray(2), Buffer.alloc(25 * 2 ** 20)]);
    return { name: 'Minster.jpg', mimeType: 'image/jpeg', buffer };
  }

  test('a photo is stored upright at the projector’s size, without its place, and an SVG never runs', async ({
    page,
  }) => {
    await page.evaluate(() => {
      const { put } = IDBObjectStore.prototype;
      globalThis.files = [];
      IDBObjectStore.prototype.put = function (record, key) {
        if (record.value instanceof Blob) files.push(record.value);
        return put.call(this, record, key);
      };
    });
    const scripted = drawing('Sun.svg', '<script>localStorage.setItem("ran", "yes")</script>');
    await addFiles(page, [await sidewaysPhoto(page), scripted]);
    await expect(page.getByLabel('Answer 2')).toHaveValue('Sun');
    const facts = await page.evaluate(() =>
      Promise.all(
        files.map(async (file) => {
          const { width, height } = await createImageBitmap(file);
          return [file.type, width, height, /GPS|<script/.test(await file.text())];
        }),
      ),
    );
    expect(facts).toEqual([
      ['image/jpeg', 810, 1080, false],
      ['image/webp', 1440, 1080, false],
    ]);
    expect(await page.evaluate(() => localStorage.getItem('ran'))).toBeNull();
  });

  test('what cannot be shown or played is refused by name, and a round’s files go when it does', async ({ page }) => {
    const junk = (name, mimeType) => ({ name, mimeType, buffer: Buffer.from('Not what it says.') });
    await addFiles(page, [
      junk('Beach.HEIC', 'image/heic'),
      junk('Song.mp3', 'audio/mpeg'),
      junk('Film.mp4', 'video/mp4'),
      drawing('Sun.svg'),
    ]);
    await expect(page.getByRole('alert').filter({ hasText: 'Beach' })).toContainText(
      /cannot show “Beach.HEIC”.*cannot show or play “Song.mp3”.*“Film.mp4” is a video/,
    );
    expect(await mediaKeys(page)).toHaveLength(1);

    await refuseWrites(page, true);
    await addFiles(page, drawing('Moon.svg'));
    await expect(page.getByText('storage is full or blocked')).toBeVisible();
    await expect(page.getByRole('button', { name: /^Round \d/ })).toHaveCount(4);
    await refuseWrites(page, false);

    await press(page, 'Remove round 4');
    await press(page, 'Remove');
    await expect.poll(() => mediaKeys(page)).toEqual([]);
  });

  test('a question that waits for a picture is given the file of that name, and is then asked', async ({ page }) => {
    const waiting = {
      id: 'w',
      text: 'Where?',
      options: ['Norway'],
      answer: 0,
      needsMedia: true,
      mediaName: 'oslo.jpg',
    };
    const pack = { id: 'p', name: 'Cities', questions: [RIVER, waiting], edits: { since: 1, parts: {} } };
    await page.getByText('Running order').waitFor();
    await stored(page, { 'item/zop-packs/p': { format: 2, id: 'p', editedAt: 1, value: pack } });
    await page.evaluate(() => location.assign('#/zop/host/new/p'));
    await page.getByLabel('Choose their files').setInputFiles([drawing('Oslo.svg'), drawing('Bern.svg')]);
    await expect(page.getByText('No question is waiting for “Bern.svg”.')).toBeVisible();
    await expect(page.getByText('Cities · 2 questions')).toBeVisible();
    expect(await mediaKeys(page)).toHaveLength(1);
  });

  test('a folder that is dropped becomes a round without its system files, and prints on one page', async ({
    page,
  }, info) => {
    const folder = info.outputPath('Places');
    mkdirSync(folder, { recursive: true });
    const pictures = Array.from({ length: 10 }, (_, index) => drawing(`Place ${index + 1}.svg`));
    for (const { name, buffer } of [...pictures, { name: 'Thumbs.db', buffer: 'x' }])
      writeFileSync(join(folder, name), buffer);
    await page.getByText('Running order').waitFor();
    const tools = await page.context().newCDPSession(page);
    const data = { items: [], files: [folder], dragOperationsMask: 1 };
    await expect(async () => {
      for (const type of ['dragEnter', 'dragOver'])
        await tools.send('Input.dispatchDragEvent', { type, x: 9, y: 300, data });
      await expect(page.locator('.media-drop.over')).toBeAttached({ timeout: 500 });
    }).toPass();
    await tools.send('Input.dispatchDragEvent', { type: 'drop', x: 9, y: 300, data });
    await expect(page.getByLabel('Answer 10')).toHaveValue('Place 10');
    await expect(page.getByText('Thumbs.db')).toHaveCount(0);

    for (const key of ['Start', 'Print', 'Pictures']) await press(page, key);
    await isDrawn(page.locator('.paper-pictures img').last());
    const margin = { top: '1in', right: '1in', bottom: '1in', left: '1in' };
    for (const format of ['A4', 'Letter'])
      expect((await page.pdf({ format, margin })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
  });

  test('a round is dragged to another place', async ({ page }) => {
    const rows = page.getByRole('list', { name: 'Running order' }).getByRole('listitem');
    await rows.last().dragTo(rows.first(), { sourcePosition: { x: 24, y: 24 } });
    await expect(rows).toHaveText([/Round 1 · Geography/, /Round 2 · General/, /Round 3 · Animals/]);
  });

  test('a picture that is pasted into a question, and a clip, are shown in an ordinary round', async ({ page }) => {
    await page.evaluate(() => location.assign('#/zop/packs'));
    await page.getByRole('button', { name: 'Write a new pack' }).click();
    await page.getByRole('dialog').getByRole('textbox').fill('Mixed');
    await press(page, 'Create');
    const write = async (text, attach) => {
      await page.getByRole('button', { name: 'Add a question' }).press('Enter');
      await page.getByLabel('Question', { exact: true }).fill(text);
      for (const letter of 'AB') await page.getByLabel(`Option ${letter}`).fill(`Choice ${letter}`);
      await page.getByLabel('A is right').check();
      await attach();
      await press(page, 'Save');
      await expect(page.getByRole('dialog')).toBeHidden();
    };
    await write('Which sun?', () =>
      page.evaluate((svg) => {
        const clipboardData = new DataTransfer();
        clipboardData.items.add(new File([svg], 'image.svg', { type: 'image/svg+xml' }));
        document.activeElement.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
      }, drawing('Sun').buffer.toString()),
    );
    await write('Which note?', () => page.getByLabel('Choose a file').setInputFiles(tone('Hum.wav', 20)));
    await expect(page.getByRole('button', { name: /^Edit:/ })).toHaveCount(2);
    await press(page, 'Play');
    await press(page, 'Start');
    for (let asked = 0; asked < 2; asked++) {
      const card = page.locator('.zop-question');
      await expect(page.getByRole('button', { name: 'Choice A' })).toBeEnabled();
      if ((await card.textContent()).includes('sun'))
        await isDrawn(card.getByRole('img', { name: 'The question’s picture' }));
      else {
        await page.keyboard.press('k');
        await expect(card).toContainText('0:01 / 0:20');
      }
      await page.getByRole('button', { name: 'Choice A' }).click();
      await page.locator('.zop-next').press('Enter');
    }
  });
});
