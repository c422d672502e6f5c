import { cleanup, fireEvent, render, screen, waitFor, within } from '@testing-library/preact';
import { describe, expect, test, vi } from 'vitest';
import { setUpAdministrator } from '../../src/app/admin/password.ts';
import { orThrow } from '../../src/engine/result.ts';
import { bowling } from '../../src/games/bowling/lane/definition.ts';
import { startSession } from '../../src/play/browser-sessions.ts';
import { isLocked, lock } from '../../src/players/guard.ts';
import { finishedGames } from '../../src/players/history.ts';
import { rememberLineUp } from '../../src/players/last-line-up.ts';
import { seatOf } from '../../src/players/profiles.ts';
import { loadRoster } from '../../src/players/roster.ts';
import { signOut } from '../../src/players/sign-in.ts';
import { admitAll } from '../../src/players/ui/admit.ts';
import { AnimalFace } from '../../src/players/ui/Face.tsx';
import { LineUpForm } from '../../src/players/ui/LineUpForm.tsx';
import { pickPerson } from '../../src/players/ui/pick-person.tsx';
import { unlock } from '../../src/players/ui/unlock.tsx';
import { go, replace } from '../../src/ui/route.ts';
import { lane } from '../games/bowling/support.ts';
import { openApp, press, type } from '../support/app.tsx';
import { meet, someone } from '../support/people.ts';
import { finish, HOUR, join, names, onPlainHttp, PASSWORD, pass, standing, useHousehold } from './household.ts';

useHousehold();

async function chooseSecret(label, secret, again = secret) {
  await type(label, secret);
  await type('Type it again', again);
}

async function pressInDialog(title, name) {
  within(await screen.findByRole('dialog', { name: title }))
    .getByRole('button', { name })
    .click();
}

