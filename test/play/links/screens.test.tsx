import { cleanup, fireEvent, screen, waitFor, within } from '@testing-library/preact';
import { expect, test, vi } from 'vitest';
import { addDays } from '../../../src/engine/calendar.ts';
import { startMatch } from '../../../src/engine/match.ts';
import { dayStamp } from '../../../src/engine/timestamps.ts';
import { compare } from '../../../src/games/mines/challenge/core/formats.ts';
import { boardChallenge, dailyPuzzleChallenge } from '../../../src/games/mines/challenge/ui/challenges.ts';
import { gameIdOf, rematchByLink } from '../../../src/games/mines/link/core/rules.ts';
import { loadSide, newMatch, saveWith } from '../../../src/games/mines/link/store/games.ts';
import { solo } from '../../../src/games/mines/solo/definition.ts';
import { questionsNamed, questionsWith } from '../../../src/games/zop/challenge/questions.ts';
import { roundChallenge } from '../../../src/games/zop/challenge/ui/challenges.ts';
import { addPack, renamePack } from '../../../src/games/zop/packs/store/pack-edits.ts';
import { listPacks } from '../../../src/games/zop/packs/store/packs.ts';
import { questionsOf } from '../../../src/games/zop/questions/bank.ts';
import { dealSolo } from '../../../src/games/zop/round/deal.ts';
import { finishedGames, unfinishedGames } from '../../../src/players/history.ts';
import { loadPeople } from '../../../src/players/people.ts';
import { saveGame } from '../../../src/storage/games.ts';
import { route } from '../../../src/ui/route.ts';
import { unnamedSeat } from '../../../src/words/seats.ts';
import { duelLink, playedBy, TOP_ROW } from '../../games/mines/link/duels.ts';
import { answering, askedIn, begin, questions } from '../../games/zop/play.ts';
import { openApp, press, type } from '../../support/app.tsx';
import { leaveDevice, restoreFile, stored } from '../../support/backups.ts';
import { meet } from '../../support/people.ts';
import { challengeLink, friend } from './links.ts';

/** The first cell opens all but A1, which is behind its three mines. */
const CORNER = { board: { columns: 5, rows: 5, mines: 3 }, grade: 'fiendish', layout: [1, 5, 6], first: 24 };

const sees = (text) => screen.findByText(text);
const tap = async (name) => fireEvent.click(await screen.findByLabelText(new RegExp(`^${name}, `)));

function show(path) {
  cleanup();
  openApp(path);
}
const open = (payload) => show(`/open/${payload}`);
const sheetsLink = async () => (await screen.findByRole('textbox', { name: 'Link' })).value.split('#/open/')[1];

test('an invitation’s tab is called by what it offers', async () => {
  open(challengeLink(boardChallenge, CORNER, [102, 0, 0], friend('Ann')));
  const { textContent } = await screen.findByRole('heading', { level: 2 });
  expect(document.title).toBe(`${textContent} · Rainy Day`);
});

async function beat(sender) {
  open(challengeLink(boardChallenge, CORNER, [102, 0, 0], sender));
  await press('Play');
  await tap('A1');
}

test('a challenge stores nothing until Play, ends side by side, and is unranked', async () => {
  const [bo] = await meet('Bo');
  const before = await stored();
  open(challengeLink(boardChallenge, CORNER, [102, 0, 0], friend('<b>Ann</b>')));
  await sees('<b>Ann</b> cleared this board in 1:42, with no hints or slips.');
  expect(await stored()).toEqual(before);
  await press('Play');
  await tap('A1');
  await sees('You beat <b>Ann</b>!');
  expect(screen.getByRole('list', { name: 'Results' }).textContent).toMatch(/^Bo 0:0\d.*Ann<\/b> 1:42/);
  expect(await finishedGames()).toMatchObject([{ players: [bo], outcome: { ranked: false } }]);

  await press('Send your result');
  open(await sheetsLink());
  await sees('You beat <b>Ann</b>!');
  await press('See the game');
  await screen.findByRole('grid');
  expect(await finishedGames()).toHaveLength(1);
});

