import { act, cleanup, fireEvent, screen, waitFor, within } from '@testing-library/preact';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { LESSONS } from '../../../../src/games/mines/learn/lessons.ts';
import { SIZES } from '../../../../src/games/mines/solo/core/puzzle.ts';
import { dailyPuzzle } from '../../../../src/games/mines/solo/dealer/daily.ts';
import { daily, solo } from '../../../../src/games/mines/solo/definition.ts';
import { handling } from '../../../../src/games/mines/solo/store/choices.ts';
import { signOut } from '../../../../src/players/sign-in.ts';
import { loadGame, saveGame } from '../../../../src/storage/games.ts';
import { loadRemembered, remember } from '../../../../src/storage/remembered.ts';
import { go, route } from '../../../../src/ui/route.ts';
import { join } from '../../../players/household.ts';
import { openApp, press, type } from '../../../support/app.tsx';
import { leaveDevice, restoreFile } from '../../../support/backups.ts';
import { someone } from '../../../support/people.ts';
import { alone, CORNER } from '../duel/games.ts';

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

const sees = (text) => screen.findByText(text);
const cell = (name) => screen.getByLabelText(new RegExp(`^${name}, `));
const tap = (...names) => names.map((name) => fireEvent.click(cell(name)));
const stored = async (kind = solo) => (await loadGame(kind, route.value.at(-1))).value;
const marked = (note) =>
  [...document.querySelectorAll(`[aria-description="${note}"]`)].map(
    (each) => each.getAttribute('aria-label').split(',')[0],
  );

async function show(setup = CORNER, script = '') {
  await saveGame(alone(setup, script), false);
  openApp('/mines/solo/play/game');
  await screen.findByRole('timer');
  await act(async () => {});
}

/** Taps every safe cell, all at once. */
function clear({ layout }) {
  for (const each of document.querySelectorAll('[role=gridcell].is-hidden')) {
    if (!layout.includes(Number(each.dataset.cell))) fireEvent.click(each);
  }
  return sees(/^Cleared in/);
}

describe('a new board', () => {
  test('is dealt round the first tap, at the size and grade that were chosen', async () => {
    openApp('/mines/solo');
    await press('Medium');
    await press('Tricky');
    await sees('16×16, two clues at once, and never a guess');
    tap('H8');
    await screen.findByLabelText('H8, 0 mines nearby');
    expect((await stored()).saved.setup).toMatchObject({ board: SIZES.medium, grade: 'tricky' });
    expect(screen.getAllByRole('grid')).toHaveLength(1);
  });

  test('is refused, with what to change, if it has too many mines or cannot be dealt', async () => {
    openApp('/mines/solo');
    await press('Custom');
    await type('Mines', '43');
    await press('Use this board');
    await sees('A board of 10×12 holds from 1 to 42 mines.');
    await type('Mines', '1');
    await press('Use this board');
    await sees('1 mine');
    await press('Fiendish');
    await sees(/many clues at once/);
    tap('A1');
    await sees(/Add mines, or choose gentler thinking/);
  });

  test('gives way to an unfinished one, which the menu offers too', async () => {
    await saveGame(alone(CORNER, '+B1'), false);
    openApp('/mines/solo');
    await screen.findByLabelText('B1, flagged');
    await press('More');
    await press('Pause the game');
    await press('Resume');
    await screen.findByLabelText('B1, flagged');
  });
});

test('a player with a PIN keeps nobody else from solo or the day’s puzzle', async () => {
  const ann = await join('Ann', '1111');
  openApp('/mines/solo');
  await screen.findByRole('button', { name: 'Ann' });
  tap('A1');
  await screen.findByRole('timer');
  go('/mines');
  await sees('Ways to play');
  await signOut(ann.id);

  await press('Solo');
  await press('Cancel');
  await sees('Tap any cell to start');
  await screen.findByRole('button', { name: 'Player 1' });
  go('/mines/daily');
  await press('Someone else');
  await type('Or a new name', 'Bo');
  await press('Done');
  await sees(/day · /);
  expect((await stored(daily)).state.players).toEqual([someone('Bo')]);
});

