import { pbkdf2Sync } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { nameKey } from '../../src/engine/seat.ts';
import { likelySeats, rememberLineUp } from '../../src/players/last-line-up.ts';
import { checkName, freeName, withPlayer } from '../../src/players/line-up.ts';
import { changePin, deleteOwnProfile, editOwnDetails, signUp } from '../../src/players/own-profile.ts';
import { seatOf } from '../../src/players/profiles.ts';
import { signIn, signOut } from '../../src/players/sign-in.ts';
import { everything, HOUR, join, names, onPlainHttp, pass, standing, useHousehold } from './household.ts';

useHousehold();

const reasonFor = async (name, pin = '') => (await signUp({ name, colour: 'blue' }, pin)).reason;

describe('names', () => {
  test.each(['李明', 'Αλέξης', 'ليلى', 'अनन्या', '👩‍👩‍👧‍👦'.repeat(24), '<b>=1+1</b>'])('%s is a name', async (name) => {
    await join(name);
    expect(await names()).toEqual([name]);
  });

  test.each([
    ['Ann Lee', ' ANN  lee '],
    ['Zoë', 'Zoe\u0308'],
    ['Straße', 'STRASSE'],
    ['Bo', 'Ｂｏ'],
    ['❤', '❤\ufe0f'],
  ])('%s and %s are the same name', async (first, second) => {
    await join(first);
    expect(await reasonFor(second)).toBe(`${first} is here already.`);
  });

  test('a name that is empty, invisible or too long is refused', async () => {
    expect(await reasonFor('  ')).toBe('Type a name.');
    expect(await reasonFor('\u200b')).toBe('Type a name.');
    expect(await reasonFor('a'.repeat(25))).toBe('A name can have at most 24 characters.');
    expect(await names()).toEqual([]);
  });

  test('two sign-ups at once cannot take one name', async () => {
    await Promise.all([reasonFor('Ann'), reasonFor('ann')]);
    expect(await names()).toHaveLength(1);
  });

  test('a numbered name is always a proper name, and free', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'grapheme', minLength: 1, maxLength: 24 }), (name) => {
        const taken = [name, freeName(name, [name])];
        const third = freeName(name, taken);
        expect(checkName(third).ok).toBe(true);
        expect(taken.map(nameKey)).not.toContain(nameKey(third));
      }),
    );
  });
});

