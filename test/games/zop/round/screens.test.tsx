import { cleanup, fireEvent, render, screen, waitFor, within } from '@testing-library/preact';
import { expect, onTestFinished, test, vi } from 'vitest';
import { builtInQuestions } from '../../../../src/games/zop/built-in-questions.ts';
import { zopListing } from '../../../../src/games/zop/listing.ts';
import { packs, putPack } from '../../../../src/games/zop/packs/store/packs.ts';
import { noteOpen, recall, remember } from '../../../../src/games/zop/practice/store/memories.ts';
import { dueFor } from '../../../../src/games/zop/practice/store/practice.ts';
import { entryId, hidden, memories, schedule } from '../../../../src/games/zop/practice/store/progress.ts';
import { isFourWay, questionsOf, retiredQuestions } from '../../../../src/games/zop/questions/bank.ts';
import { DIFFICULTIES, hasPictures, inPack, letterOf } from '../../../../src/games/zop/questions/question.ts';
import { questionsIn } from '../../../../src/games/zop/round/core/setup.ts';
import { dealDaily } from '../../../../src/games/zop/round/daily-five.ts';
import { dealParty, dealSolo } from '../../../../src/games/zop/round/deal.ts';
import { zop } from '../../../../src/games/zop/round/definition.ts';
import { loadUsualLevels, rememberLevel } from '../../../../src/games/zop/store/levels.ts';
import { TopicFields } from '../../../../src/games/zop/ui/TopicFields.tsx';
import { rememberLineUp } from '../../../../src/players/last-line-up.ts';
import { deleteOwnProfile, joinPeople } from '../../../../src/players/own-profile.ts';
import { seatOf } from '../../../../src/players/profiles.ts';
import { loadRoster } from '../../../../src/players/roster.ts';
import { deleteItem, loadItems, saveItem } from '../../../../src/storage/collection.ts';
import { write } from '../../../../src/storage/database.ts';
import { loadGame, saveGame } from '../../../../src/storage/games.ts';
import { listSummaries } from '../../../../src/storage/summaries.ts';
import { route } from '../../../../src/ui/route.ts';
import { unnamedSeat } from '../../../../src/words/seats.ts';
import { answer } from '../../../app/settings/phones.ts';
import { openApp, press, type } from '../../../support/app.tsx';
import { seats } from '../../../support/counting.ts';
import { emptySeats, keyOf, meet } from '../../../support/people.ts';
import { answering, askedIn, begin, questions } from '../play.ts';

const bank = (await questionsOf(DIFFICULTIES)).filter(isFourWay);
const [ann] = seats('Ann');
const key = (name) => fireEvent.keyDown(document.body, { key: name });
const reopen = (path) => {
  cleanup();
  openApp(path);
};

const storePack = (own, name = 'Rivers') => write((writer) => putPack(writer, { id: 'p', name, questions: own }));

async function stored(marks, setup = dealSolo(bank, { level: 1 }, {}, Math.random).value, seat = ann) {
  const match = answering(begin(setup, [seat]), marks);
  await saveGame(match, false);
  return match;
}

test('any other key, or an empty answer, prompts again at no cost, and a capital letter answers', async () => {
  openApp('/zop/new');
  await press('Start');
  await screen.findByText('Level 1 · question 1');
  for (const typed of ['Enter', 'x']) {
    key(typed);
    await screen.findByText(/^Answer with A(, B, C or D| or B)\.$/);
  }
  expect(screen.getByText('5 attempts left')).toBeTruthy();
  key('B');
  await screen.findByText(/The answer is [A-D]: .* Score (1, 5|0, 4) attempts left\./);
  expect(document.activeElement.textContent).toBe('Next question');
});

test('a deleted person’s unfinished round is listed on the menu, but does not head it', async () => {
  const [lucia] = await meet('Lucía');
  await stored('+', undefined, lucia);
  await deleteOwnProfile(lucia.playerId);
  openApp('/zop');
  await screen.findByRole('link', { name: /Lucía \(deleted\)/ });
  expect(screen.getByRole('button', { name: 'Start' })).toBeTruthy();
  expect(screen.queryByRole('button', { name: 'Resume' })).toBeNull();
});

