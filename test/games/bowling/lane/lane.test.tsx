import { cleanup, fireEvent, screen, waitFor } from '@testing-library/preact';
import { afterEach, expect, test, vi } from 'vitest';
import { startMatch } from '../../../../src/engine/match.ts';
import { bowling } from '../../../../src/games/bowling/lane/definition.ts';
import { finishedGames } from '../../../../src/players/history.ts';
import { press, type } from '../../../support/app.tsx';
import { stubShareSheet } from '../../../support/devices.ts';
import { emptySeats } from '../../../support/people.ts';
import { card, dialog, frame, fromMenu, openLane, pressIn, store, typeKeys } from '../screens.tsx';
import { after, lane, NINETY } from '../support.ts';

vi.mock('../../../../src/players/history.ts', { spy: true });

const upNow = (name) => screen.findByText(new RegExp(`${name}, frame \\d+\\. Ball`));

afterEach(() => vi.unstubAllGlobals());

test('one tap is one ball, impossible counts are disabled, and the turn passes by itself', async () => {
  await openLane(lane('Ann Bo'));
  await press('7');
  await frame('Frame 1: 7');
  expect(screen.getByRole('button', { name: '3' }).getAttribute('aria-disabled')).toBe('false');
  expect(screen.getByRole('button', { name: '4' }).getAttribute('aria-disabled')).toBe('true');
  await press('/ Spare');
  await screen.findByText('Ann clears the pins');
  expect(screen.getByRole('status').textContent).toBe(
    'Ann: 7, spare. Total 10. Bo, frame 1. Ball 1 · 10 pins standing.',
  );
  await press('Undo');
  await frame('Frame 1: 7');
});

test('a turkey holds on its bowler and names them, until the next ball or a moment has passed', async () => {
  await openLane(after(lane('Ann Bo'), 'X 9- X 9-'));
  await press('X Strike');
  await screen.findByText('Three in a row for Ann');
  await card('Ann');
  screen.getByRole('button', { name: /^Bo up next/ });
  await press('Miss');
  await frame('Frame 3: miss');
  expect(screen.queryByText('Turkey!')).toBeNull();
  await press('/ Spare');
  await screen.findByText('Spare!');
  await card('Ann');
  expect(screen.queryByText('Spare!')).toBeNull();
});

test('tapping Player 1 names them', async () => {
  await openLane(startMatch(bowling, { id: 'game', players: emptySeats(1), setup: {}, at: 0 }));
  await press('Player 1');
  await type('Name', 'Ann');
  await press('Save');
  await upNow('Ann');
});

test('taps and keys that outrun the screen all count, each against its own rack', async () => {
  await openLane(after(lane('Ann'), '9'));
  for (const name of ['/ Spare', '8', '/ Spare']) fireEvent.click(screen.getByRole('button', { name }));
  typeKeys([...'x7-f/3', 'Backspace', '4']);
  await frame('Frame 5: foul, spare, total 76');
  await frame('Frame 6: 4');
});

test('the pin deck records what is left, circles a split, and can give way to the keys mid-frame', async () => {
  await openLane(lane('Ann'));
  for (const name of ['Pin deck', 'Pin 7', 'Pin 10', 'Enter 8']) await press(name);
  expect((await frame('Frame 1: 8 split')).querySelector('.bowling-split').textContent).toBe('8');
  expect(screen.getByRole('button', { name: 'Pin 4' }).getAttribute('aria-disabled')).toBe('true');
  for (const name of ['Number keys', '1']) await press(name);
  await frame('Frame 1: 8 split, 1, total 9');
});

test('pins tapped for a ball that is then typed are not kept for the next', async () => {
  await openLane(lane('Ann'));
  for (const name of ['Pin deck', 'Pin 7']) await press(name);
  typeKeys(['x']);
  await frame('Frame 1: strike');
  expect(screen.getByRole('button', { name: 'Pin 7' }).getAttribute('aria-pressed')).toBe('false');
});

test('a phone shows one card and lets you look at another; a wide screen shows them all', async () => {
  await openLane(after(lane('Ann Bo Cy'), '9-'));
  expect(screen.getAllByRole('toolbar')).toHaveLength(1);
  await press(/^Ann 9/);
  (await card('Ann')).getByRole('button', { name: 'Frame 1: 9, miss, total 9' });
  cleanup();
  await openLane(lane('Ann Bo Cy', {}, { id: 'wide' }), 1280);
  expect(screen.getAllByRole('toolbar')).toHaveLength(3);
});

test('a corrected frame keeps the later ones, and the totals follow', async () => {
  await openLane(after(lane('Ann'), '72 81'));
  await press(/^Frame 1/);
  await pressIn('Correct Ann’s frame 1', '7');
  await pressIn('Correct Ann’s frame 1', 'Save');
  await screen.findByText('Frame 1: a ball is missing.');
  typeKeys('/');
  await pressIn('Correct Ann’s frame 1', 'Save');
  await frame('Frame 2: 8, 1, total 27');
  await screen.findByText('Ann: 7, spare. Total 27.');
});

