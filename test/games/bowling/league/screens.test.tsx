import { fireEvent, screen, within } from '@testing-library/preact';
import { expect, test } from 'vitest';
import { dayStamp } from '../../../../src/engine/timestamps.ts';
import { loadBooks } from '../../../../src/games/bowling/league/store/books.ts';
import { saveLeague } from '../../../../src/games/bowling/league/store/save.ts';
import { openApp, press, type } from '../../../support/app.tsx';
import { meet } from '../../../support/people.ts';
import { readScoresInThisThread } from '../../../support/score-reader.ts';
import { choose, pressIn, store } from '../screens.tsx';
import { after, lane, league, NINETY, team } from '../support.ts';
import { TERMS } from './season.ts';

readScoresInThisThread();

async function setUpLeague() {
  const [ann, bo] = await meet('Ann', 'Bo');
  const teams = [
    { name: 'Owls', members: [{ player: ann, average: 150 }] },
    { name: 'Bats', members: [{ player: bo, average: 200 }] },
  ];
  await saveLeague(
    { label: 'Cup', from: '2020-01-01', until: '2999-01-01', terms: TERMS, teams },
    undefined,
    '2020-01-01',
  );
  return (await loadBooks())[0];
}

test('a week is typed in the grid, shows in the table, and is corrected', async () => {
  await setUpLeague();
  openApp('/bowling/league');
  await press('Bowl week 1');
  await press('Type the results');
  await type('Date', '2020-09-01');
  await press('Save');
  await screen.findByText('Type at least one score.');
  for (const [game, score] of ['130', '150', '170'].entries()) await type(`Ann’s game ${game + 1}`, score);
  await press('Bo is absent');
  fireEvent.change(within(screen.getByRole('group', { name: 'Owls' })).getByLabelText('Played'), {
    target: { value: 'Bats' },
  });
  await press('Save');
  await screen.findByRole('row', { name: '1 Ann 3 450 150 54 170 450' });
  await press('Teams');
  await screen.findByRole('row', { name: '1 Owls Ann 5 2 450' });

  await press('More');
  await press(/^Correct the results of 1 Sep/);
  await type('Ann’s game 3', '100');
  await press('Save');
  await screen.findByRole('row', { name: '1 Bats Bo 5 2 570' });
});

test('the table stays as of a week that is corrected, and moves on for a new one', async () => {
  await setUpLeague();
  const game = (day) => lane('Ann', { day, label: 'Cup', old: { playedAt: 0, card: 100 } }, { id: day });
  await store(game('2020-09-01'), game('2020-09-08'));
  openApp('/bowling/league');
  const saveScore = async (score) => {
    await type('Ann’s game 1', score);
    await press('Save');
    await pressIn('Save as it is?', 'Save');
  };
  await press('Bowlers');
  await choose('As of', '1');
  await press('More');
  await press(/^Correct the results of 1 Sep/);
  await saveScore('120');
  await screen.findByRole('row', { name: /^1 Ann 1 120 / });
  await press('Bowl week 3');
  await press('Type the results');
  await saveScore('80');
  await screen.findByRole('row', { name: /^1 Ann 3 300 / });
});

test('a spreadsheet of a league’s bowlers goes into that league, whose table asks for each week’s matches', async () => {
  await setUpLeague();
  openApp('/bowling/league');
  await press('Import scores');
  const rows = ['2020-09-01', '2020-09-08'].flatMap((day) => [`${day},Owls,Ann,150,Absent`, `${day},Bats,Bo,190,`]);
  await type('Or paste scores', ['Date,Team,Name,G1,G2', ...rows].join('\n'));
  await press('Read pasted scores');
  await screen.findByRole('radio', { name: 'Cup', checked: true });
  expect(screen.getAllByRole('listitem')[0].textContent).toBe('Row 2: “Absent” is a blind score.');
  await press('Import 4 games');
  fireEvent.click(await screen.findByRole('link', { name: 'See the table' }));
  await press('For week 1’s points, say who played whom');
  fireEvent.change((await screen.findAllByLabelText('Played'))[0], { target: { value: 'Bats' } });
  await press('Save');
  await screen.findByRole('button', { name: 'For week 2’s points, say who played whom' });
  expect((await loadBooks()).map(({ label, cards }) => [label, cards.length])).toEqual([['Cup', 4]]);
});

test('a game that was scored here opens from its week’s results, and Back returns to them', async () => {
  const { id } = await setUpLeague();
  await store(after(lane('Ann', { day: '2020-09-01', label: 'Cup', ...league([team('Owls', [0])]) }), NINETY));
  openApp(`/bowling/league/${id}/results/2020-09-01`);
  fireEvent.click(await screen.findByRole('link', { name: 'Game 1' }));
  await screen.findByRole('button', { name: 'Unlock' });
  await press('Back');
  await screen.findByRole('heading', { name: 'Results' });
});

test('choosing a league for a team night fills in its terms, teams and entering averages', async () => {
  const { id } = await setUpLeague();
  openApp('/bowling/teams');
  await choose('Which league?', id);
  await screen.findByText('Cup · handicap 90% of 210');
  await screen.findByText('2 a game, 1 for total pins');
  fireEvent.click(within(screen.getByRole('group', { name: 'Your side' })).getByRole('button', { name: 'Owls' }));
  await press('Start');
  await screen.findByText('Handicap +54 = 54');
});

test('a finished game shows its strikes and spares, and how it stands to the average before it', async () => {
  const old = (id, card, day) => lane('Ann', { day, old: { playedAt: 0, card } }, { id });
  await store(
    old('a', 100, '2020-01-01'),
    old('b', `X 9/ ${'9- '.repeat(8)}`, '2020-01-02'),
    old('c', 300, '2020-01-03'),
  );
  openApp('/bowling/play/b');
  await screen.findByText('+11');
  const tile = (name) => screen.getByText(name, { selector: 'dt' }).nextSibling.textContent;
  expect(['Strikes', 'Spares', 'To average'].map(tile)).toEqual(['1 of 10', '1 of 9', '+11 which was 100']);
});

test('a notebook is offered again from last time, and Statistics compares and filters by it', async () => {
  await meet('Ann');
  const noted = (id, card, ball) =>
    lane(
      'Ann',
      {
        day: dayStamp(Date.now()),
        notes: [{ ball, centre: 'Riverside', note: 'Tired' }],
        old: { playedAt: card, card },
      },
      { id },
    );
  await store(noted('a', 100, 'Plastic'), noted('b', 150, 'Pearl'));
  const { unmount } = openApp('/bowling/old');
  await screen.findByRole('button', { name: 'Ann', pressed: true });
  fireEvent((await screen.findByText('Notebook')).closest('details'), new Event('toggle'));
  await press('As last time Pearl · Riverside');
  await type('Total or marks', '170');
  await press('Save');
  await screen.findByRole('link', { name: /170$/ });
  unmount();
  openApp('/bowling/statistics');
  await screen.findByRole('row', { name: 'Pearl 2 160 170 –' });
  await screen.findByText(/^Too few games to tell/);
  await choose('Ball', 'Plastic');
  await screen.findByText('With fewer than 10 games, it is too early to tell.');
  expect(screen.getByText('Average', { selector: 'dt' }).nextSibling.textContent).toBe('100 1 game');
});