test('a win shows a recap and offers the next level', async () => {
  await stored('-++++++++++');
  openApp('/zop/play/game');
  await screen.findByText('You cleared level 1!');
  expect(within(screen.getByRole('list', { name: 'Recap' })).getAllByRole('listitem')).toHaveLength(11);
  await press('Play level 2');
  await screen.findByText('Level 2 · question 1');
  expect(screen.getByText(/· Medium/)).toBeTruthy();
});

test('a loss offers another try or the levels', async () => {
  await stored('-----');
  openApp('/zop/play/game');
  await screen.findByRole('button', { name: 'Try again' });
  await press('Levels');
  await screen.findByRole('radio', { name: /Level 3/ });
});

test('a round keeps to the chosen category', async () => {
  openApp('/zop/new');
  fireEvent.change(await screen.findByLabelText('Category'), { target: { value: 'space' } });
  await press('Start');
  await screen.findByText('Level 1 · question 1');
  expect(screen.getByText(/Space · /)).toBeTruthy();
});

test('a short pack gets a shorter round, shows markup as text, and its game outlives it', async () => {
  await storePack(questions(1, { text: '<b>Bold</b>?', options: ['Yes', 'No'] }));
  openApp('/zop/new/p');
  await press('Start');
  await screen.findByRole('heading', { name: '<b>Bold</b>?' });
  await deleteItem(packs, 'p');
  reopen(`/${route.value.join('/')}`);
  await press('A Yes');
  await press('See the result');
  await screen.findByText('A perfect run of “Rivers”!');
});

test('a party hands over before each question, and a tie goes to a tie-break', async () => {
  await storePack(questions(8));
  openApp('/zop/new/p');
  await press('Party', 'radio');
  await screen.findByText('There is only enough for 4 questions each. A tie shares the win.');
  await press('3', 'radio');
  await screen.findByText('3 questions each, then a tie-break if it is needed.');
  await type('Name of player 2', 'Bo');
  await press('Start');
  for (const [name, option, onward] of [
    ...[1, 2, 3].flatMap(() => ['Player 1', 'Bo'].map((name) => [name, /Yes/, 'Next question'])),
    ['Player 1', /Nope/, 'Next question'],
    ['Bo', /Yes/, 'See the result'],
  ]) {
    await screen.findByRole('heading', { name: `Pass to ${name}` });
    expect(screen.queryByText(/Question q/)).toBeNull();
    await press('I’m ready');
    await press(option);
    await press(onward);
  }
  await screen.findByText('Bo wins!');
  expect(screen.getByText('After a tie-break')).toBeTruthy();
  expect(screen.getByRole('list', { name: 'Awards' }).textContent).toMatch(/Bo Never put a foot wrong.*Player 1 \w+/);
});

test('a hidden question keeps its answer, is no longer due, and can be shown again', async () => {
  const [{ text }] = askedIn(await stored('-'));
  openApp('/zop/play/game');
  await waitFor(async () => expect(await dueFor(ann)).toHaveLength(1));
  await press('More');
  await press('Hide question');
  await screen.findByText(/^Hidden from/);
  expect(screen.getByText('4 attempts left')).toBeTruthy();
  expect(await dueFor(ann)).toEqual([]);
  reopen('/settings');
  await press(`Show again: ${text}`);
  await waitFor(async () => expect(await loadItems(hidden)).toEqual([]));
});

test('hidden questions are not dealt', async () => {
  await storePack(questions(1));
  await saveItem(hidden, 'pack/p/q-0', 'Question');
  openApp('/zop/new/p');
  await press('Start');
  await waitFor(() => expect(screen.getAllByText(/There are no questions to ask/)).toHaveLength(2));
});

test('answers saved just before a kill reach the home card of someone who has practised, and count once', async () => {
  await answer(ann, 'mended', false);
  expect(await zopListing.reminder()).toBeUndefined();
  setClock(new Date(Date.now() + 1000));
  await answer(ann, 'mended', true);
  await noteOpen('game', 'zop');
  const match = await stored('+-----');
  expect(await zopListing.reminder()).toBe('5 questions to practise');
  await remember(match);
  expect((await recall(ann)).flatMap(({ tries }) => tries)).toHaveLength(8);
});

