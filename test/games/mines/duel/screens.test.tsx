import { cleanup, fireEvent, screen, waitFor, within } from '@testing-library/preact';
import { options } from 'preact';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { advance } from '../../../../src/engine/match.ts';
import { PRESETS } from '../../../../src/games/mines/duel/core/boards.ts';
import { mines } from '../../../../src/games/mines/duel/definition.ts';
import { loadGame, saveGame } from '../../../../src/storage/games.ts';
import { go, route } from '../../../../src/ui/route.ts';
import { openApp, press, type } from '../../../support/app.tsx';
import { meet } from '../../../support/people.ts';
import { CLASSIC, game, POCKET, SOLO, setupOf } from './games.ts';

afterEach(() => vi.restoreAllMocks());

async function show(match, page = 'play') {
  await saveGame(match, false);
  openApp(`/mines/${page}/game`);
  await screen.findByRole('heading', { level: 1 });
}

const sees = (text) => screen.findByText(text);
const cell = (name) => screen.getByLabelText(new RegExp(`^${name}, `));
const stored = async () => (await loadGame(mines, 'game')).value;

const tap = (name) => fireEvent.click(cell(name));

async function enter(text) {
  await type('Cell', text);
  fireEvent.submit(screen.getByLabelText('Cell').form);
}

function giveTheBoard(pixels) {
  vi.spyOn(HTMLElement.prototype, 'clientWidth', 'get').mockReturnValue(pixels);
  vi.spyOn(HTMLElement.prototype, 'clientHeight', 'get').mockReturnValue(pixels);
}

describe('starting', () => {
  test('Start goes straight to a Classic board on a first visit, and becomes Resume', async () => {
    openApp('/mines');
    await press('Start');
    await sees('Your turn, Player 1');
    expect(screen.getAllByLabelText(/, hidden$/)).toHaveLength(42);
    await press('More');
    await press('Pause the game');
    await press('Resume');
    await sees('Classic · 9 mines');
  });

  test('Start later uses the board, the opponent and the name that were last chosen', async () => {
    openApp('/mines/new');
    await press(/Pocket/, 'radio');
    await press('The computer', 'radio');
    await press('Hard', 'radio');
    await type('Your name', 'Ann');
    await press('Start');
    await press('More');
    await press('Resign');
    await press('Scrap the game');
    await press('Start');
    await sees('Your turn, Ann');
    await sees('Computer (Hard)');
    await sees('Pocket · first to 11');
  });

  test('an impossible custom board is refused with its reason, and a possible one is unranked', async () => {
    openApp('/mines/new');
    await press(/Custom/, 'radio');
    await type(/^Mines/, '144');
    await press('Start');
    await waitFor(() => expect(document.activeElement.textContent).toMatch('12×12 holds from 1 to 143 mines'));
    await type(/^Mines/, '5');
    await press('Start');
    await sees('Custom · first to 3');
    await sees('Unranked');
  });

  test('a head start is scored at once, and is unranked', async () => {
    openApp('/mines/new/friend');
    fireEvent.change(await screen.findByLabelText('Head start'), { target: { value: '1' } });
    fireEvent.change(await screen.findByLabelText(/^How many/), { target: { value: '3' } });
    await press('Start');
    await sees('Player 1 0, Player 2 3.');
    await sees('Unranked');
  });

  test('tapping “Player 1” names them', async () => {
    openApp('/mines');
    await press('Start');
    await press('Player 1');
    await type('Name', 'Ann');
    await press('Save');
    await sees('Your turn, Ann');
  });

  test('starting over a ranked game that is under way means resigning it', async () => {
    await meet('Ann');
    await saveGame(game(CLASSIC, 'A3 B3 C3 C2 D2 E2', SOLO), false);
    openApp('/mines/new');
    await press('The computer', 'radio');
    await screen.findByRole('button', { name: 'Ann', pressed: true });
    await press('Start');
    await sees(/Leaving it now is resigning/);
    expect(screen.queryByRole('button', { name: /scrap/i })).toBeNull();
    await press('Resign');
    await sees('Your turn, Ann');
    expect((await stored()).outcome).toMatchObject({ ranked: true, seats: [{ verdict: 'lost' }, { verdict: 'won' }] });
  });
});