describe('the line-up form', () => {
  function openForm() {
    const onSubmit = vi.fn();
    render(<LineUpForm lineUp={{ id: 'game', least: 2, most: 2 }} action="Start" onSubmit={onSubmit} />);
    return onSubmit;
  }
  const seated = (name) => screen.findByRole('button', { name, pressed: true });
  const startsWith = (onSubmit, seats) => waitFor(() => expect(onSubmit.mock.calls).toMatchObject([[seats]]));

  test('shows only names and a start button when nobody has signed up', async () => {
    const onSubmit = openForm();
    await type('Name of player 1', 'Ann');
    expect(screen.getAllByRole('button')).toHaveLength(1);
    await press('Start');
    await startsWith(onSubmit, [{ name: 'Ann' }, { name: 'Player 2' }]);
  });

  test('seats whoever is here, and a signed-out player with one tap and their PIN', async () => {
    const [ann, bo] = [await join('Ann'), await join('Bo', '1234')];
    await signOut(bo.id);
    const onSubmit = openForm();
    await seated('Ann');
    await press('Bo, needs a PIN');
    await type('PIN or password', '1234');
    await press('Sign in');
    await seated('Bo');
    await press('Start');
    await startsWith(onSubmit, [seatOf(ann), seatOf(bo)]);
  });

  test('takes a typed name for the player who has it, and so asks for their PIN', async () => {
    await signOut((await join('Ann', '1234')).id);
    const onSubmit = openForm();
    await type('Name of player 1', 'ann');
    await press('Start');
    await type('PIN or password', '1234');
    await press('Sign in');
    await startsWith(onSubmit, [{ name: 'Ann', playerId: expect.any(String) }, { name: 'Player 2' }]);
  });

  test('keeps what was typed when its screen is left, until a game is started', async () => {
    openForm();
    await type('Name of player 2', 'Half a na');
    cleanup();
    const onSubmit = openForm();
    await press('Start');
    await startsWith(onSubmit, [{ name: 'Player 1' }, { name: 'Half a na' }]);
  });

  test('shows a newcomer with the animal that they will have in the game', async () => {
    await join('Bo');
    const onSubmit = openForm();
    await type('Name of player 2', 'Ann');
    const shown = document.querySelectorAll('.line-up-seat .face')[0].outerHTML;
    await press('Start');
    await startsWith(onSubmit, [{ name: 'Bo' }, { name: 'Ann' }]);
    expect(render(<AnimalFace {...(await loadRoster())[0]} />).container.innerHTML).toBe(shown);
  });

  test('shows the recent few of sixty people, and finds the rest by a search', async () => {
    for (let number = 1; number <= 60; number++) await join(`Bowler ${number}`);
    const onSubmit = openForm();
    await screen.findByRole('button', { name: 'Bowler 60' });
    expect(screen.getAllByRole('button', { name: /^Bowler/ })).toHaveLength(8);
    await type('Search everyone', 'er 17');
    await press('Bowler 17');
    await seated('Bowler 17');
    await press('Start');
    await startsWith(onSubmit, [{ name: 'Bowler 17' }, { name: 'Player 2' }]);
  });

  test('has no field for someone who has a chip, and makes room for someone new', async () => {
    await rememberLineUp('game', await meet('Bo', 'Ann'));
    const onSubmit = openForm();
    expect((await seated('Ann')).textContent).toBe('2Ann');
    expect(screen.queryByRole('textbox')).toBeNull();
    await press('Someone new');
    await type('Name of player 2', 'Cy');
    await press('Start');
    await startsWith(onSubmit, [{ name: 'Bo' }, { name: 'Cy' }]);
  });

  test('has a chip for a name that was typed in another game', async () => {
    await admitAll([{ name: 'Ann' }, { name: 'Bo' }, { name: 'Cy' }]);
    const onSubmit = openForm();
    await press('Ann');
    await seated('Ann');
    await press('Cy');
    await seated('Cy');
    await press('Start');
    await startsWith(onSubmit, [{ name: 'Ann' }, { name: 'Cy' }]);
  });

  test('asks for the PIN of a remembered player whose sign-in has lapsed', async () => {
    await rememberLineUp('game', [seatOf(await join('Ann', '1234')), ...(await meet('Bo'))]);
    pass(5 * HOUR);
    const onSubmit = openForm();
    await press('Start');
    await pressInDialog('Sign in as Ann', 'Cancel');
    await screen.findByText('Ann must sign in, or give up the seat.');
    await press('Ann, needs a PIN');
    await screen.findByRole('button', { pressed: false });
    await press('Start');
    await startsWith(onSubmit, [{ name: 'Player 1' }, { name: 'Bo' }]);
  });

  test('a latecomer who cannot sit down is told why inside the dialog', async () => {
    await signOut((await join('Ann', '1234')).id);
    const picked = pickPerson({ title: 'Add a player', action: 'Add', lineUpId: 'game' });
    await press('Ann, needs a PIN');
    await pressInDialog('Sign in as Ann', 'Cancel');
    const dialog = screen.getByRole('dialog', { name: 'Add a player' });
    expect(
      (await within(dialog).findByText('Ann must sign in, or give up the seat.')).closest('[role=alert]'),
    ).toBeTruthy();
    await pressInDialog('Add a player', 'Cancel');
    expect(await picked).toBeUndefined();
  });

  test('a latecomer is a player who is not seated yet, or someone new', async () => {
    const [ann, bo] = [await join('Ann'), await join('Bo')];
    const player = pickPerson({ title: 'Add a player', action: 'Add', lineUpId: 'game', seated: [seatOf(ann)] });
    await screen.findByRole('dialog');
    expect(screen.queryByRole('button', { name: 'Ann' })).toBeNull();
    await press('Bo');
    expect(await player).toEqual(seatOf(bo));

    const newcomer = pickPerson({ title: 'Add a player', action: 'Add', lineUpId: 'game', seated: [{ name: 'Cy' }] });
    await type('Or a new name', 'cy');
    await press('Add');
    await screen.findByText(/Two players are called cy/);
    await type('Or a new name', 'Di');
    await press('Add');
    expect(await newcomer).toEqual(someone('Di'));
  });
});