test('two people who are joined keep what is due, and a right answer puts it off under both', async () => {
  const both = await meet('Ann', 'Annie');
  const round = await stored('-', undefined, both[0]);
  const [missed] = askedIn(round);
  await remember(round);
  await joinPeople(...both.map(({ playerId }) => playerId));
  const player = seatOf((await loadRoster())[0]);
  expect(await dueFor(player)).toEqual([missed.id]);
  await remember(answering(begin({ mode: 'practice', questions: [missed] }, [player], 'later', Date.now()), '+'));
  expect(await zopListing.reminder()).toBeUndefined();
  expect(await recall(player)).toMatchObject([{ tries: [{ right: false }, { right: true }] }]);
});

test('a question stops being due if a restore has replaced the memory of its miss', async () => {
  const round = await stored('-');
  const [missed] = askedIn(round);
  await remember(round);
  const elsewhere = { seat: ann, question: missed.id, seenAt: 5, tries: [{ at: 5, right: true }] };
  await saveItem(memories, entryId(keyOf('ann'), missed.id), elsewhere);
  expect(await dueFor(ann)).toEqual([missed.id]);
  await remember(answering(begin({ mode: 'practice', questions: [missed] }, [ann], 'later', Date.now()), '+'));
  expect(await dueFor(ann)).toEqual([]);
});

test('practice asks a pack’s question as it is today, and drops those that have gone', async () => {
  // Four questions allow two misses, and without a shuffle these are the first two.
  const setup = dealSolo(inPack('p', questions(4)), {}, { pack: { id: 'p', name: 'Rivers' } }, () => 0).value;
  await remember(await stored('--', setup));
  await storePack(questions(1, { text: 'Corrected?' }));
  openApp('/zop/practice');
  await press('Practise as Ann');
  await screen.findByText('Practice · question 1 of 1');
  expect(screen.getByRole('heading', { name: 'Corrected?' })).toBeTruthy();
});

test('practice still asks a question that has been retired, and draws its picture', async () => {
  const retired = (await retiredQuestions()).find(({ picture }) => picture);
  await remember(await stored('-', { mode: 'practice', questions: [retired] }));
  openApp('/zop/practice');
  await press('Practise as Ann');
  await screen.findByRole('heading', { name: retired.text });
  await waitFor(() => expect(screen.getByRole('img', { name: retired.picture.alt }).querySelector('svg')).toBeTruthy());
});

test('Progress leads to a person’s page, with their levels cleared, perfect runs and strengths', async () => {
  await remember(
    await stored(
      '++++++++++',
      dealSolo(bank, { level: 2 }, { category: 'space' }, Math.random).value,
      ...(await meet('Ann')),
    ),
  );
  openApp('/zop/progress');
  await screen.findByText('★ 1 perfect run');
  expect(screen.getByRole('list', { name: 'Strengths' }).textContent).toMatch(/Space10 of 10$/);
});

test('practice and a round wait side by side, and each replaces only its own kind', async () => {
  await remember(await stored('-', undefined, ...(await meet('Ann'))));
  openApp('/zop/practice');
  await press('Practise as Ann');
  await screen.findByText('Practice · question 1 of 1');
  reopen('/zop/new');
  await press('Start');
  await press('Start over');
  await screen.findByText('Level 1 · question 1');
  expect((await listSummaries('unfinished')).map(({ progress }) => zop.wordProgress(progress))).toEqual([
    'Resume at question 1',
    'Resume practice',
  ]);
});

test('a round starts and can be played when storage cannot be used, and is saved once it can', async () => {
  const blocked = vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementation(() => {
    throw new DOMException('Blocked', 'SecurityError');
  });
  onTestFinished(() => blocked.mockRestore());
  openApp('/zop/new');
  await press('Start');
  await screen.findByText('Level 1 · question 1');
  key('a');
  await press('Next question');
  await screen.findByText('Level 1 · question 2');
  blocked.mockRestore();
  key('a');
  await waitFor(async () => expect(await listSummaries('unfinished')).toMatchObject([{ progress: { question: 2 } }]));
});

test('a built-in question that has been withdrawn does not stay due', async () => {
  await remember(await stored('-', { mode: 'practice', questions: questions(1) }));
  openApp('/zop/practice');
  await press('Practise as Ann');
  await screen.findByText('Nothing is due just now.');
  expect(await dueFor(ann)).toEqual([]);
});

const rivers = { id: 'p', name: 'Rivers' };
const DAY = 86_400_000;

function setClock(at) {
  vi.useFakeTimers({ toFake: ['Date'], now: at });
  onTestFinished(() => vi.useRealTimers());
}