test('further results make a table, outlast a backup, and count on the person’s page, where a namesake is told apart', async () => {
  const [bo] = await meet('Bo');
  await beat(friend('Ann'));
  await sees('You beat Ann!');
  open(challengeLink(boardChallenge, CORNER, [0, 1, 0], friend('Bo', 8)));
  await sees('You are 1st of 3');
  await press('Keep this result');
  await screen.findByRole('button', { name: 'Send your result' });
  expect(within(screen.getByRole('table', { name: 'Results' })).getAllByRole('row')).toHaveLength(3);

  cleanup();
  await restoreFile(await leaveDevice());
  show('/records');
  await press('Bo', 'link');
  const rows = within(await screen.findByRole('table', { name: 'Head to head' })).getAllByRole('row');
  expect(rows.slice(1).map(({ textContent }) => textContent)).toEqual(['Ann1100', 'Bo (by link)1100']);
  expect((await loadPeople()).players).toMatchObject([{ id: bo.playerId, name: 'Bo' }]);
});

test('a friend who sends a result, takes a name and sends it again counts once, whichever link comes first', async () => {
  await beat(friend('Ann'));
  await press('Send your result');
  const nameless = await sheetsLink();
  (await screen.findByRole('button', { name: 'Add your name' })).focus();
  await press('Add your name');
  await type('Name', 'Bo');
  await press('Save');
  await waitFor(async () => expect(await sheetsLink()).not.toBe(nameless));
  const named = await sheetsLink();
  await waitFor(() => expect(document.activeElement).toBe(screen.getByRole('button', { name: 'Copy' })));

  for (const links of [
    [nameless, named],
    [named, nameless],
  ]) {
    cleanup();
    await leaveDevice();
    await meet('Cy');
    open(links[0]);
    await press('Play');
    await tap('A1');
    await screen.findByRole('list', { name: 'Results' });
    open(links[1]);
    expect((await screen.findByRole('list', { name: 'Results' })).textContent).toContain('Bo');
    await press(links[1] === named ? 'Keep this result' : 'See the game');
    await screen.findByRole('button', { name: 'Send your result' });
    expect(screen.getByRole('list', { name: 'Results' }).textContent).not.toContain('Friend');
  }
});

test('a reply to a challenge from Player 1 opens on both results after a name is taken, and that person can still play', async () => {
  await saveGame(
    startMatch(solo, { id: 'sent', players: [{ ...unnamedSeat(0), seatId: 'seat' }], setup: CORNER, at: 1 }),
    false,
  );
  show('/mines/solo/play/sent');
  await tap('A1');
  await press('Challenge a friend');
  const own = await sheetsLink();
  await meet('Ann');
  open(own);
  await sees('Can you beat it?');

  const reply = challengeLink(boardChallenge, CORNER, [102, 0, 0], friend('Bo'));
  open(reply);
  await sees('You beat Bo!');
  await press('Keep this result');
  await screen.findByRole('button', { name: 'Send your result' });
  open(reply);
  await sees('You beat Bo!');
  await press('Play as Ann');
  await screen.findByRole('grid');
  expect(await unfinishedGames()).toMatchObject([{ players: [{ name: 'Ann' }] }]);
});

test('each press of Copy is announced afresh', async () => {
  vi.spyOn(navigator.clipboard, 'writeText').mockResolvedValue();
  await beat(friend('Ann'));
  await press('Send your result');
  await press('Copy');
  const first = await sees(/^Copied/);
  await press('Copy');
  await waitFor(() => expect(screen.getByText(/^Copied/)).not.toBe(first));
  expect(screen.getByText(/^Copied/).parentElement.getAttribute('role')).toBe('status');
});

test('fewer hints and slips beat a quicker time', () => {
  expect([compare([300, 0, 0], [5, 0, 1]), compare([9, 1, 0], [9, 0, 1]), compare([10, 0, 0], [9, 0, 0])]).toEqual([
    -1, 0, 1,
  ]);
});

test('a daily counts on its day, is still that board later, and waits if its day has not come', async () => {
  const today = dayStamp(Date.now());
  for (const day of [today, today, addDays(today, -3)]) {
    open(challengeLink(dailyPuzzleChallenge, day, [60, 0, 0]));
    await press('Play');
    await screen.findByRole('grid');
  }
  expect((await unfinishedGames()).map(({ daily }) => daily)).toEqual([
    { day: addDays(today, -3), wasBegunOnTheDay: false },
    { day: today, wasBegunOnTheDay: true },
  ]);
  open(challengeLink(dailyPuzzleChallenge, addDays(today, 1), [60, 0, 0]));
  await press('Play');
  await sees(/has not come yet/);
});

