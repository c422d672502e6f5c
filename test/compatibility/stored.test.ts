import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, test } from 'vitest';
import { kindOf } from '../../src/app/games.ts';
import { loadCatalogue } from '../../src/app/settings/catalogue.ts';
import { previewRestore } from '../../src/app/settings/restore.ts';
import { replay } from '../../src/engine/match.ts';
import { summarise } from '../../src/engine/summary.ts';
import { categoriesFor } from '../../src/games/zop/questions/categories.ts';
import { packIdOf } from '../../src/games/zop/questions/question.ts';
import { categoryName } from '../../src/games/zop/words/names.ts';
import { gameOf } from '../../src/play/listing.ts';
import { isLocked } from '../../src/players/guard.ts';
import { finishedGames, unfinishedGames } from '../../src/players/history.ts';
import { givePassword } from '../../src/players/sign-in.ts';
import { loadItems } from '../../src/storage/collection.ts';
import { write } from '../../src/storage/database.ts';
import { loadGame } from '../../src/storage/games.ts';
import { skipped } from '../../src/storage/health.ts';
import { loadLog } from '../../src/storage/log.ts';
import { upgradeDatabase } from '../../src/storage/upgrade.ts';
import { dayInWords } from '../../src/words/dates.ts';
import { exported, stored } from '../support/backups.ts';
import { resultText } from '../support/counting.ts';
import { cardLine } from '../support/words.ts';

/** Format 1 gave the date of a day's five in figures. */
const withDayInWords = (text) => text.replace(/\d{4}-\d\d-\d\d$/, (day) => dayInWords(day, { dateStyle: 'long' }));

// What the app left in IndexedDB. If a test fails, mend the app, never a file.
const FIXTURES = ['format-1', 'every-kind', 'corners', 'format-2', 'links', 'leagues', 'own-pictures', 'stickers'];
/** JSON cannot hold a picture or a sound, so a fixture spells out its bytes. */
const withBlobs = (_, value) => (value?.base64 ? new Blob([Buffer.from(value.base64, 'base64')], value) : value);
const entriesOf = (fixture) =>
  Object.entries(JSON.parse(readFileSync(`test/fixtures/${fixture}/indexeddb.json`, 'utf8'), withBlobs));
const CATEGORY_IDS = new Map([
  ['Dinosaurs', 'prehistoric-life'],
  ...[...categoriesFor([1]), ...categoriesFor(['kids'])].map((id) => [categoryName(id), id]),
]);

/** All that an upgrade may change of an item: a pack is unwrapped, its times of editing spelt out, and a name becomes an id. */
function asToday(value) {
  if (value?.grade) return { ...value, size: value.size.toLowerCase(), grade: value.grade.toLowerCase() };
  if (value?.question && value.category && !packIdOf(value.question))
    return { ...value, category: CATEGORY_IDS.get(value.category) ?? value.category };
  if (!value?.extended && !value?.edits) return value;
  const { edits: _, ...pack } = value.extended ?? value;
  return pack;
}
/** What format 2 keeps under other keys, or as an id. `people.test.ts` and `../released/households.test.ts` follow these. */
const MOVED = /^item\/(guest|player-claim|player-merge|seat-name|bowling-looked-at|bowling-import)\/|\/guest:/;
/** Home tells of unfinished games other than dailies, and of the last result of each game's first kind. */
const isOnHome = ({ game, status }) => (status === 'finished' ? game === gameOf(game) : !kindOf(game).daily);

const { definitions, collections } = await loadCatalogue();

test('the fixtures hold every version of every kind of play, and every collection', () => {
  const entries = FIXTURES.flatMap(entriesOf);
  const played = entries.map(([, { game, rulesVersion }]) => `${game} ${rulesVersion}`);
  const rules = definitions.flatMap(({ id, versions }) => versions.map((_, index) => `${id} ${index + 1}`));
  expect(rules.filter((version) => !played.includes(version))).toEqual([]);
  const isHeld = ({ name }) => entries.some(([key]) => key.startsWith(`item/${name}/`));
  expect(collections.filter((collection) => !isHeld(collection))).toEqual([]);
});

describe.each(FIXTURES)('%s', (fixture) => {
  const released = entriesOf(fixture);
  const under = (prefix) => released.filter(([key]) => key.startsWith(prefix)).map(([, record]) => record);

  beforeEach(async () => {
    await write((writer) => {
      for (const [key, record] of released) writer.put(key, record);
    });
    await upgradeDatabase();
  });

  test.each(under('summary/').filter(({ status }) => status))(
    '$game $id, $status, replays to where it was left',
    async (summary) => {
      const definition = definitions.find(({ id }) => id === summary.game);
      const { value: match } = await loadGame(definition, summary.id);
      expect(match.saved.moves).toEqual(under(`game/${summary.id}`)[0].moves);
      expect(match.state.players).toMatchObject(summary.players);
      // Format 1 kept sentences where there are now facts.
      if (summary.progress) expect(summarise(match)).toMatchObject({ progress: summary.progress });
      else if (isOnHome(summary)) expect(cardLine(match)).toBe(summary.line);
      expect(match.outcome?.seats).toEqual(summary.outcome?.seats);
      expect(match.outcome?.ranked).toBe(summary.outcome?.ranked);
      if (summary.outcome?.text) expect(resultText(match)).toBe(withDayInWords(summary.outcome.text));
      else expect(match.outcome?.report).toEqual(summary.outcome?.report);
    },
  );

  test('every game is listed, and the log reads as it was written', async () => {
    const ids = (records) => records.map(({ id }) => id).sort();
    expect(ids(await finishedGames())).toEqual(ids(under('summary/finished/')));
    expect(ids(await unfinishedGames())).toEqual(ids(under('summary/unfinished/')));
    const lines = (entries) => Object.fromEntries(entries.map(({ id, text, event }) => [id, text ?? event]));
    expect(lines(await loadLog())).toEqual(lines(under('log/')));
    expect([...skipped.value]).toEqual([]);
  });

  test('every item is read by a collection, with its value whole', async () => {
    const items = (await Promise.all(collections.map((collection) => loadItems(collection)))).flat();
    const now = await stored('item/');
    expect(items).toHaveLength(Object.keys(now).length);
    for (const [key, { value }] of released.filter(([key]) => key.startsWith('item/') && !MOVED.test(key)))
      expect({ value: now[key].value }, key).toMatchObject({ value: asToday(value) });
    expect(await stored('unreadable/format-1')).toEqual({});
  });

  test('a backup made of it holds nothing unreadable', async () => {
    if (await isLocked()) await givePassword('umbrella stand');
    const { contents } = (await previewRestore(await exported())).value;
    expect(contents.unreadable).toEqual([]);
    expect(contents.games).toHaveLength(under('game/').length);
  });

  test.each(under('game/'))('a game of $game whose set-up has a field unknown here is not replayed', (saved) => {
    const definition = definitions.find(({ id }) => id === saved.game);
    expect(replay(definition, { ...saved, setup: { ...saved.setup, discipline: 'candlepin' } }).ok).toBe(false);
  });
});