describe('picking', () => {
  test('a tap plays, and each player’s last move stays marked', async () => {
    await show(game(CLASSIC, 'A3'));
    tap('A1');
    await screen.findByLabelText('A1, mine found by Bo');
    expect(cell('A3').getAttribute('aria-label')).toBe('A3, 2 mines nearby');
    expect(['A1', 'A3'].map((name) => cell(name).getAttribute('aria-description'))).toEqual(['last move', 'last move']);
  });

  test('quick taps on different cells all count', async () => {
    await show(game(CLASSIC));
    tap('A1');
    await sees('Your turn, Bo');
    tap('B1');
    await sees(/Bo found a mine at B1/);
    expect((await stored()).saved.moves).toHaveLength(2);
  });

  test('a used or impossible cell gets a message and costs no turn, and an empty entry pauses', async () => {
    await show(game(CLASSIC, 'A3'));
    await enter('a3');
    const refusal = await sees('A3 is already open. Pick another cell.');
    // A screen reader says the same words again only from a new element.
    tap('A3');
    await waitFor(() => expect(refusal.isConnected).toBe(false));
    await sees('A3 is already open. Pick another cell.');
    await enter('z9');
    await sees(/Z9 is off the board/);
    await press('Pick');
    await sees('Tap a cell, or type one such as C4.');
    await sees('Your turn, Bo');
    await enter(' ');
    await screen.findByRole('button', { name: 'Resume' });
  });

  test('the board has one tab stop, which the arrow keys move and Enter picks', async () => {
    await show(game(CLASSIC));
    cell('A1').focus();
    for (const key of ['ArrowUp', 'End', 'ArrowRight', 'ArrowDown', 'ArrowLeft', 'Enter']) {
      fireEvent.keyDown(document.activeElement, { key });
    }
    await sees(/Ann missed at F2/);
    expect([...screen.getByRole('grid').querySelectorAll('[tabindex="0"]')]).toEqual([cell('F2')]);
  });

  test('on small cells a tap only aims, until the board is zoomed', async () => {
    giveTheBoard(200);
    await show(game(POCKET));
    tap('C1');
    tap('B1');
    await press('Pick B1');
    await sees(/Ann found a mine at B1\. 20 mines left/);
    await press('Zoom');
    tap('C1');
    await sees(/Ann found a mine at C1/);
  });

  test('a hint takes the aim with it', async () => {
    giveTheBoard(200);
    await show(game(POCKET, 'I9'));
    tap('I1');
    await press('Hint');
    await press('Allow the hint');
    const [name] = (await sees(/is a mine|are mines/)).textContent.match(/\w\d(?= is a mine)/);
    await screen.findByRole('button', { name: `Pick ${name}` });
    expect([...document.querySelectorAll('.is-aimed')]).toEqual([cell(name)]);
  });

  test('on a touch screen with large cells, typing is under More', async () => {
    vi.spyOn(window, 'matchMedia').mockImplementation((query) =>
      Object.assign(new EventTarget(), { matches: query.includes('coarse') }),
    );
    await show(game(CLASSIC));
    expect(screen.queryByRole('button', { name: 'Pick' })).toBeNull();
    await press('More');
    await press('Type a cell');
    await enter('a1');
    await sees(/Ann found a mine at A1/);
  });

  test('two layouts that have not been told apart give the same page', async () => {
    const pages = [];
    for (const [id, setup] of [CLASSIC, setupOf(PRESETS.classic, 'A1 A6 B6 C6 D6 E6 F6 G6 G5')].entries()) {
      const match = game(setup, 'A1');
      await saveGame({ ...match, saved: { ...match.saved, id: `game-${id}` } }, false);
      openApp(`/mines/play/game-${id}`);
      pages.push((await screen.findByRole('grid')).closest('main').innerHTML);
      cleanup();
    }
    expect(pages[0]).toBe(pages[1]);
  });

  test('a pick on the largest board draws only its own row again', async () => {
    await show(game(setupOf({ ...PRESETS.flags, columns: 30 }, 'A1 B8 C8 D8 E8')));
    const drawn = [];
    const { vnode } = options;
    options.vnode = (node) => {
      if (node.props.role === 'gridcell') drawn.push(node.props['data-cell']);
      vnode?.(node);
    };
    tap('B8');
    await sees(/Ann found a mine at B8/).finally(() => Object.assign(options, { vnode }));
    expect(new Set(drawn.map((at) => Math.floor(at / 30)))).toEqual(new Set([7]));
  });
});

describe('a bomb', () => {
  test('shows its area before it is confirmed, and is marked as a bomb afterwards', async () => {
    await show(game(POCKET, 'I1 I3'));
    await press('Bomb');
    tap('A1');
    const area = [...document.querySelectorAll('.in-blast')].map((each) => each.getAttribute('aria-label').slice(0, 2));
    expect(area.join(' ')).toBe('A1 B1 C1 A2 B2 C2 A3 B3 C3');
    await press('Bomb A1');
    await sees(/Bo bombed A1 and found 9 mines/);
    expect(cell('A1').getAttribute('aria-description')).toBe('bombed');
    expect(screen.getByRole('button', { name: 'Bomb' }).getAttribute('aria-pressed')).toBe('false');
  });

  test('says why it cannot be used', async () => {
    await show(game(POCKET));
    await press('Bomb');
    await sees('You can use your bomb only when you are behind.');
  });
});

