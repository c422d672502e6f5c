import { describe, expect, test } from 'vitest';
import { finishedGames, unfinishedGames } from '../../src/players/history.ts';
import { deleteOwnProfile, editOwnDetails, joinPeople, undoJoin } from '../../src/players/own-profile.ts';
import { loadPeople, seatKeysOf } from '../../src/players/people.ts';
import { seatOf } from '../../src/players/profiles.ts';
import { findNamesakes, getPlayerEntries, keepingPlayers } from '../../src/players/restore.ts';
import { loadRoster } from '../../src/players/roster.ts';
import { signIn, signOut } from '../../src/players/sign-in.ts';
import { read, write } from '../../src/storage/database.ts';
import { saveGame } from '../../src/storage/games.ts';
import { counting, played } from '../support/counting.ts';
import { everything, finish, join, names, pass, standing, useHousehold } from './household.ts';

useHousehold();

const lineUps = async () => (await finishedGames()).map(({ players }) => players).reverse();
const rename = ({ id }, name) => editOwnDetails(id, { name, colour: 'blue' });

test('renaming keeps the history, and rewrites no game', async () => {
  const ann = await join('Ann');
  await finish('one', ann, 'Bo');
  const before = await read((reader) => reader.entries('game/'));
  await rename(ann, 'Anna');
  expect(await lineUps()).toEqual([[{ name: 'Anna', playerId: ann.id }, { name: 'Bo' }]]);
  expect(await read((reader) => reader.entries('game/'))).toEqual(before);
});

describe('“Same person as…”', () => {
  test('gives one person both histories, under the second’s name, until it is undone', async () => {
    const [tom, thomas] = [await join('Tom'), await join('Thomas')];
    await finish('one', tom, 'Bo');
    await finish('two', thomas, 'Bo');
    await joinPeople(tom.id, thomas.id);
    const firstSeats = async () => (await lineUps()).map(([first]) => first);
    expect(await firstSeats()).toEqual(Array(2).fill({ name: 'Thomas', playerId: tom.id }));
    await undoJoin(tom.id, tom.id);
    expect(await firstSeats()).toEqual([tom, thomas].map(seatOf));
  });

  test('covers an unfinished game', async () => {
    const [tom, thomas] = [await join('Tom'), await join('Thomas')];
    await saveGame(played(counting, 0, [], { players: [seatOf(thomas)] }), false);
    await joinPeople(thomas.id, tom.id);
    expect(await unfinishedGames()).toMatchObject([{ players: [seatOf(tom)] }]);
  });

  test('makes nobody their own rival', async () => {
    const [tom, thomas] = [await join('Tom'), await join('Thomas')];
    await finish('one', thomas, tom);
    await joinPeople(thomas.id, tom.id);
    expect(await lineUps()).toEqual([[thomas, tom].map(seatOf)]);
  });

  test('is no way round a PIN', async () => {
    const [kit, lee] = [await join('Kit'), await join('Lee', '1234')];
    await signOut(lee.id);
    expect((await joinPeople(kit.id, lee.id)).reason).toBe('Lee must sign in first.');
    expect((await rename(kit, 'lee')).reason).toBe('Lee is here already.');
    expect(await names()).toEqual(['Kit', 'Lee']);
  });
});

test('a deleted player stays in their rival’s games, apart from a new player of that name', async () => {
  const [ann, bo] = [await join('Ann'), await join('Bo')];
  await finish('one', ann, bo);
  await deleteOwnProfile(ann.id);
  await join('Ann');
  expect(await lineUps()).toEqual([[{ name: 'Ann (deleted)', playerId: ann.id }, seatOf(bo)]]);
});

describe('two players of one name in a restore', () => {
  /** Leaves one Ann here, and gives what another device holds about its own. */
  async function twoDevices(pinThere = '') {
    const there = await join('ann', pinThere);
    await finish('there', there, 'Bo');
    const incoming = (await everything()).filter(([key]) => !key.startsWith('item/sign-in'));
    await write((writer) => writer.clear());
    pass(1000);
    return { there, incoming, here: await join('Ann') };
  }
  const namesakesOf = async (incoming) => findNamesakes(await read(getPlayerEntries), incoming);

  async function restore(incoming, isSame) {
    const choices = (await namesakesOf(incoming)).map((pair) => ({ ...pair, isSame }));
    await write((writer) =>
      keepingPlayers(writer, choices, async () => {
        for (const [key, record] of incoming) writer.put(key, record);
      }),
    );
  }

  test('merged, they are one player with both histories, and are not asked about again', async () => {
    const { here, there, incoming } = await twoDevices();
    expect(await namesakesOf(incoming)).toMatchObject([{ here: { id: here.id }, incoming: { id: there.id } }]);
    await restore(incoming, true);
    expect(await names()).toEqual(['Ann']);
    expect(await lineUps()).toEqual([[{ name: 'Ann', playerId: there.id }, { name: 'Bo' }]]);
    expect(seatKeysOf(await loadPeople(), seatOf(here))).toEqual([`player:${here.id}`, `player:${there.id}`]);
    expect(await namesakesOf(incoming)).toEqual([]);
  });

  test('kept apart, the incoming one is numbered, and they are not asked about again', async () => {
    const { here, incoming } = await twoDevices();
    await restore(incoming, false);
    expect(await names()).toEqual(['Ann', 'ann 2']);
    expect(await standing(here)).toMatchObject({ name: 'Ann' });
    expect(await namesakesOf(incoming)).toEqual([]);
  });

  test('merging is no way round the incoming player’s PIN', async () => {
    const { here, incoming } = await twoDevices('1234');
    await restore(incoming, true);
    expect(await loadRoster()).toMatchObject([{ isSignedIn: false }]);
    expect((await signIn(here.id, '')).ok).toBe(false);
    expect((await signIn(here.id, '1234')).ok).toBe(true);
  });
});