describe('Players', () => {
  test('Tom signs up as Thomas, stays one person and, with the first PIN, is offered an administrator', async () => {
    const [tom] = await meet('Tom');
    await finish('one', { name: 'Tom', id: tom.playerId }, 'Bo');
    openApp('/players/new');
    await press('Tom');
    await type('Name', 'Thomas');
    await press('pink', 'radio');
    await chooseSecret('PIN or password (optional)', '1234', '1243');
    await press('Sign up');
    await screen.findByText(/do not match/);
    await type('Type it again', '1234');
    await press('Sign up');

    await press('Set it up');
    await screen.findByText('There is no administrator yet');
    const [{ players }] = await finishedGames();
    expect(await standing({ id: players[0].playerId })).toMatchObject({
      name: 'Thomas',
      colour: 'pink',
      isSignedIn: true,
    });
    expect(await names()).toEqual(['Thomas']);
  });

  test('someone is added by name alone, and keeps their games and their animal under a new one', async () => {
    openApp('/players');
    await press('Add someone');
    await type('Name', 'Ann');
    await press('owl', 'radio');
    await press('Add');
    const edit = await screen.findByRole('link', { name: 'Edit Ann' });
    await finish('one', ...(await loadRoster()), 'Bo');
    go(edit.getAttribute('href').slice(1));
    await type('Name', 'Annie');
    await press('Save');
    await screen.findByRole('link', { name: 'Edit Annie' });
    expect(screen.queryByText(/^Sign(ed in| out)/)).toBeNull();
    expect(screen.queryByRole('link', { name: 'Edit Ann' })).toBeNull();
    const [{ players }] = await finishedGames();
    expect(await standing({ id: players[0].playerId })).toMatchObject({ name: 'Annie', animal: 'owl' });
  });

  test('renaming Kit to Lee offers to join them, displaces nobody, and can be undone', async () => {
    const [kit] = [await join('Kit'), await join('Lee')];
    openApp(`/players/${kit.id}`);
    await type('Name', 'Lee');
    await press('Save');
    await pressInDialog('Is Kit the same person as Lee?', 'Two people');
    await screen.findByText('Lee is here already.');
    expect(await names()).toEqual(['Kit', 'Lee']);
    await press('Save');
    await pressInDialog('Is Kit the same person as Lee?', 'Same person');
    await screen.findByText('They are one person now, Lee.');
    await screen.findByRole('heading', { name: 'Players' });
    expect(await names()).toEqual(['Lee']);
    go(`/players/${kit.id}`);
    await press('Undo: same person as Kit');
    await waitFor(async () => expect(await names()).toEqual(['Kit', 'Lee']));
  });

  test('joining two people warns if they are playing each other, and not otherwise', async () => {
    const [kit, lee] = await meet('Kit', 'Lee', 'Sam');
    await startSession(bowling, [kit, lee], lane('Kit Lee').saved.setup);
    openApp(`/players/${kit.playerId}`);
    for (const [other, isWarned] of [
      ['Lee', true],
      ['Sam', false],
    ]) {
      await press('Same person as…');
      await pressInDialog('Kit is the same person as…', other);
      const question = await screen.findByRole('dialog', { name: `Is Kit the same person as ${other}?` });
      expect(question.textContent.includes('in an unfinished game')).toBe(isWarned);
      await press('Two people');
    }
  });

  test('deleting someone first says that their sticker album goes too', async () => {
    const [{ playerId }] = await meet('Mia');
    openApp(`/players/${playerId}`);
    await press('Delete profile');
    expect((await screen.findByRole('dialog', { name: 'Delete Mia?' })).textContent).toContain('sticker album');
  });

  test('deleting someone who only typed a name needs the administrator’s password', async () => {
    const [{ playerId }] = await meet('Ann');
    await setUpAdministrator(PASSWORD);
    lock();
    openApp(`/players/${playerId}`);
    await press('Delete profile');
    await pressInDialog('Delete Ann?', 'Delete');
    const asking = await screen.findByRole('dialog', { name: 'Administrator only' });
    expect(asking.getAttribute('aria-description')).toBe('The administrator’s password is needed to delete a player.');
    await pressInDialog('Administrator only', 'Cancel');
    expect(await names()).toEqual(['Ann']);
  });

  test('a player with a PIN renames themselves, and only while signed in', async () => {
    const ann = await join('Ann', '1234');
    openApp(`/players/${ann.id}`);
    await type('Name', 'Anna');
    await press('Save');
    await press('Sign out Anna');
    await screen.findByRole('button', { name: 'Sign in Anna' });
    go(`/players/${ann.id}`);
    await screen.findByRole('heading', { name: 'Players' });
    expect(screen.queryByLabelText('Name')).toBeNull();
  });

  test('on plain HTTP signing in says why the PIN cannot be checked', async () => {
    await signOut((await join('Ann', '1234')).id);
    onPlainHttp();
    openApp('/players');
    await press('Sign in Ann');
    await screen.findByText(/only over HTTPS/);
    expect(screen.queryByLabelText('PIN or password')).toBeNull();
  });

  test('on plain HTTP the sign-up form says why it has no PIN', async () => {
    onPlainHttp();
    openApp('/players/new');
    await screen.findByText(/only over HTTPS/);
    expect(screen.queryByLabelText(/PIN/)).toBeNull();
  });
});

