import { expect, test } from 'vitest';
import {
  addPlayer,
  clearPlayers,
  clearRecords,
  deletePlayer,
  editPlayer,
  removePin,
  resetApp,
  resetPin,
} from '../../src/app/admin/administration.ts';
import {
  askForRemoval,
  cancelRemoval,
  changePassword,
  finishRemoval,
  recover,
  setUpAdministrator,
  stepDown,
} from '../../src/app/admin/password.ts';
import { makeBackup } from '../../src/app/settings/make-backup.ts';
import { previewRestore, restore } from '../../src/app/settings/restore.ts';
import { orThrow } from '../../src/engine/result.ts';
import { addPack } from '../../src/games/zop/packs/store/pack-edits.ts';
import { assertAdministrator, isLocked, lock } from '../../src/players/guard.ts';
import { finishedGames } from '../../src/players/history.ts';
import { deleteOwnProfile } from '../../src/players/own-profile.ts';
import { givePassword, signIn, signOut } from '../../src/players/sign-in.ts';
import { CLEARED, watch } from '../../src/storage/changes.ts';
import { saveGame } from '../../src/storage/games.ts';
import { stored } from '../support/backups.ts';
import { counting, played } from '../support/counting.ts';
import {
  everything,
  finish,
  HOUR,
  join,
  logLines,
  names,
  onPlainHttp,
  PASSWORD,
  pass,
  standing,
  useHousehold,
} from './household.ts';

useHousehold();

const setUp = async () => orThrow(await setUpAdministrator(PASSWORD));
const cy = { name: 'Cy', colour: 'gold' };

test('with no administrator nothing is locked, and their tools wait for one to be set up', async () => {
  await expect(assertAdministrator()).resolves.toBeUndefined();
  const ann = await join('Ann');
  expect((await removePin(ann.id)).reason).toBe('Set up an administrator first.');
  expect((await setUpAdministrator('short')).reason).toBe('A password needs at least 8 characters.');
});

test('on plain HTTP, where none can be set up, the tools work without one', async () => {
  const ann = await join('Ann');
  onPlainHttp();
  expect((await setUpAdministrator(PASSWORD)).reason).toContain('HTTPS');
  await deletePlayer(ann.id);
  expect(await names()).toEqual([]);
});

test('while locked, every guarded operation rejects and changes nothing', async () => {
  const { id } = await join('Ann');
  await setUp();
  lock();
  const before = await everything();
  const acts = [
    () => addPlayer(cy),
    () => editPlayer(id, cy),
    () => removePin(id),
    clearRecords,
    () => deletePlayer(id),
    () => deleteOwnProfile(id),
    () => changePassword('another password'),
    stepDown,
    clearPlayers,
    resetApp,
  ];
  for (const act of acts) await expect(act()).rejects.toThrow('This needs the administrator’s password.');
  expect((await setUpAdministrator('another password')).reason).toBe('There is already an administrator.');
  expect(await everything()).toEqual(before);

  expect((await givePassword('wrong')).reason).toBe('That password is not right.');
  expect(await isLocked()).toBe(true);
  await givePassword(PASSWORD);
  expect(await isLocked()).toBe(false);
});

test('each act is logged, and clearing the players keeps their games', async () => {
  const ann = await join('Ann', '1234');
  await finish('one', ann, 'Bo');
  const acts = [
    setUp,
    () => addPlayer(cy),
    () => editPlayer(ann.id, { name: 'Anna', colour: 'teal' }),
    () => removePin(ann.id),
    () => deletePlayer(ann.id),
    clearPlayers,
    stepDown,
  ];
  for (const act of acts) {
    pass(1000);
    await act();
  }
  expect((await logLines()).slice(-acts.length)).toEqual(
    [
      'set up',
      'added Cy',
      'renamed Ann to Anna',
      'removed the PIN of Anna',
      'deleted Anna',
      'cleared 1 player',
      'stepped down',
    ].map((act) => `Administrator: ${act}`),
  );
  expect(await names()).toEqual([]);
  expect(await finishedGames()).toHaveLength(1);
});

test('resetting a PIN to nothing is refused, and the PIN stays', async () => {
  const ann = await join('Ann', '1234');
  await setUp();
  expect((await resetPin(ann.id, '')).reason).toBe('Type the new PIN.');
  expect((await standing(ann)).pin).toEqual(ann.pin);
});