test('Start goes straight to a round, for whoever played last and at their level', async () => {
  openApp('/zop/new');
  await type('Your name', 'Ann');
  await press(/Level 3/, 'radio');
  await press('Start');
  await screen.findByText('Level 3 · question 1');
  const [{ id }] = await listSummaries('unfinished');
  await saveGame(answering((await loadGame(zop, id)).value, '-----'), true);
  reopen('/zop');
  await screen.findByRole('button', { name: 'Ann' });
  await press('Start');
  await screen.findByText('Level 3 · question 1');
});

test('Start asks which of two people is playing, and does not offer them the level of a child with no name', async () => {
  await rememberLevel(unnamedSeat(0), 'kids');
  const [, bo] = await meet('Ann', 'Bo');
  await rememberLevel(bo, 2);
  openApp('/zop');
  await screen.findByRole('heading', { name: 'Who is playing?' });
  expect(screen.queryByText('Player 1')).toBeNull();
  await press('Start');
  await press('Bo');
  await screen.findByText('Level 2 · question 1');
  expect(await listSummaries('unfinished')).toMatchObject([{ players: [bo] }]);
});

test('the party form remembers each player’s level, and offers only categories that suit them all', async () => {
  const levelOf = async (name) => within(await screen.findByRole('group', { name: `Level for ${name}` }));
  openApp('/zop/party');
  await type('Name of player 1', 'Mia');
  fireEvent.click((await levelOf('Mia')).getByRole('radio', { name: 'Kids' }));
  await waitFor(() => expect(screen.getByLabelText('Category').textContent).toBe('All categoriesAnimalsFood'));
  await press('Start');
  await screen.findByRole('heading', { name: 'Pass to Mia' });
  reopen('/zop/party');
  expect((await levelOf('Mia')).getByRole('radio', { checked: true }).parentElement.textContent).toMatch('Kids');
});

test('with picture questions switched off, none is dealt', async () => {
  openApp('/settings');
  await press('Picture questions', 'switch');
  reopen('/zop/new');
  fireEvent.change(await screen.findByLabelText('Category'), { target: { value: 'flags-and-places' } });
  await press('Start');
  await screen.findByText('Level 1 · question 1');
  const [{ id }] = await listSummaries('unfinished');
  expect(questionsIn((await loadGame(zop, id)).value.state.setup).filter(hasPictures)).toEqual([]);
});

test('with picture questions switched off, Practice leaves out one that was missed before', async () => {
  const pictured = (await builtInQuestions({ everyKind: true })).findLast(hasPictures);
  await remember(await stored('--', { mode: 'practice', questions: [pictured, bank[0]] }));
  openApp('/settings');
  await press('Picture questions', 'switch');
  reopen('/zop/practice');
  await press('Practise as Ann');
  await screen.findByText('Practice · question 1 of 1');
  expect(await dueFor(ann)).toHaveLength(2);
});

test('Kids asks only for a face and a picture, and its round waits beside a level', async () => {
  await stored('-', undefined, ...(await meet('Ann')));
  openApp('/zop/kids');
  await press('Ann', 'radio');
  await press('Food', 'radio');
  expect(screen.queryByRole('textbox')).toBeNull();
  await press('Start');
  await screen.findByText('Kids · question 1');
  expect(await listSummaries('unfinished')).toHaveLength(2);
});

test('a pack’s six options are all offered and answered by letter, and its open questions are left out', async () => {
  await storePack([
    ...questions(1, { options: ['Yes', 'b', 'c', 'd', 'e', 'f'], keepOrder: true }),
    { id: 'open', text: 'Name a river.', options: ['Nile'], answer: 0 },
  ]);
  openApp('/zop/new/p');
  await screen.findByText('Get 1 right before 1 wrong.');
  await press('Start');
  await screen.findByRole('button', { name: 'F f' });
  key('g');
  await screen.findByText('Answer with A, B, C, D, E or F.');
  key('f');
  await screen.findByRole('button', { name: 'F f Your answer' });
});

test('a run shows from two right answers, and the bar counts right answers', async () => {
  await stored('-++');
  openApp('/zop/play/game');
  await screen.findByText('2 in a row');
  expect(screen.getByRole('progressbar').getAttribute('aria-valuetext')).toBe('2 of 10');
});