describe('the administrator', () => {
  async function lockedAdministrator() {
    const code = orThrow(await setUpAdministrator(PASSWORD));
    lock();
    return code;
  }

  test('is set up, shown a code, deletes someone who only typed a name, and is locked on leaving', async () => {
    await admitAll([{ name: 'Ann' }]);
    openApp('/admin');
    await chooseSecret('Choose a password', PASSWORD);
    await press('Set up');
    const code = await screen.findByText(/^\w{4}(-\w{4}){3}$/);
    expect(screen.getByRole('dialog').getAttribute('aria-description')).toBe(
      `${code.textContent}. Write it down and keep it away from this device. It sets a new password if you forget yours. It will not be shown again.`,
    );
    await press('I have written it down');
    await press('Delete Ann');
    await pressInDialog('Delete Ann?', 'Delete');
    await screen.findByText('Nobody is here yet.');
    go('/players');
    expect(await isLocked()).toBe(true);
  });

  test('is led by Enter to type the password again, and only then submits', async () => {
    openApp('/admin');
    await type('Choose a password', PASSWORD);
    const [first, again] = [screen.getByLabelText('Choose a password'), await screen.findByLabelText('Type it again')];
    const submitsFrom = (field) => fireEvent.keyDown(field, { key: 'Enter' });
    expect(submitsFrom(first)).toBe(false);
    expect(document.activeElement).toBe(again);
    expect(submitsFrom(again)).toBe(true);
    await type('Type it again', PASSWORD);
    expect(submitsFrom(first)).toBe(true);
  });

  test('gets back in with the recovery code', async () => {
    const code = await lockedAdministrator();
    openApp('/admin');
    await press('Forgot password?');
    await type('Recovery code', code);
    await chooseSecret('New password', 'a new password');
    await press('Set password');
    await press('I have written it down');
    expect(await screen.findByRole('button', { name: 'Add a player' })).toBeTruthy();
  });

  test('can be removed after a day, which the home screen announces and can cancel', async () => {
    await lockedAdministrator();
    openApp('/admin/recover');
    await press('Remove the administrator');
    await press('Remove in 24 hours');
    await screen.findByRole('heading', { name: 'Rainy Day' });
    await screen.findByText('The administrator will be removed on Saturday at 14:03.');
    await press('Cancel removal');
    await screen.findByText('The administrator stays.');
    pass(25 * HOUR);
    expect(await isLocked()).toBe(true);
  });

  test('is offered a backup and asked before the players are cleared', async () => {
    await join('Ann');
    await setUpAdministrator(PASSWORD);
    openApp('/admin');
    for (const [answer, left] of [
      ['Cancel', ['Ann']],
      ['Clear all players', []],
    ]) {
      await press('Clear all players');
      await pressInDialog('Back up first?', 'Go on without one');
      await pressInDialog('Clear all players?', answer);
      await waitFor(async () => expect(await names()).toEqual(left));
    }
  });

  test('unlocks another screen for as long as it is open', async () => {
    expect(await unlock('test')).toBe(true);
    await lockedAdministrator();
    replace('/some/screen');
    const cancelled = unlock('test');
    await press('Cancel');
    expect(await cancelled).toBe(false);
    const given = unlock('test');
    await type('Password', PASSWORD);
    await press('Unlock');
    expect(await given).toBe(true);
    go('/some/screen/inside');
    expect(await isLocked()).toBe(false);
    go('/some');
    expect(await isLocked()).toBe(true);
  });
});

test('Enter leads from one name to the next, and submits only from the last', async () => {
  render(<LineUpForm lineUp={{ id: 'pair', least: 2, most: 2 }} action="Start" onSubmit={vi.fn()} />);
  const [first, second] = await screen.findAllByRole('textbox');
  const wouldSubmit = (field) => fireEvent.keyDown(field, { key: 'Enter' });
  expect(wouldSubmit(first)).toBe(false);
  expect(document.activeElement).toBe(second);
  expect(wouldSubmit(second)).toBe(true);
});
