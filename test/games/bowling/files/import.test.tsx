import { fireEvent, screen, waitFor } from '@testing-library/preact';
import { expect, test } from 'vitest';
import { cardsOf } from '../../../../src/games/bowling/statistics/history.ts';
import { finishedGames } from '../../../../src/players/history.ts';
import { loadPeople } from '../../../../src/players/people.ts';
import { openApp, press, type } from '../../../support/app.tsx';
import { keyOf, meet } from '../../../support/people.ts';
import { readScoresInThisThread } from '../../../support/score-reader.ts';
import { choose, pressIn, store } from '../screens.tsx';
import { lane } from '../support.ts';

readScoresInThisThread();

const saved = async () =>
  cardsOf(await finishedGames('bowling')).map(({ player, day, score }) => `${player.name} ${day} ${score}`);

async function paste(...rows) {
  await type('Or paste scores', rows.join('\n'));
  await press('Read pasted scores');
}

test('a paste is asked about its dates, previewed with what is skipped, saved, and undone as one', async () => {
  openApp('/bowling/import');
  await paste('Date,Name,G1,G2', '03/04/2020,Ann,150,310', '03/04/2020,Bo,120,120');
  await pressIn('Which way round are the dates?', '4 March 2020');
  await screen.findByRole('row', { name: 'Bo 4 Mar 2020 120, 120' });
  expect(screen.getAllByRole('listitem')[0].textContent).toBe('Row 2: “310” is not a score from 0 to 300.');
  expect(await saved()).toEqual([]);
  await press('Import 3 games');
  await screen.findByText('3 games imported.');
  expect((await saved()).sort()).toEqual(['Ann 2020-03-04 150', 'Bo 2020-03-04 120', 'Bo 2020-03-04 120']);

  await press(/^Undo the import of/);
  await pressIn('Undo this import?', 'Undo the import');
  await waitFor(async () => expect(await saved()).toEqual([]));
  expect((await loadPeople()).players).toEqual([]);
});

test('a name is matched to a person, and a longer copy of the file is matched in the same way', async () => {
  await meet('Ann');
  await store(lane('Ann', { day: '2020-03-01', old: { playedAt: 0, card: 150 } }));
  const rows = ['Date,Name,G1,G2', '2020-03-01,A. Smith,150,160', '2020-03-01,Bo,99,99'];
  openApp('/bowling/import');
  await paste(...rows);
  await choose('A. Smith (2 games)', keyOf('ann'));
  await choose('Bo (2 games)', 'none');
  await press('Import 1 game');
  await press('Import another');
  await paste(...rows.slice(0, 2), '2020-03-08,A. Smith,170');
  await screen.findByText(/2 of them are here already/);
  await press('Import 1 game');
  await screen.findByText('1 game imported.');
  expect(await saved()).toEqual(['Ann 2020-03-01 150', 'Ann 2020-03-01 160', 'Ann 2020-03-08 170']);
});

test('a new bowler who is once marked as a substitute becomes one person, and the preview shows it', async () => {
  openApp('/bowling/import');
  await paste('Date,Name,G1', '2020-03-01,Sam Vale,150', '2020-03-08,Sam Vale (sub),160');
  expect(await screen.findByLabelText('Name for Sam Vale (sub)')).toHaveProperty('value', 'Sam Vale');
  await press('Import 2 games');
  await screen.findByText('2 games imported.');
  expect(await saved()).toEqual(['Sam Vale 2020-03-01 150', 'Sam Vale 2020-03-08 160']);
  expect((await loadPeople()).players).toHaveLength(1);
});

test('scores with no name and no date are not saved until they have both', async () => {
  openApp('/bowling/import');
  await paste('172, 188, 165');
  await press('Import 3 games');
  await screen.findByText('Say whose games these are.');
  await type('Their name', 'Cy');
  await press('Import 3 games');
  await screen.findByText('Choose a date for the games that have none.');
  await type('Date for games that have none', '2020-03-01');
  await press('Import 3 games');
  await screen.findByText('3 games imported.');
  expect(await saved()).toEqual([172, 188, 165].map((score) => `Cy 2020-03-01 ${score}`));
});

test('a file with no scores is refused with its cause', async () => {
  openApp('/bowling/import');
  const files = [new File(['Question,Answer\nWhich is wetter?,Rain'], 'quiz.csv')];
  fireEvent.change(await screen.findByLabelText('Choose a file'), { target: { files } });
  await screen.findByText(/^No bowling scores were found/);
});

test('a sheet that is not understood is pointed at', async () => {
  openApp('/bowling/import');
  await paste('Kuka,Best,Milloin', 'Ann,150,2020-03-01');
  await press('Point at the columns');
  for (const [column, part] of Object.entries({ 'A: Kuka': 'bowler', 'B: Best': 'game', 'C: Milloin': 'date' }))
    await choose(column, part);
  await screen.findByText('1 game read');
  await press('Use these');
  await screen.findByRole('row', { name: 'Ann 1 Mar 2020 150' });
});
