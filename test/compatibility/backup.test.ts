import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, test } from 'vitest';
import { storedPreferences } from '../../src/app/settings/preferences.ts';
import { previewRestore } from '../../src/app/settings/restore.ts';
import { loadUpgrade } from '../../src/engine/upgrades/to-latest.ts';
import { cardsOf } from '../../src/games/bowling/statistics/history.ts';
import { packs } from '../../src/games/zop/packs/store/packs.ts';
import { memories } from '../../src/games/zop/practice/store/progress.ts';
import { isLocked } from '../../src/players/guard.ts';
import { finishedGames, unfinishedGames } from '../../src/players/history.ts';
import { loadRoster } from '../../src/players/roster.ts';
import { isSecret } from '../../src/players/secret.ts';
import { givePassword } from '../../src/players/sign-in.ts';
import { loadItem, loadItems } from '../../src/storage/collection.ts';
import { loadLog } from '../../src/storage/log.ts';
import { restoreFile, stored } from '../support/backups.ts';

// A real export. If this test fails, mend the app, never the file: players have backups just like it.
const backup = new Blob([readFileSync('test/fixtures/backup-format-1.json')]);

test('a backup in format 1 is restored with the results it was made with', async () => {
  expect((await previewRestore(backup)).value.contents.unreadable).toEqual([]);
  await restoreFile(backup);

  const results = (await finishedGames()).map(({ game, players, outcome }) => [
    game,
    outcome.ranked,
    ...outcome.seats.map(({ score, verdict = 'played' }, seat) => `${players[seat].name} ${verdict} ${score}`),
  ]);
  expect(results).toEqual([
    ['zop', false, 'Ann played 1'],
    ['zop', true, 'Ann lost 4'],
    ['bowling', true, 'Ann won 191', 'Gran lost 80'],
    ['mines', true, 'Ann lost 4', 'Zoë 🌧️ won 5'],
  ]);
  expect((await unfinishedGames()).map(({ game }) => game)).toEqual(['mines']);
  expect(await loadLog()).toHaveLength(13);
  expect(await loadItems(packs)).toMatchObject([
    { value: { name: 'Weather', questions: [{ answer: 0 }, { answer: 1 }] } },
  ]);
  expect(await loadItems(memories)).toHaveLength(9);
  expect(await loadItem(storedPreferences, 'device')).toMatchObject({ sound: false });

  const [ann, gran, zoe] = await loadRoster();
  expect(gran.name).toBe('Gran');
  expect([ann.name, ann.pin, zoe.name, zoe.isSignedIn]).toEqual(['Ann', undefined, 'Zoë 🌧️', false]);
  expect(await isSecret('1234', zoe.pin)).toBe(true);
  expect(await isLocked()).toBe(true);
  expect((await givePassword('umbrella stand')).ok).toBe(true);
});

test('a backup that holds every kind of record is restored whole', async () => {
  const text = readFileSync('test/fixtures/every-kind/backup.json', 'utf8');
  expect((await previewRestore(new Blob([text]))).value.contents.unreadable).toEqual([]);
  await restoreFile(new Blob([text]));

  const restored = await stored();
  for (const [key, { editedAt: _, ...record }] of (await loadUpgrade())(JSON.parse(text).records)) {
    expect(restored[key], key).toMatchObject(record);
  }
  const original = JSON.parse(readFileSync('test/fixtures/every-kind/indexeddb.json', 'utf8'));
  for (const [key, { status, outcome }] of Object.entries(original).filter(([, { status }]) => status)) {
    expect([restored[key].status, restored[key].outcome?.seats], key).toEqual([status, outcome?.seats]);
  }
});

describe('what format 1 stored in its corners', () => {
  beforeEach(() => restoreFile(new Blob([readFileSync('test/fixtures/corners/backup.json')])));

  test('is restored, all but the import that was waiting', async () => {
    expect(Object.keys(await stored()).filter((key) => /unreadable|zop-import/.test(key))).toEqual([]);
    expect(await finishedGames()).toHaveLength(7);
  });

  test('has Zop’s own Dinosaurs renamed, and a pack’s left alone', async () => {
    const { 'game/0my9a0008-dinosaurs': round } = await stored('game/');
    const remembered = (await loadItems(memories)).map(({ value }) => value);
    const categories = [round.setup, ...round.setup.fresh, ...remembered].map(({ category }) => category);
    expect(new Set(categories)).toEqual(new Set(['prehistoric-life']));
    const [{ value: pack }] = await loadItems(packs);
    expect(pack.questions[0]).toMatchObject({ category: 'Dinosaurs', text: 'Which river parts Buda from Pest?' });
    expect(Object.keys(pack.edits.parts)).toContain('question/river/wording');
  });

  test('still knows which imported games had no date', async () => {
    const undated = cardsOf(await finishedGames('bowling')).filter(({ wasUndated }) => wasUndated);
    expect(undated.map(({ score }) => score)).toEqual([135, 190, 226]);
  });
});

test('a daily of format 1 keeps its day and its streak', async () => {
  await restoreFile(new Blob([readFileSync('test/fixtures/every-kind/backup.json')]));
  const marks = Object.values(await stored('game/'))
    .filter(({ game }) => game === 'zop-daily')
    .map(({ id, daily }) => [id.slice(19), daily.day, daily.wasBegunOnTheDay]);
  expect(marks.sort()).toEqual([
    ['for_2025-12-31', '2025-12-31', false],
    ['for_2026-01-01', '2026-01-01', false],
    ['on_2026-12-29', '2026-12-29', true],
  ]);
});