test('a resumed party asks the corrected question, says so, and plays again under the pack’s new name', async () => {
  const setup = dealParty(inPack('p', questions(2)), [{}, {}], 1, { pack: rivers }, Math.random).value;
  await saveGame(begin(setup, seats('Ann', 'Bo')), false);
  await storePack(questions(2, { answer: 1 }), 'Streams');
  openApp('/zop/play/game');
  await screen.findByText(/The pack has been edited/);
  for (const [option, onward] of [
    [/Nope/, 'Next question'],
    [/Yes/, 'See the result'],
  ]) {
    await press('I’m ready');
    await press(option);
    await press(onward);
  }
  await screen.findByText('Ann wins!');
  await storePack([], 'Streams');
  await press('Play again');
  await screen.findByText('“Streams” now has no questions.');
  await deleteItem(packs, 'p');
  await press('Play again');
  await screen.findByText('“Streams” has been deleted.');
});

test('a question that was hidden while a round waited does not come', async () => {
  const { state } = await stored('');
  await saveItem(hidden, state.turn.question.id, 'Hidden');
  openApp('/zop/play/game');
  await screen.findByText('Level 1 · question 1');
  expect(screen.queryByText(state.turn.question.text)).toBeNull();
});

test('practice is due from the start of its day, and until then names the day', async () => {
  const sunday = new Date(2027, 0, 3, 18).getTime();
  await saveItem(schedule, entryId(keyOf('ann'), 'q'), { seat: ann, question: 'q', dueAt: sunday });
  for (const [hoursBefore, words] of [
    [72, /All done until Sunday,? 3 January/],
    [24, 'All done until tomorrow'],
    [10, '1 question due'],
  ]) {
    setClock(sunday - hoursBefore * 3_600_000);
    reopen('/zop/practice');
    await screen.findByText(words);
  }
});

test('a miss made with the clock a year ahead is due once it is put right, and a right answer puts it off', async () => {
  const now = Date.now();
  const practise = (mark, at) => {
    setClock(at + 1000);
    return remember(answering(begin({ mode: 'practice', questions: questions(1) }, [ann], `at${at}`, at), mark));
  };
  await practise('-', now + 365 * DAY);
  setClock(now);
  expect(await dueFor(ann)).toEqual(['q-0']);
  await practise('+', now);
  expect(await dueFor(ann)).toEqual([]);
  setClock(now + 30 * DAY);
  expect(await dueFor(ann)).toEqual(['q-0']);
});

test.each(['rules', 'difficulties'])('#/zop/%s opens that part of Help', async (page) => {
  openApp(`/zop/${page}`);
  await waitFor(() => expect(document.activeElement.textContent.toLowerCase()).toBe(page));
});

test('the day’s five are played once, shared as ticks and crosses, and their misses wait in Practice', async () => {
  const copied = vi.spyOn(navigator.clipboard, 'writeText').mockResolvedValue();
  setClock(new Date(2027, 0, 3, 12));
  openApp('/zop/daily');
  for (const [index, { answer }] of (await dealDaily('2027-01-03')).questions.entries()) {
    await screen.findByText(`Five questions · question ${index + 1} of 5`);
    key(letterOf(index === 1 ? (answer + 1) % 4 : answer));
    await press(index < 4 ? 'Next question' : 'See the result');
  }
  reopen('/zop/daily');
  await press('See Player 1’s result');
  await screen.findByRole('heading', { name: '4 out of 5' });
  await screen.findByRole('heading', { name: '1 day in a row' });
  expect(screen.getAllByRole('img', { name: 'done' }).map(({ parentElement }) => parentElement.textContent)).toEqual([
    'Sun',
  ]);
  screen.getByRole('button', { name: 'Next: Mine puzzle' });
  await press('Share');
  await waitFor(() => expect(copied.mock.lastCall[0]).toMatch('3 January 2027\n✅❌✅✅✅ 4/5\n'));
  expect(await dueFor(unnamedSeat(0))).toHaveLength(1);
  reopen('/zop/daily/2027-01-04');
  await screen.findByText('That day has not come yet.');
});

test('the day’s five go to the one person who plays everything else, though a child plays Kids', async () => {
  const [ann, mia] = await meet('Ann', 'Mia');
  await rememberLineUp(zop.id, [ann]);
  await rememberLineUp('zop-kids', [mia]);
  openApp('/zop/daily');
  await screen.findByText('Five questions · question 1 of 5');
  screen.getByRole('button', { name: 'Ann' });
});