test('a finished game is locked until it is unlocked, and its record follows the correction', async () => {
  await openLane(after(lane('Ann'), NINETY));
  typeKeys(['Backspace']);
  await press(/^Frame 1:/);
  await screen.findByText(/Unlock it to correct it/);
  await press('Unlock');
  await screen.findByText(/^Unlocked/);
  await press(/^Frame 1:/);
  await pressIn(/frame 1/, 'X Strike');
  await pressIn(/frame 1/, 'Save');
  await screen.findByRole('heading', { name: 'Ann bowled 100' });
  expect((await finishedGames('bowling')).map(({ outcome }) => outcome.seats[0].score)).toEqual([100]);
});

test('the history is read only once the game is over, to mark a personal best', async () => {
  await store(after(lane('Ann', {}, { id: 'before' }), NINETY));
  finishedGames.mockClear();
  await openLane(after(lane('Ann'), '9/'.repeat(9)));
  typeKeys('xx');
  await frame('Frame 10: strike, strike');
  expect(finishedGames).not.toHaveBeenCalled();
  typeKeys('x');
  await screen.findByText('★ Personal best · Turkey · Clean game');
});

test('the line-up can change in play: skip, a late bowler, a new order, dropping out and ending early', async () => {
  await openLane(lane('Ann Bo', { handicap: { base: 200, percent: 100, averages: [null, null] } }));
  await fromMenu('Skip this turn');
  await upNow('Bo');
  await fromMenu('Add a bowler');
  await type('Name', 'Cy');
  await press('Add');
  await pressIn('Cy’s handicap', 'Cancel');
  await fromMenu('Add a bowler');
  await pressIn('Add a bowler', 'Cy');
  await type('Average', '150');
  await pressIn('Cy’s handicap', 'Save');
  await fromMenu('Move Cy up');
  await screen.findByText('Handicap +50 = 50');
  await press('Drop out: Cy');
  await upNow('Bo');
  await press('End early');
  await press('End the game');
  await screen.findByText('Unfinished cards are kept out of the averages.');
});

test('the next game keeps the line-up and adds up the series, scratch and with handicap', async () => {
  await openLane(
    after(lane('Ann', { handicap: { base: 200, percent: 50, averages: [180] } }, { at: Date.now() }), NINETY),
  );
  await press('Next game');
  await screen.findByText('Game 2');
  typeKeys('8-'.repeat(10));
  await screen.findByRole('row', { name: 'Ann 90 80 170 190' });
});

test.each([
  ['finished', NINETY, /game 2/],
  ['unfinished', 'X', 'Game 2'],
])('Next game opens the %s game that already follows, and starts no second one', async (_, marks, note) => {
  const first = after(lane('Ann'), NINETY);
  const second = after(lane('Ann', { earlier: [first.saved.id] }), marks);
  await store({ ...second, saved: { ...second.saved, id: 'second' } });
  await openLane(first);
  await press('Next game');
  await screen.findByText(note);
  expect(location.hash).toBe('#/bowling/play/second');
});

test('a mistyped average is corrected afterwards, in the whole series', async () => {
  const terms = { day: '2020-03-01', handicap: { base: 200, percent: 100 }, averages: [15] };
  await store(after(lane('Ann', terms, { id: 'first' }), NINETY));
  await openLane(after(lane('Ann', { ...terms, earlier: ['first'] }), NINETY));
  await fromMenu('Correct the details');
  await type('Ann’s average', '150');
  await type('Date', '2020-03-02');
  await press('Change Ann');
  await type(/name/i, 'Bo');
  await press('Choose');
  await screen.findByRole('button', { name: 'Change Bo' });
  await pressIn('Correct the details', 'Save');
  await screen.findByRole('row', { name: 'Bo 90 90 180 280' });
  expect((await finishedGames('bowling')).map(({ day }) => day)).toEqual(['2020-03-02', '2020-03-02']);
});

test('a card is shared as text', async () => {
  const share = vi.fn(async () => {});
  stubShareSheet(share);
  await openLane(after(lane('Ann'), NINETY));
  await press('Share');
  await pressIn('Share', 'As text');
  expect(share.mock.calls[0][0].text).toMatch(/Ann: 90\n9- 9- /);
});

test('a game can be deleted', async () => {
  await openLane(after(lane('Ann'), NINETY));
  await fromMenu('Delete game');
  fireEvent.click((await dialog(/Delete/)).getByRole('button', { name: 'Delete' }));
  await screen.findByRole('button', { name: 'A game' });
  expect(await finishedGames('bowling')).toEqual([]);
});

test('the screen is kept awake until the game ends', async () => {
  const release = vi.fn();
  const request = vi.fn(async () => ({ release }));
  vi.stubGlobal('navigator', { wakeLock: { request } });
  await openLane(after(lane('Ann'), 'X'.repeat(11)));
  await waitFor(() => expect(request).toHaveBeenCalledWith('screen'));
  expect(release).not.toHaveBeenCalled();
  typeKeys('x');
  await waitFor(() => expect(release).toHaveBeenCalled());
});

test('a crowd is one button, which asks whose card to show', async () => {
  await openLane(lane('Ann Bo Cy Di Ed'));
  await press(/^Bo up next .*Ed/);
  await pressIn('Whose card?', /^Di/);
  await card('Di');
});
