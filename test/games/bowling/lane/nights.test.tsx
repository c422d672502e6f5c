import { cleanup, fireEvent, screen, waitFor, within } from '@testing-library/preact';
import { expect, test } from 'vitest';
import { oldSetup } from '../../../../src/games/bowling/lane/core/series.ts';
import { loadPast } from '../../../../src/games/bowling/store/past.ts';
import { finishedGames } from '../../../../src/players/history.ts';
import { openApp, press, type } from '../../../support/app.tsx';
import { someone } from '../../../support/people.ts';
import { card, frame, fromMenu, openLane, pressIn, store, typeKeys } from '../screens.tsx';
import { after, lane, league, team } from '../support.ts';

async function addBowler(name) {
  await press('Add a bowler');
  await screen.findByRole('dialog');
  await type(/name$/i, name);
  await press('Add');
  await screen.findByRole('button', { name: `Remove ${name}` });
}

test('a team bowls against totals with a blind, is named at the end, and is remembered', async () => {
  openApp('/bowling/teams');
  await type('Your team', 'Owls');
  await type('The other team', 'Cats');
  for (const name of ['Ann', 'Al']) await addBowler(name);
  await press('Al is absent');
  await type('Games in a series', '1');
  await press('Start');
  await screen.findByText('Al needs an average, for a blind score.');
  await type('Al’s average', '150');
  await press('Start');
  await screen.findByText('Al is absent: blind 140');
  typeKeys('9-'.repeat(10));
  await press('Their total');
  await type('Their scratch total', '200');
  await press('Save');
  await screen.findByRole('heading', { name: 'Owls win!' });
  screen.getByText('230–200 · Owls win the night 4–0 on points');
  expect((await finishedGames('bowling'))[0].players).toEqual([someone('Ann')]);

  cleanup();
  openApp('/bowling/teams');
  await press('Remove Al');
  await press('Remove Ann');
  await type('Your team', 'owls');
  expect((await screen.findByRole('button', { name: 'Al is absent' })).getAttribute('aria-pressed')).toBe('false');
});

test('two teams have running totals, and bowl at their own pace', async () => {
  const terms = { handicap: { base: 200, percent: 100 }, averages: [200, 195] };
  await openLane(after(lane('Ann Cy', { ...league([team('Owls', [0]), team('Cats', [1])]), ...terms }), '9-'), 1280);
  screen.getByText('Owls lead by 4 · Scratch 9–0');
  await press('Frame 2: bowl it now');
  typeKeys('7');
  await (await card('Ann')).findByRole('button', { name: 'Frame 2: 7' });
  await fromMenu('Add a bowler');
  await type('Name', 'Di');
  await press('Add');
  await pressIn('Which team?', 'Cats');
  await type('Average', '180');
  await press('Save');
  await screen.findByText('Cats lead by 9 · Scratch 16–0');
});

test('a party says when it is full', async () => {
  openApp('/bowling/party');
  for (let more = 0; more < 10; more++) await press('Add a bowler');
  await screen.findByText(/^Twelve is the most/);
  expect(screen.queryByRole('button', { name: 'Add a bowler' })).toBeNull();
});

test('a party has no fouls, and ends with a podium and an award for every child, but no last place', async () => {
  await openLane(lane('Ann Bo Cy Di', { party: { frames: 3 } }));
  expect(screen.queryByRole('button', { name: 'Foul' })).toBeNull();
  typeKeys('f9');
  await frame('Frame 1: 9');
  typeKeys(`-5-3---${'9-5-3---'.repeat(2)}`);
  expect(within(await screen.findByRole('list', { name: 'Podium' })).getAllByRole('listitem')).toHaveLength(3);
  const awards = within(screen.getByRole('list', { name: 'Awards' })).getAllByRole('listitem');
  expect(awards.map(({ textContent }) => textContent).slice(3)).toEqual(['Di Never gave up']);
  expect(screen.queryByText(/4th|average/i)).toBeNull();
});

const OWLS_AND_CATS = league([team('Owls', [0]), team('Cats', [1])]);

test('between the games of a team night, Start on the menu bowls the next', async () => {
  await store(after(lane('Ann Cy', OWLS_AND_CATS, { at: Date.now() }), '9- 1-'.repeat(10)));
  openApp('/bowling');
  await screen.findByText('Owls against Cats');
  screen.getByText('Game 2 of 3');
  await press('Start');
  await screen.findByRole('heading', { name: 'Frame 1' });
  screen.getByText('Game 2');
});

test('a night from last week is not carried on', async () => {
  await store(after(lane('Ann Cy', OWLS_AND_CATS, { at: Date.now() - 7 * 86_400_000 }), '9- 1-'.repeat(10)));
  openApp('/bowling');
  await screen.findByText(/^Ten frames/);
});