/** Gives the ids of the questions that someone on a new device is dealt by a link or a code. */
async function dealtBy(payload, invitation) {
  cleanup();
  await leaveDevice();
  open(payload);
  await sees(invitation);
  await press('Play');
  await waitFor(() => expect(route.value[1]).toBe('play'));
  return Object.values(await stored('game/'))[0].setup.questions.map(({ id }) => id);
}

test.each([
  ['+-++-+++++++', 'Ann got 8 of these 10 questions right.'],
  ['+--+---', 'Ann got 2 of these 10 questions right, and was out after question 7.'],
])('a round of %s is sent as ten questions, and its code names the same ten', async (marks, feat) => {
  const setup = dealSolo(await questionsOf(['novice', 'easy']), { level: 1 }, {}, Math.random).value;
  const round = answering(begin(setup, await meet('Ann')), marks);
  await saveGame(round, false);
  show('/zop/play/game');
  await press('Challenge a friend');
  const link = await sheetsLink();
  const { value: code } = await screen.findByRole('textbox', { name: 'Code' });

  const asked = askedIn(round).map(({ id }) => id);
  const ids = await dealtBy(link, feat);
  expect(ids).toHaveLength(10);
  expect(ids.slice(0, asked.length)).toEqual(asked.slice(0, 10));
  expect((await dealtBy(code.replaceAll(' ', ''), 'Ready to race?')).sort()).toEqual(ids.sort());
});

test('questions that came from a code end in a comparison, and offer that code again', async () => {
  const puzzle = await questionsNamed({ level: 2, seed: 5 });
  open(challengeLink(roundChallenge, puzzle, [10]));
  await press('Play');
  for (const [index, { answer }] of (await questionsWith(puzzle.ids)).entries()) {
    await screen.findByText(new RegExp(`question ${index + 1} of 10`));
    fireEvent.click(document.querySelectorAll('.zop-option')[answer]);
    await press(index < 9 ? 'Next question' : 'See the result');
  }
  await sees('A draw with Ann!');
  await press('Challenge a friend');
  await sees('Or read out this code');
  const { value: code } = screen.getByRole('textbox', { name: 'Code' });
  show('/open');
  await type('Code or link', code.toLowerCase());
  await press('Open');
  await sees('A draw with Ann!');
  show('/records');
  await sees('Player 1 got 10 of 10 in a challenge');
});

test('a link that will not open says why, beside a place to paste it again', async () => {
  open(challengeLink(boardChallenge, CORNER, [1, 0, 0]).slice(0, -1));
  await sees(/has been cut short/);
  await type('Code or link', 'K7MP 4QXD 29RH');
  await press('Open');
  await sees(/That code is not right/);
  open(challengeLink(boardChallenge, { ...CORNER, first: 1 }, [1, 0, 0]));
  await sees(/This link is damaged/);
});

test('a duel keeps to its own seat, and an old link, an own link and a rewritten one change nothing', async () => {
  await meet('Ann');
  const first = duelLink(playedBy(0, [0]));
  open(first);
  await sees('Ann (by link) challenges you to a duel');
  await press('Play');
  await sees('Your turn, Ann');
  expect(screen.queryByRole('button', { name: 'Hint' })).toBeNull();
  show('/');
  await sees('Your turn against Ann (by link)');
  await press(/Your turn against/, 'link');
  await press('Skip');
  await tap('B1');
  await screen.findByRole('button', { name: 'Send your move' });
  await tap('C1');
  await sees('It is Ann’s turn.');
  await press('Send your move');
  const own = await sheetsLink();

  const before = await stored('game/');
  for (const [link, verdict] of [
    [first, 'This is an old link'],
    [own, 'This is your own link'],
    [duelLink(playedBy(0, [5, 1, 2])), 'This link does not fit your game'],
  ]) {
    open(link);
    await sees(verdict);
    await press('See the game');
    await screen.findByRole('grid');
  }
  expect(await stored('game/')).toEqual(before);

  open(duelLink(playedBy(0, [0, 1, 2, 3, 4])));
  await sees(/moves of yours that were not made here/);
  open(duelLink(playedBy(0, [0, { type: 'resign', seat: 0 }])));
  await press('See how it ended');
  await sees('Ann wins!');
  show('/records');
  expect(within(await screen.findByRole('list', { name: 'People' })).getAllByRole('link')).toHaveLength(1);
});