describe('flagging', () => {
  test('can leave a “?” after the flag, which is no flag and is saved', async () => {
    await remember(handling, { ...handling.usual, hasDoubts: true, tool: 'flag' });
    await show();
    await screen.findByRole('button', { name: 'Flag', pressed: true });
    tap('A1', 'A1');
    await waitFor(() => expect(cell('A1').textContent).toBe('?'));
    expect((await stored()).state).toMatchObject({ doubts: [0], minesLeft: 2 });
    tap('A1');
    await waitFor(() => expect(cell('A1').textContent).toBe(''));
  });

  test('as the tool is remembered, and then a hold digs', async () => {
    await show();
    await press('Flag');
    await waitFor(async () => expect((await loadRemembered(handling)).tool).toBe('flag'));
    fireEvent(
      cell('A1'),
      Object.assign(new Event('touchstart', { bubbles: true }), {
        changedTouches: [{ identifier: 1, target: cell('A1') }],
      }),
    );
    await waitFor(async () => expect((await stored()).saved.moves).toMatchObject([{ type: 'dig', cell: 0 }]));
  });
  test('is by right click, the F key or the switch, and a full clue digs round itself', async () => {
    await show();
    fireEvent.contextMenu(cell('B1'));
    fireEvent.keyDown(cell('A1'), { key: 'f' });
    await sees('0 mines left');
    await press('Flag');
    tap('A1', 'D1', 'C2');
    await screen.findByLabelText('C1, 2 mines nearby');
    expect((await stored()).saved.moves.map((move) => move.type).join(' ')).toBe('flag flag unflag flag dig');
  });

  test('is by a long press, while two thumbs that overlap both dig, and a drag does nothing', async () => {
    await show();
    const touch = (event, name, clientX = 0) =>
      fireEvent[event](cell(name), { changedTouches: [{ identifier: name, target: cell(name), clientX, clientY: 0 }] });
    touch('touchStart', 'B1');
    await screen.findByLabelText('B1, flagged');
    touch('touchEnd', 'B1');
    touch('touchStart', 'D1');
    touch('touchMove', 'D1', 40);
    touch('touchEnd', 'D1');
    for (const event of ['touchStart', 'touchEnd']) for (const name of ['A1', 'C1']) touch(event, name);
    await screen.findByLabelText('C1, 2 mines nearby');
    expect((await stored()).saved.moves.map((move) => `${move.type} ${move.cell}`)).toEqual([
      'flag 1',
      'dig 0',
      'dig 2',
    ]);
  });
});

describe('a hint', () => {
  test('lights the clues, then marks a safe cell and says why, and counts once', async () => {
    await show();
    await press('Hint');
    await sees(/Look at the lit clue/);
    expect(marked('lit clue')).not.toEqual([]);
    expect(marked('safe')).toEqual([]);
    await press('Show me');
    await sees(/, so \w\d is safe\./);
    tap(...marked('safe'));
    await waitFor(() => expect(marked('lit clue')).toEqual([]));
    expect((await stored()).state).toMatchObject({ hints: 1, slips: 0 });
  });

  test('points out a wrong flag first', async () => {
    await show(CORNER, '+C1');
    await press('Hint');
    await press('Show me');
    await sees(/The flag on C1 is wrong/);
  });

  test('gives way to a slip, which says what was certain and lets play go on', async () => {
    await show();
    await press('Hint');
    await sees(/Look at the lit clue/);
    tap('B1');
    await sees(/A mine!.*B1 is a mine.*You can go on/);
    expect(
      (await sees(/Lit: /)).textContent
        .split('Lit: ')[1]
        .match(/[A-Z]\d/g)
        .sort(),
    ).toEqual(marked('lit clue').sort());
    await clear(CORNER);
    await sees('Tricky, with 1 hint and 1 slip');
  });
});

test('the timer stops while the app is hidden, and its reading is saved', async () => {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  const hidden = vi.spyOn(document, 'hidden', 'get');
  const pass = (seconds, isHidden) => {
    now += 1000 * seconds;
    hidden.mockReturnValue(isHidden);
    fireEvent(document, new Event('visibilitychange'));
  };
  await show();
  pass(7, true);
  await waitFor(async () => expect((await stored()).saved.moves).toEqual([{ type: 'pause', ms: 7000 }]));
  pass(600, false);
  now += 2000;
  await clear(CORNER);
  await sees('Cleared in 0:09!');
});

test('a clean clear is a best time, in its ending and in Records', async () => {
  const setup = dailyPuzzle('2026-12-21');
  await show(setup, 'pause');
  await clear(setup);
  await sees('Your best on Small!');
  go('/records/mines');
  const table = await screen.findByRole('table', { name: /best times/ });
  expect(within(table).getByRole('row', { name: /Ann/ }).textContent).toMatch(/0:0\d/);
});

