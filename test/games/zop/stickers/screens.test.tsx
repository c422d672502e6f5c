import { fireEvent, screen, waitFor } from '@testing-library/preact';
import { expect, test } from 'vitest';
import { LINE_UPS } from '../../../../src/games/zop/round/store/line-ups.ts';
import { loadAlbum, pickSticker, stickers } from '../../../../src/games/zop/stickers/store/stickers.ts';
import { loadUsualLevels } from '../../../../src/games/zop/store/levels.ts';
import { deleteGame } from '../../../../src/play/delete-game.ts';
import { rememberLineUp, shownSeats } from '../../../../src/players/last-line-up.ts';
import { namings } from '../../../../src/players/people.ts';
import { loadItems, saveItem } from '../../../../src/storage/collection.ts';
import { saveGame } from '../../../../src/storage/games.ts';
import { unnamedSeat } from '../../../../src/words/seats.ts';
import { openApp, press, type } from '../../../support/app.tsx';
import { emptySeats, meet } from '../../../support/people.ts';
import { answering, begin, questions } from '../play.ts';

async function finishRound(child, id) {
  const setup = { mode: 'kids', stars: 2, questions: questions(4, { difficulty: 'kids' }) };
  await saveGame(answering(begin(setup, [child], id), '++'), false);
}
async function pickFirst() {
  const heading = await screen.findByRole('heading', { name: 'Pick a sticker, Mia!' });
  const key = heading.parentElement.querySelector('button');
  fireEvent.click(key);
  fireEvent.click(key);
  await waitFor(() => expect(key.isConnected).toBe(false));
}

test('a round gives one sticker, however often it is tapped, which stays where it is put when the round is deleted', async () => {
  const [mia] = await meet('Mia');
  await finishRound(mia, 'game');
  openApp('/zop/play/game');
  expect((await screen.findByText('For grown-ups')).parentElement.open).toBe(false);
  await pickFirst();
  await screen.findByText('Put your stickers wherever you like.');
  const sticker = document.querySelector('.zop-sticker');
  const [{ value }, ...others] = await loadItems(stickers);
  expect(others).toEqual([]);
  const key = value.x > 50 ? 'ArrowLeft' : 'ArrowRight';
  fireEvent.keyDown(sticker, { key });
  await waitFor(async () => expect(Math.abs((await loadItems(stickers))[0].value.x - value.x)).toBe(4));
  await deleteGame('zop', 'game');
  expect((await loadAlbum(mia)).owned).toHaveLength(1);
});

test('the two ways on from a child’s ending each have a picture of their own', async () => {
  await finishRound((await meet('Mia'))[0], 'game');
  openApp('/zop/play/game');
  const shapeOn = async (name) => (await screen.findByRole('button', { name })).querySelector('path').getAttribute('d');
  expect(await shapeOn('Play again')).not.toBe(await shapeOn('Menu'));
});

test('rounds that were played before count, and each child has an album of their own', async () => {
  const [mia, sam] = await meet('Mia', 'Sam');
  for (const id of ['one', 'two']) await finishRound(mia, id);
  await rememberLineUp('zop-kids', [mia]);
  openApp('/zop/stickers');
  await screen.findByText('2 stickers to pick');
  await pickFirst();
  await pickFirst();
  await screen.findByText('Put your stickers wherever you like.');
  await rememberLineUp('zop-kids', [sam]);
  await screen.findByText('Collect five stars to win a sticker.');
});

test('a sticker that Player 1 picked goes to whoever that seat is named', async () => {
  const [mia] = await meet('Mia');
  const [seat] = emptySeats(1);
  await finishRound(seat, 'game');
  const [prize] = (await loadAlbum(seat)).prizes;
  await pickSticker(prize, { sticker: 'bee', x: 50, y: 50 });
  await saveItem(namings, seat.seatId, mia.playerId);
  expect(await loadAlbum(mia)).toMatchObject({ owned: [{ value: { sticker: 'bee' } }], prizes: [] });
});

test.each([
  ['/zop/kids', 'Who is Player 1?'],
  ['/zop/stickers', 'Player 1'],
])('a child who is named at %s keeps all that they won as Player 1, and is on Kids', async (path, button) => {
  for (const id of ['one', 'two']) await finishRound(emptySeats(1, id)[0], id);
  await pickSticker((await loadAlbum(unnamedSeat(0))).prizes[0], { sticker: 'bee', x: 50, y: 50 });
  openApp(path);
  await press(button);
  await type('Name', 'Mia');
  await press('Save');
  await waitFor(async () => expect(await shownSeats(LINE_UPS.kids)).toMatchObject([{ name: 'Mia' }]));
  const [mia] = await shownSeats(LINE_UPS.kids);
  expect(await loadAlbum(mia)).toMatchObject({ owned: [{ value: { sticker: 'bee' } }], prizes: [{}] });
  await waitFor(async () => expect((await loadUsualLevels())(mia)).toBe('kids'));
});

test('a party’s ending leads the child who won a star to their sticker', async () => {
  const hands = [
    { level: 1, questions: questions(1) },
    { level: 'kids', questions: questions(1, { difficulty: 'kids' }) },
  ];
  await saveGame(answering(begin({ mode: 'party', each: 1, hands }, await meet('Mum', 'Mia')), '++'), false);
  openApp('/zop/play/game');
  await press(/^Pick a sticker/);
  await pickFirst();
  expect(await loadItems(stickers)).toMatchObject([{ value: { seat: { name: 'Mia' } } }]);
});