test('a rematch tells a rival who was never sent the last move how the game ended', async () => {
  const [ann] = await meet('Ann');
  const mines = TOP_ROW.layout;
  await saveWith(newMatch(TOP_ROW, [ann, friend('Bo')]), playedBy(0, mines).saved.moves);
  show(`/mines/link/play/${gameIdOf(TOP_ROW, 0)}`);
  await press('Rematch');
  await sees('Waiting for Bo');
  await press('Send the rematch');
  const link = await sheetsLink();

  cleanup();
  await leaveDevice();
  const [bo] = await meet('Bo');
  await saveWith(newMatch(TOP_ROW, [friend('Ann'), bo]), playedBy(1, mines.slice(0, -1)).saved.moves);
  open(link);
  await press('See how the last game ended');
  await sees('Ann wins!');
  await press('Rematch');
  await sees('Your turn, Bo');
  expect([(await finishedGames()).length, (await unfinishedGames()).length]).toEqual([1, 1]);
});

test('someone who waits for the first move on a board of small cells is not told to aim', async () => {
  const sizes = ['clientWidth', 'clientHeight'].map((side) =>
    vi.spyOn(HTMLElement.prototype, side, 'get').mockReturnValue(200),
  );
  await saveWith(newMatch({ ...TOP_ROW, starter: 1 }, [{ name: 'Ann' }, friend('Bo')]));
  show(`/mines/link/play/${gameIdOf(TOP_ROW, 0)}`);
  await screen.findByRole('button', { name: 'Zoom' });
  expect(screen.getByText(/^Find the mines/).textContent).not.toContain('aim');
  for (const size of sizes) size.mockRestore();
});

test('a link that is tapped again before it is answered leads back to the turn', async () => {
  for (const headline of ['Ann challenges you to a duel', 'Your turn against Ann']) {
    open(duelLink(playedBy(0, [0])));
    await sees(headline);
    await press('Play');
    await screen.findByRole('grid');
  }
  expect(await unfinishedGames()).toHaveLength(1);
});

test.each([
  ['Ann has moved', 'Play', [0, 1, 2]],
  ['Ann has moved', 'See how it ended', TOP_ROW.layout],
  ['Ann resigned', 'See how it ended', [0, { type: 'resign', seat: 0 }]],
])('in a new browser, a later link says “%s” and offers “%s”', async (headline, label, moves) => {
  open(duelLink(playedBy(0, moves)));
  await sees(headline);
  await press(label);
  await waitFor(() => expect(route.value[2]).toBe('play'));
});

test('once a rematch is scrapped, both Rematch and the friend’s link lead to a new game', async () => {
  const [ann] = await meet('Ann');
  const first = playedBy(0, TOP_ROW.layout);
  await saveWith(newMatch(TOP_ROW, [ann, friend('Bo')]), first.saved.moves);
  const showEnding = () => show(`/mines/link/play/${gameIdOf(TOP_ROW, 0)}`);
  const seesNewGame = () => screen.findByRole('heading', { name: 'New game' });
  showEnding();
  await screen.findByRole('button', { name: 'Send your result' });
  await press('Rematch');
  await press('More');
  await press('Scrap the game');
  await waitFor(async () => expect(await unfinishedGames()).toEqual([]));

  showEnding();
  await press('Rematch');
  await seesNewGame();
  open(duelLink(playedBy(1, [0], rematchByLink(first.state)), friend('Bo')));
  await sees('You scrapped this game');
  await press('New game');
  await seesNewGame();
});

test('looking for a duel just as it is stored leaves it among the games that wait', async () => {
  await Promise.all([loadSide(TOP_ROW, 0), saveWith(newMatch(TOP_ROW, [{ name: 'Ann' }, friend('Bo')]))]);
  expect(await unfinishedGames()).toHaveLength(1);
});

test('a short pack goes as a link and is added once, and a long one is offered as a file', async () => {
  show(`/zop/packs/${(await addPack('Rivers', questions(12))).value}`);
  await press('Send');
  const link = await sheetsLink();
  await sees(/will open only on this computer/);
  cleanup();
  await leaveDevice();
  for (const _ of [1, 2]) {
    open(link);
    await press('Add this pack');
    await screen.findByRole('heading', { level: 1, name: 'Rivers' });
  }
  await renamePack((await listPacks())[0].id, 'From Ann');
  open(link);
  await press('Add this pack');
  await screen.findByRole('heading', { level: 1, name: 'From Ann' });
  expect(await listPacks()).toMatchObject([{ name: 'From Ann', count: 12 }]);

  show(`/zop/packs/${(await addPack('Long', (await questionsOf(['easy'])).slice(0, 80))).value}`);
  await press('Send');
  await sees('Send it as a file?');
});