describe('between two people', () => {
  test('a hint needs the rival’s consent, shows the odds, and makes the game unranked', async () => {
    await show(game(CLASSIC));
    await press('Hint');
    await screen.findByRole('dialog', { name: 'Bo, may Ann have a hint?' });
    await press('No hint');
    expect((await stored()).saved.moves).toEqual([]);
    await press('Hint');
    await press('Allow the hint');
    await screen.findByLabelText('C4, hidden, 21% chance of a mine');
    await sees('Unranked');
    tap('A1');
    await screen.findByLabelText('C4, hidden');
  });

  test('a take-back needs the rival’s consent', async () => {
    await show(game(CLASSIC, 'A1'));
    await press('More');
    await press('Take back a move');
    await screen.findByRole('dialog', { name: 'Bo, may Ann take back A1?' });
    await press('Allow it');
    await screen.findByLabelText('A1, hidden');
    await sees('Unranked');
  });

  test('on a custom board, a take-back has no word of rankings', async () => {
    await show(game(setupOf(PRESETS.classic, 'A1 B1 C1'), 'A1'));
    await press('More');
    await press('Take back a move');
    expect((await screen.findByRole('dialog', { name: /take back A1/ })).textContent).not.toMatch(/rank/i);
  });

  test('a decided game can be finished now, and its ending shows the rating and the mines that were left', async () => {
    const decided = game(CLASSIC, 'A1 A3 B1 B3 C1 C3 D1 C2 E1');
    for (const id of ['a', 'b', 'c', 'd'])
      await saveGame(advance({ ...decided, saved: { ...decided.saved, id } }, { type: 'finish' }, 1e6).value, false);
    await show(decided);
    await press('Finish now');
    await sees('Ann wins!');
    await screen.findByRole('img', { name: 'up 11' });
    expect(screen.getAllByLabelText(/mine, not found$/)).toHaveLength(4);
  });

  test('resigning names the winner, and the rematch keeps the series and swaps the starter', async () => {
    await show(game(CLASSIC, 'A1'));
    await press('More');
    await press('Resign');
    await press('Ann resigns');
    await sees('Bo wins!');
    await press('Rematch');
    await sees('Series 0–1');
    await sees('Your turn, Bo');
  });
});

describe('the computer', () => {
  test('takes up its turn when the game is opened, and nobody can play it for it', async () => {
    await show(game(CLASSIC, 'A3', SOLO));
    await enter('a1');
    await sees('It is Computer (Easy)’s turn.');
    await sees('Your turn, Ann');
    expect((await stored()).saved.moves.map(({ seat }) => seat)).toEqual([0, 1]);
  });

  test('says so if it cannot move at all, and leaves a way on', async () => {
    await show(game(CLASSIC, 'A3', [SOLO[0], { name: 'Computer', computer: 'unheard-of' }]));
    await sees(/The computer could not choose a move/);
    await screen.findByRole('button', { name: 'Try again' });
    await press('More');
    await press('Take back a move');
    await press('Take it back');
    await sees('Your turn, Ann');
  });
});

describe('the review', () => {
  test('opens at the turning point, and steps through the game with its odds, turning points, chart and luck', async () => {
    await show(game(setupOf(PRESETS.classic, 'A1 C1 E1 G1'), 'G6 B1 A1 C1 E1 G1'));
    await press('Review');
    await sees('Move 2 of 6');
    await screen.findByLabelText('A1, hidden, 100% chance of a mine');
    await press('Previous move');
    await screen.findByLabelText('G6, hidden, 10% chance of a mine');
    await press('Next move');
    await press(/This miss opened four mines/);
    await sees('Move 1 of 6');
    await screen.findByRole('img', { name: /The score, move by move/ });
    const expected = within(screen.getByRole('row', { name: /Mines expected/ })).getAllByRole('cell');
    expect(expected.map(({ textContent }) => textContent)).toEqual(['2.1', '2.0']);
    await press('Back');
    await waitFor(() => expect(route.value[1]).toBe('play'));
  });

  test('is offered from the ending’s lesson, to try again for a mine that was missed', async () => {
    await show(game(setupOf(PRESETS.classic, 'A1 C1 E1 G1'), 'G6 B1 A1 C1 E1 G1'));
    await sees('Bo passed over a certain mine on move 2.');
    go(screen.getByRole('link', { name: 'Try it' }).getAttribute('href').slice(1));
    await sees(/Can you find it/);
    tap('B1');
    await sees(/B1 cannot be a mine/);
    tap('A1');
    await sees(/^Yes!/);
    await press('Next move');
    await sees(/Ann found a mine at A1\. It was a certain mine\..*A1 is a mine/);
  });

  test('marks a better cell than a miss that had poor odds', async () => {
    await show(game(CLASSIC, 'A3 G6 resign'), 'review');
    fireEvent.input(await screen.findByRole('slider'), { target: { value: '1' } });
    const [name] = (await sees(/Better: /)).textContent.match(/(?<=Better: )\w\d/);
    expect(cell(name).getAttribute('aria-description')).toBe('a better move');
  });

  test('is not a way to a free hint', async () => {
    await show(game(CLASSIC, 'A3'), 'review');
    await sees('A game can be reviewed once it is over.');
  });
});

test('a letter typed on the board goes to the field, and a screen reader hears what a miss uncovered', async () => {
  await show(game(setupOf(PRESETS.classic, 'A1 C1 E1 G1'), ''));
  fireEvent.keyDown(cell('A1'), { key: 'g' });
  expect(document.activeElement).toBe(screen.getByLabelText('Cell'));
  await enter('g6');
  await sees('G6, 0 mines nearby. 35 cells opened.');
  await enter('z9');
  await sees(/off the board/);
  expect(screen.queryByText(/35 cells opened/)).toBeNull();
});