test.each([
  ['only a child has played', { 'zop-kids': 'Mia' }],
  ['two people have each played alone', { zop: 'Mia', bowling: 'Ann' }],
])('the day’s five ask who is playing when %s', async (_, lineUps) => {
  for (const [id, name] of Object.entries(lineUps)) await rememberLineUp(id, await meet(name));
  openApp('/zop/daily');
  await screen.findByRole('heading', { name: 'Who is playing?' });
  expect(await listSummaries('unfinished')).toEqual([]);
  await press('Mia');
  await screen.findByText('Five questions · question 1 of 5');
});

test('Kids seats nobody unasked, and leaves the level of a grown-up who plays it', async () => {
  const [mum] = await meet('Mum');
  await rememberLevel(mum, 3);
  openApp('/zop/kids');
  await screen.findByRole('radio', { name: 'Player 1', checked: true });
  await press('Mum', 'radio');
  await press('Start');
  await screen.findByText(/^0 of \d+ stars$/);
  expect((await loadUsualLevels())(mum)).toBe(3);
});

test('Kids, entered again in mid-round, carries on with its stars', async () => {
  await rememberLineUp('zop-kids', await meet('Ann'));
  await stored('++', { mode: 'kids', stars: 5, questions: questions(9, { difficulty: 'kids' }) });
  openApp('/zop/kids');
  await screen.findByRole('radio', { name: 'Ann', checked: true });
  await press('Start');
  await screen.findByText('2 of 5 stars');
  expect(route.value).toEqual(['zop', 'play', 'game']);
});

test('a waiting round does not ask what its player has since answered in a party', async () => {
  const { state } = await stored('');
  await answer(ann, state.turn.question.id, true);
  openApp('/zop/play/game');
  await screen.findByText('Level 1 · question 1');
  const { setup } = (await loadGame(zop, 'game')).value.state;
  expect(questionsIn(setup).map(({ id }) => id)).not.toContain(state.turn.question.id);
  expect(questionsIn(setup)).toHaveLength(questionsIn(state.setup).length);
});

test('a round whose only question is deleted leaves no result', async () => {
  await storePack([]);
  await stored('', dealSolo(inPack('p', questions(1)), {}, { pack: { id: 'p', name: 'Rivers' } }, Math.random).value);
  openApp('/zop/play/game');
  await screen.findByText('This round has no questions left, so it does not count.');
  expect(await listSummaries('finished')).toEqual([]);
});

test.each([
  ['kids', { mode: 'kids', stars: 1, questions: questions(1, { difficulty: 'kids' }) }, '+', 'kids'],
  [3, dealSolo(bank, { level: 3 }, {}, Math.random).value, '-----', 'zop'],
])(
  'whoever is named at the end of a round at level %s has that level from then on',
  async (level, setup, marks, help) => {
    const [mia] = await meet('Mia');
    await stored(marks, setup, ...emptySeats(1));
    openApp('/zop/play/game');
    await press('Who is Player 1?');
    await press('Mia');
    await waitFor(async () => expect((await loadUsualLevels())(mia)).toBe(level));
    expect(screen.getByRole('link', { name: 'Help' }).getAttribute('href')).toBe(`#/help/${help}`);
  },
);

test('the form keeps the level that was picked when the unfinished game is kept', async () => {
  await stored('-', undefined, ...(await meet('Ann')));
  openApp('/zop/new');
  await press(/Level 3/, 'radio');
  await press('Start');
  await press('Keep it');
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
  await press('Start');
  await press('Start over');
  await screen.findByText('Level 3 · question 1');
});

test('Progress leads to whoever last played when Start would seat nobody', async () => {
  const [, mia] = await meet('Mum', 'Mia');
  await stored('+', { mode: 'kids', stars: 1, questions: questions(1, { difficulty: 'kids' }) }, mia);
  openApp('/zop/progress');
  await screen.findByRole('heading', { name: 'Mia', level: 1 });
});

test('a round’s categories are in the order of their names, which differs from one language to another', () => {
  render(<TopicFields packs={[]} builtIn={['space', 'animals']} topic={{}} onChange={() => undefined} />);
  expect(screen.getByLabelText('Category').textContent).toBe('All categoriesAnimalsSpace');
});