test('clearing the records keeps the people, their packs and the games in play', async () => {
  await finish('one', await join('Ann'), 'Bo');
  await saveGame(played(counting, 0, [1, { type: 'abandon' }], { id: 'left' }), false);
  await saveGame(played(counting, 0, [1], { id: 'going' }), false);
  await addPack('Rivers', []);
  await setUp();
  const items = await stored('item/');
  pass(1000);
  await clearRecords();
  expect(await finishedGames()).toEqual([]);
  expect(Object.keys(await stored('game/'))).toEqual(['game/going']);
  expect(await stored('item/')).toEqual(items);
  expect(await logLines()).toEqual([
    'Counting: Ann and Bo started a game',
    'Players: Ann signed up',
    'Administrator: set up',
    'Administrator: cleared the records of 1 finished game',
  ]);
});

test('resetting a PIN ends the sign-in and the wait', async () => {
  const ann = await join('Ann', '1234');
  await Promise.all(['0000', '0001', '0002'].map((pin) => signIn(ann.id, pin)));
  await setUp();
  await resetPin(ann.id, '5678');
  expect(await standing(ann)).toMatchObject({ isSignedIn: false });
  expect((await signIn(ann.id, '5678')).ok).toBe(true);
});

test('the recovery code, however it is copied, sets a new password once', async () => {
  const code = await setUp();
  expect(code).toMatch(/^\w{4}(-\w{4}){3}$/);
  expect(JSON.stringify(await everything())).not.toContain(code.replaceAll('-', ''));
  lock();
  expect(orThrow(await recover(code.toLowerCase().replaceAll('-', ' '), 'a new password'))).not.toBe(code);
  expect((await recover(code, 'a third password')).reason).toBe('That recovery code is not right.');
  expect((await givePassword(PASSWORD)).ok).toBe(false);
  expect((await givePassword('a new password')).ok).toBe(true);
});

test('removal takes effect after 24 hours, and keeps all data', async () => {
  await finish('one', await join('Ann'), 'Bo');
  await setUp();
  lock();
  await askForRemoval();
  pass(24 * HOUR - 1);
  await askForRemoval();
  await finishRemoval();
  expect(await isLocked()).toBe(true);
  pass(1);
  expect(await isLocked()).toBe(false);
  expect((await cancelRemoval()).reason).toBe('The administrator has already been removed.');
  expect(await logLines()).toContain('Administrator: removed, 24 hours after it was asked for');
  expect(await names()).toEqual(['Ann']);
  expect(await finishedGames()).toHaveLength(1);
  await setUp();
  lock();
  expect(await isLocked()).toBe(true);
});

test('a cancelled removal never takes effect', async () => {
  await setUp();
  lock();
  await askForRemoval();
  await cancelRemoval();
  pass(48 * HOUR);
  expect(await isLocked()).toBe(true);
});

test('a reset leaves only its own line in the log, and tells whatever is watching', async () => {
  await finish('one', await join('Ann'), 'Bo');
  await setUp();
  const told = [];
  const stops = [CLEARED, 'game/one'].map((key) => watch([key], () => told.push(key)));
  await resetApp();
  for (const stop of stops) stop();
  expect(told).toEqual([CLEARED, 'game/one']);
  expect(await everything()).toHaveLength(1);
  expect(await logLines()).toEqual(['Administrator: reset the app']);
});

test('restoring an older backup undoes no PIN, sign-out, wait or cancelled removal', async () => {
  const ann = await join('Ann', '1234');
  await setUp();
  await askForRemoval();
  const [file] = (await makeBackup()).files;
  await cancelRemoval();
  await resetPin(ann.id, '5678');
  await signOut(ann.id);
  pass(48 * HOUR);
  await Promise.all(['0000', '0001', '0002'].map((pin) => signIn(ann.id, pin)));

  await restore(orThrow(await previewRestore(file)), { revived: new Set(), namesakes: [] });
  lock();
  expect(await isLocked()).toBe(true);
  expect((await signIn(ann.id, '5678')).reason).toContain('Too many wrong tries');
  pass(HOUR);
  expect((await signIn(ann.id, '1234')).reason).toContain('not right');
  expect(await standing(ann)).toMatchObject({ isSignedIn: false });
});