describe('signing in', () => {
  test('several players are signed in at once, and each signs out alone', async () => {
    const [ann, bo] = [await join('Ann'), await join('Bo')];
    await signOut(ann.id);
    expect(await standing(ann)).toMatchObject({ isSignedIn: false });
    expect(await standing(bo)).toMatchObject({ isSignedIn: true });
  });

  test('a PIN is stored only as a salted PBKDF2-SHA256 hash of 600,000 iterations', async () => {
    const [{ pin }, other] = [await join('Ann', 'wellington'), await join('Bo', 'wellington')];
    expect(pin.hash).toBe(
      pbkdf2Sync('wellington', Buffer.from(pin.salt, 'hex'), 600_000, 32, 'sha256').toString('hex'),
    );
    expect(other.pin.hash).not.toBe(pin.hash);
    expect(JSON.stringify(await everything())).not.toContain('wellington');
  });

  test('a sign-in lapses after four hours, but only with a PIN', async () => {
    const [ann, bo] = [await join('Ann', '1234'), await join('Bo')];
    pass(4 * HOUR - 10);
    expect(await standing(ann)).toMatchObject({ isSignedIn: true });
    pass(10);
    expect(await standing(ann)).toMatchObject({ isSignedIn: false });
    expect(await standing(bo)).toMatchObject({ isSignedIn: true });
  });

  test('wrong tries bring a growing wait that survives a reload', async () => {
    const ann = await join('Ann', '1234');
    await signOut(ann.id);
    expect((await signIn(ann.id, '0000')).reason).toBe('That PIN is not right.');
    await signIn(ann.id, '0000');
    expect((await signIn(ann.id, '0000')).reason).toBe('That PIN is not right. Try again in 15 seconds.');

    vi.resetModules();
    const reloaded = await import('../../src/players/sign-in.ts');
    pass(5000);
    expect((await reloaded.signIn(ann.id, '1234')).reason).toBe('Too many wrong tries. Try again in 10 seconds.');
    pass(10_000);
    expect((await reloaded.signIn(ann.id, '0000')).reason).toContain('30 seconds');
    pass(30_000);
    expect((await reloaded.signIn(ann.id, '1234')).ok).toBe(true);
    expect((await signIn(ann.id, '0000')).reason).toBe('That PIN is not right.');
  });

  test('with storage full, the right PIN is still accepted and wrong ones still bring a wait', async () => {
    const ann = await join('Ann', '1234');
    vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
      throw new DOMException('Full', 'QuotaExceededError');
    });
    expect((await signIn(ann.id, '1234')).value).toEqual({ isRemembered: false });
    await Promise.all(['0000', '0001', '0002'].map((pin) => signIn(ann.id, pin)));
    expect((await signIn(ann.id, '1234')).reason).toContain('Too many wrong tries');
  });

  test('changing or removing a PIN needs the old one', async () => {
    const ann = await join('Ann', '1234');
    expect((await changePin(ann.id, '9999', '')).ok).toBe(false);
    expect((await changePin(ann.id, '1234', '12')).reason).toBe('A PIN needs at least 4 characters.');
    await changePin(ann.id, '1234', '');
    expect(await standing(ann)).toMatchObject({ pin: undefined, isSignedIn: true });
  });

  test('a player who is signed out behind a PIN cannot be edited or deleted', async () => {
    const ann = await join('Ann', '1234');
    await signOut(ann.id);
    expect((await editOwnDetails(ann.id, { name: 'Anna', colour: 'pink' })).reason).toBe('Ann must sign in first.');
    expect((await deleteOwnProfile(ann.id)).ok).toBe(false);
    expect(await names()).toEqual(['Ann']);
  });

  test('on plain HTTP a PIN cannot be set or checked, and the message says why', async () => {
    const ann = await join('Ann', '1234');
    onPlainHttp();
    expect(await reasonFor('Bo', '1234')).toContain('HTTPS');
    expect((await signIn(ann.id, '1234')).reason).toContain('HTTPS');
    await join('Bo');
    expect(await names()).toEqual(['Ann', 'Bo']);
  });
});

describe('line-ups', () => {
  test('the last one follows a rename, keeps a lapsed sign-in, and drops whoever has gone', async () => {
    const [ann, bo, cy] = [await join('Ann'), await join('Bo', '1234'), await join('Cy')];
    await rememberLineUp('game', [ann, bo, cy].map(seatOf));
    await editOwnDetails(ann.id, { name: 'Anna', colour: 'pink' });
    await deleteOwnProfile(cy.id);
    pass(5 * HOUR);
    expect(await likelySeats({ id: 'game', least: 1, most: 6 })).toEqual([
      { name: 'Anna', playerId: ann.id },
      seatOf(bo),
      { name: '' },
    ]);
  });

  test('a player takes the place of their name, a blank, a new seat, a guest or the last player, in that order', () => {
    const [ann, bo, cy] = ['Ann', 'Bo', 'Cy'].map((name) => ({ name, playerId: name }));
    const [blank, guest] = [{ name: '' }, { name: 'Di' }];
    expect(withPlayer([blank, { name: 'ann' }], ann, 2)).toEqual([blank, ann]);
    expect(withPlayer([guest, blank], ann, 3)).toEqual([guest, ann]);
    expect(withPlayer([guest], ann, 2)).toEqual([guest, ann]);
    expect(withPlayer([guest, bo], ann, 2)).toEqual([ann, bo]);
    expect(withPlayer([bo, cy], ann, 2)).toEqual([bo, ann]);
  });
});