test('an average that is corrected in game 1 is corrected in game 2', async () => {
  const terms = { ...OWLS_AND_CATS, handicap: { base: 200, percent: 100 }, averages: [15, 150] };
  await store(after(lane('Ann Cy', { ...terms, earlier: ['game'] }, { id: 'second' }), '9- 1-'.repeat(10)));
  await openLane(after(lane('Ann Cy', terms), '9- 1-'.repeat(10)));
  await fromMenu('Correct the details');
  await screen.findByText('The whole series');
  await type('Ann’s average', '150');
  await press('Save');
  const handicaps = async () => (await finishedGames('bowling')).map(({ outcome }) => outcome.facts.cards[0].handicap);
  await waitFor(async () => expect(await handicaps()).toEqual([50, 50]));
});

test('a party shares its cards, and no ranking of the night', async () => {
  const party = { party: { frames: 3 } };
  await store(after(lane('Ann Bo', party, { id: 'first' }), '9-'.repeat(6)));
  await openLane(after(lane('Ann Bo', { ...party, earlier: ['first'] }), '9-'.repeat(6)));
  await press('Share');
  await screen.findByRole('button', { name: 'As text' });
  expect(screen.queryByText('The night')).toBeNull();
});

test('two nights that were typed under one date are parted from the first game of the second', async () => {
  const ids = ['a', 'b', 'c', 'd'];
  const games = ids.map((id, game) =>
    lane('Ann', oldSetup(100 + game, '2020-03-01', 'League', { earlier: ids.slice(0, game), number: game + 1 }, 0), {
      id,
    }),
  );
  await store(...games);
  await openLane(games[2]);
  await fromMenu('Correct the details');
  await type('Date', '2020-03-08');
  await press('This and later', 'radio');
  await press('Save');
  await waitFor(async () =>
    expect((await loadPast()).cards.map(({ day, number, series }) => `${day} ${series}${number}`)).toEqual([
      '2020-03-01 a1',
      '2020-03-01 a2',
      '2020-03-08 c1',
      '2020-03-08 c2',
    ]),
  );
});

test('a bowler with no average is asked for one before leaving a team', async () => {
  await openLane(after(lane('Ann Bo', league([team('Owls', [0, 1])])), '8-'));
  await press('More');
  await press('Drop out: Ann');
  await type('Average', '150');
  await pressIn('Ann’s average', 'Drop out');
  await screen.findByRole('button', { name: 'Rejoin: Ann' });
  await press('Done');
  typeKeys('----');
  await waitFor(() => expect(screen.getByLabelText('Team totals').textContent).toContain('Owls 22'));
});

test('a blind joins its team’s running total a frame at a time', async () => {
  const absent = [{ player: { name: 'Al' }, average: 150 }];
  await openLane(lane('Ann Cy', league([team('Owls', [0], absent), team('Cats', [1])])));
  screen.getByText('The teams are level');
  typeKeys('9-9-');
  await screen.findByText('Owls lead by 14');
  typeKeys(`${'9-'.repeat(17)}9`);
  await screen.findByText('Owls lead by 140');
});

test('a double tap on Save makes one correction, which one Undo takes back', async () => {
  await openLane(after(lane('Ann'), '8- 7-'));
  fireEvent.click(await frame(/^Frame 1\b/));
  typeKeys('3-');
  const save = await screen.findByRole('button', { name: 'Save' });
  fireEvent.click(save);
  fireEvent.click(save);
  await frame(/^Frame 1: 3/);
  await press('Undo');
  await frame(/^Frame 1: 8/);
});

test('a half-entered correction is not dropped by Cancel without a question', async () => {
  await openLane(after(lane('Ann'), '8- 7-'));
  fireEvent.click(await frame(/^Frame 1\b/));
  await pressIn('Correct Ann’s frame 1', '3');
  await pressIn('Correct Ann’s frame 1', 'Cancel');
  await pressIn('Discard what you typed?', 'Keep editing');
  expect(screen.getByText(/Now 3\./)).toBeTruthy();
});

test('an absent bowler who turns up is called by name', async () => {
  const absent = [{ player: { name: 'Al' }, average: 150 }];
  await openLane(after(lane('Ann', league([team('Owls', [0], absent)])), '8-'));
  await fromMenu('Add a bowler');
  await type(/name/i, 'Al');
  await press('Add');
  await waitFor(() => expect(document.querySelector('.bowling-call b').textContent).toBe('Al to bowl'));
});

test('a second tap on Save, once a past score is saved, goes to the empty field without a complaint', async () => {
  openApp('/bowling/old');
  await type('Total or marks', '150');
  await press('Save');
  await screen.findByRole('link', { name: /150$/ });
  screen.getByRole('button', { name: 'Save' }).focus();
  await press('Save');
  await waitFor(() => expect(document.activeElement).toBe(screen.getByLabelText('Total or marks')));
  expect(screen.queryByText(/^Type the game’s total/)).toBeNull();
});