describe('the day’s puzzle', () => {
  const itIs = (time) => {
    vi.useFakeTimers({ toFake: ['Date'], now: new Date(time) });
    fireEvent(document, new Event('visibilitychange'));
  };

  test('opens straight on its board, is shared without it, and is ticked off on Home, even after a restore', async () => {
    const copy = vi.spyOn(navigator.clipboard, 'writeText').mockResolvedValue();
    itIs('2026-12-25T09:00');
    openApp('/mines/daily');
    await sees('Friday · Tricky');
    expect((await stored(daily)).saved.setup).toEqual({ ...dailyPuzzle('2026-12-25'), day: '2026-12-25' });
    await clear(dailyPuzzle('2026-12-25'));
    await press('Share');
    await sees(/Copied/);
    expect(copy.mock.lastCall[0]).toMatch(
      /^.*25 December 2026\nTricky, cleared in 0:\d\d with no hints or slips\n.*#\/mines\/daily\/2026-12-25$/,
    );
    cleanup();
    await restoreFile(await leaveDevice());
    openApp('/');
    await sees(/✓ Mine puzzle 0:/);
    await sees('1 day');
  });

  test('that runs past midnight is still its own day’s, and then leads on to the next', async () => {
    itIs('2026-12-25T23:59');
    openApp('/mines/daily');
    await screen.findByRole('heading', { name: 'Today’s puzzle' });
    await waitFor(() => {
      itIs('2026-12-26T00:05');
      screen.getByRole('heading', { name: '25 December' });
    });
    await sees('It is a new day. Finish this one, and it still keeps your streak.');
    expect(screen.queryByRole('button', { name: 'Today’s puzzle' })).toBeNull();
    await clear(dailyPuzzle('2026-12-25'));
    await press('Today’s puzzle');
    await sees('Saturday · Fiendish');
    await clear(dailyPuzzle('2026-12-26'));
    go('/');
    await sees('2 days');
  });

  test('of a past day is in the calendar, and one that is still to come is not', async () => {
    itIs('2027-01-05T09:00');
    openApp('/mines/daily/2027-01-06');
    await sees('January 2027');
    expect(screen.getAllByRole('link', { name: /^\d+/ })).toHaveLength(5);
    await press('Earlier month');
    await sees('December 2026');
    go(screen.getByRole('link', { name: '21' }).getAttribute('href').slice(1));
    await sees('Monday · Gentle');
  });
});

describe('Learn', () => {
  test('is five boards that are played, with help for a wrong tap', async () => {
    openApp('/mines/learn');
    await sees('What a 1 means');
    tap('D1');
    await sees(/^Not D1\./);
    tap('C2');
    await sees(/digging it would be a slip/);
    for (const { title, answers, moral, tool } of LESSONS) {
      await sees(title);
      if (tool === 'flag') await press('Flag');
      for (const name of answers.split(' ')) tap(name);
      await sees(moral);
      await press(/Next|Ready to play/);
    }
    await sees('Ways to play');
  });

  test('says the same mistake again, in a new element', async () => {
    openApp('/mines/learn');
    await sees('What a 1 means');
    tap('D1');
    const first = await sees(/^Not D1\./);
    tap('D1');
    await waitFor(async () => expect(await sees(/^Not D1\./)).not.toBe(first));
  });

  test('does not deny a mine that is not the one asked for', async () => {
    openApp('/mines/learn/4');
    await sees('The 1–2 pattern');
    tap('B1');
    await sees(/^B1 is a mine, but look again\./);
  });

  test('is offered beside the first game only, until its first move', async () => {
    await show();
    await screen.findByRole('link', { name: 'Learn' });
    tap('A1');
    await waitFor(() => expect(screen.queryByRole('link', { name: 'Learn' })).toBeNull());
    go('/mines/daily');
    await sees(/day · /);
    await press('More');
    await press('Play on');
    expect(screen.queryByRole('link', { name: 'Learn' })).toBeNull();
  });
});

test('a screen reader hears which clues a hint or a lesson has lit', async () => {
  await show();
  await press('Hint');
  expect((await sees(/^Lit: /)).textContent.match(/[A-Z]\d/g).sort()).toEqual(marked('lit clue').sort());
  cleanup();
  openApp('/mines/learn');
  expect((await sees(/^Lit: /)).textContent).toBe(`Lit: ${marked('lit clue')}.`);
});
