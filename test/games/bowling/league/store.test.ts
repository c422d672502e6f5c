import { expect, test } from 'vitest';
import { advance } from '../../../../src/engine/match.ts';
import { orThrow } from '../../../../src/engine/result.ts';
import { planImport } from '../../../../src/games/bowling/files/import.ts';
import { readScores } from '../../../../src/games/bowling/files/read-scores.ts';
import { saveImport, undoImport } from '../../../../src/games/bowling/files/store/imports.ts';
import { standingsOf } from '../../../../src/games/bowling/league/core/standings.ts';
import { weeksOf } from '../../../../src/games/bowling/league/core/weeks.ts';
import { loadBooks } from '../../../../src/games/bowling/league/store/books.ts';
import { deleteLeague, moveDay, saveLeague } from '../../../../src/games/bowling/league/store/save.ts';
import { loadPast } from '../../../../src/games/bowling/store/past.ts';
import { deleteOwnProfile, joinPeople } from '../../../../src/players/own-profile.ts';
import { loadPeople } from '../../../../src/players/people.ts';
import { profiles } from '../../../../src/players/profiles.ts';
import { saveItem } from '../../../../src/storage/collection.ts';
import { write } from '../../../../src/storage/database.ts';
import { saveGame } from '../../../../src/storage/games.ts';
import { digestKey } from '../../../../src/storage/keys.ts';
import { leaveDevice, lockedAdministrator, restoreFile } from '../../../support/backups.ts';
import { after, lane, NINETY } from '../support.ts';
import { generateSeason, saveSeason, saveWeek, seatOf, TERMS } from './season.ts';

const SEASON = generateSeason({ teams: 2, weeks: 3 });
const theBook = async () => (await loadBooks())[0];
const seasonOf = ({ label, from, until, terms, teams }) => ({ label, from, until, terms, teams });

async function points() {
  const book = await theBook();
  return standingsOf(book, weeksOf(book)).teams.map(({ won, lost, pins }) => [won, lost, pins]);
}

test('a league keeps its table through a new name, a moved week, a renamed bowler and a restore', async () => {
  await saveSeason(SEASON);
  const before = await points();
  const book = await theBook();
  await saveLeague({ ...seasonOf(book), label: 'Thursday league' }, book, '2020-10-01');
  await moveDay(await theBook(), '2020-09-08', '2020-09-10');
  await saveItem(profiles, seatOf('Ann 1').playerId, { name: 'Annie' });
  await restoreFile(await leaveDevice());
  const books = await loadBooks();
  expect(books.map(({ label }) => label)).toEqual(['Thursday league']);
  expect(weeksOf(books[0])[1].days).toEqual(['2020-09-10']);
  expect(books[0].teams[0].members[0].player.name).toBe('Annie');
  expect(await points()).toEqual(before);
});

test('team-mates who are joined are listed once, with the entering average that either had', async () => {
  const members = [
    { player: seatOf('Annie'), average: null },
    { player: seatOf('Ann'), average: 150 },
  ];
  for (const { player } of members) await saveItem(profiles, player.playerId, { name: player.name });
  const league = {
    label: 'Cup',
    from: '2020-09-01',
    until: '2021-03-31',
    terms: TERMS,
    teams: [{ name: 'Owls', members }],
  };
  await saveLeague(league, undefined, league.from);
  orThrow(await joinPeople(seatOf('Annie').playerId, seatOf('Ann').playerId));
  expect((await theBook()).teams[0].members).toMatchObject([{ player: { name: 'Ann' }, average: 150 }]);
});

test('a league keeps its table when a bowler is deleted, and their week can still be corrected', async () => {
  await saveSeason(SEASON);
  const { playerId } = seatOf('Ann 1');
  await saveItem(profiles, playerId, { name: 'Ann 1' });
  const before = await points();
  orThrow(await deleteOwnProfile(playerId));
  expect(await points()).toEqual(before);
  await saveWeek(await theBook(), { ...SEASON.weeks[0], scores: { 'Ann 1 (deleted)': [300, 300, 300] } });
  const book = await theBook();
  const own = standingsOf(book, weeksOf(book)).bowlers.filter(({ player }) => player.playerId === playerId);
  expect(own).toMatchObject([{ player: { name: 'Ann 1 (deleted)' }, highSeries: 900 }]);
});

test('a deleted league’s games are kept under its name', async () => {
  await saveSeason(SEASON);
  const book = await theBook();
  await deleteLeague(book);
  expect(await theBook()).toMatchObject({ label: book.label, isStored: false, cards: book.cards });
});

test('anyone may add a week, but only the administrator may change what is saved', async () => {
  await saveSeason({ ...SEASON, weeks: SEASON.weeks.slice(0, 1) });
  await lockedAdministrator();
  await saveWeek(await theBook(), SEASON.weeks[1]);
  const book = await theBook();
  expect(weeksOf(book)).toHaveLength(2);
  for (const change of [
    () => saveWeek(book, { ...SEASON.weeks[0], pairs: [] }),
    () => moveDay(book, '2020-09-01', '2020-09-02'),
    () => saveLeague(seasonOf(book), book, '2020-10-01'),
    () => deleteLeague(book),
  ])
    await expect(change()).rejects.toThrow(/administrator/);
});

test('the league’s games follow a rename, a reopened game and an import, though they are read from a digest', async () => {
  await saveSeason(SEASON);
  const expectCurrent = async () => expect((await theBook()).cards).toEqual((await loadPast()).cards);
  await expectCurrent();
  await saveItem(profiles, seatOf('Ann 1').playerId, { name: 'Annie' });
  await expectCurrent();

  const finished = after(lane('Ann', { day: '2020-09-22', label: (await theBook()).label }), NINETY);
  const { length } = (await theBook()).cards;
  await saveGame(finished, false);
  expect((await theBook()).cards).toHaveLength(length + 1);
  await saveGame(orThrow(advance(finished, { type: 'undo', steps: 1 }, Date.now())), true);
  expect((await theBook()).cards).toHaveLength(length);

  const { games } = await readScores(new TextEncoder().encode('Date,Name,Score\n2020-09-29,Bo,150'), 'scores.csv');
  const choices = { seatOf, label: (await theBook()).label, today: '2020-10-01' };
  const { fresh } = planImport(games, { cards: [], deleted: new Set(), imports: [] }, choices);
  await saveImport('one', { source: 'scores.csv', names: [] }, fresh, () => undefined);
  expect((await theBook()).cards).toHaveLength(length + 1);
});

test('undoing an import keeps the people whom a league’s teams have taken in since', async () => {
  await saveSeason({ ...SEASON, weeks: [] });
  const newcomers = ['Ann 1', 'Visitor'].map(seatOf);
  for (const { name, playerId } of newcomers) await saveItem(profiles, playerId, { name });
  await undoImport('one', { source: 'scores.csv', ids: [], newcomers: newcomers.map(({ playerId }) => playerId) });
  expect((await loadPeople()).players.map(({ name }) => name)).toEqual(['Ann 1']);
});

test('a damaged digest is passed over', async () => {
  await saveSeason(SEASON);
  const before = await points();
  await write(async (writer) => {
    const stored = await writer.get(digestKey('bowling'));
    writer.put(digestKey('bowling'), { ...stored, value: { ...stored.value, json: '[{' } });
  });
  expect(await points()).toEqual(before);
});
