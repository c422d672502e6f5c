import { act, cleanup, fireEvent, screen, waitFor, within } from '@testing-library/preact';
import { afterEach, expect, test, vi } from 'vitest';
import { ok, orThrow } from '../../../../src/engine/result.ts';
import { seatKey } from '../../../../src/engine/seat.ts';
import { quizNight } from '../../../../src/games/zop/night/definition.ts';
import { loadDraft } from '../../../../src/games/zop/night/store/draft.ts';
import { wordReport } from '../../../../src/games/zop/night/words/report.ts';
import { addPack, changePack, deletePack } from '../../../../src/games/zop/packs/store/pack-edits.ts';
import { administrators, lock } from '../../../../src/players/guard.ts';
import { finishedGames } from '../../../../src/players/history.ts';
import { makeSecret } from '../../../../src/players/secret.ts';
import { saveItem } from '../../../../src/storage/collection.ts';
import { loadGame, saveGame } from '../../../../src/storage/games.ts';
import { route } from '../../../../src/ui/route.ts';
import { join } from '../../../players/household.ts';
import { openApp, press, type } from '../../../support/app.tsx';
import { after, BATS, begin, beginWith, bonus, FINISH, FOXES, LEGS, NEXT, OWLS, onTo, PERU, RIVER } from './nights.ts';

afterEach(() => {
  lock();
  vi.useRealTimers();
});

const key = (name, more = {}) => fireEvent.keyDown(document.body, { key: name, ...more });
const slide = () => screen.getByRole('region', { name: 'Slide' });
const sees = (text) => waitFor(() => expect(slide().textContent).toContain(text));
const storedNight = async () => orThrow(await loadGame(quizNight, route.peek().at(-1))).state;
const alerted = (text) => screen.findByText(text, { selector: '[role=alert] *' });

async function enter(label, value) {
  await type(label, value);
  fireEvent.change(screen.getByLabelText(label));
}

async function host(match, page = 'play') {
  await saveGame(match, false);
  openApp(`/zop/host/${page}/${match.saved.id}`);
  await screen.findByRole('heading', { level: 1 });
}

async function fromMore(action) {
  await press('More');
  fireEvent.click(within(await screen.findByRole('dialog', { name: 'More' })).getByRole('button', { name: action }));
}

const PACK = [{ ...RIVER, round: 'Places' }, PERU, { ...BATS, round: 'Animals' }, LEGS];
const storePack = async () => orThrow(await addPack('Friday quiz', PACK));

async function appointAdministrator() {
  const secret = orThrow(await makeSecret('umbrella stand', 'password', 8));
  await saveItem(administrators, 'only', { password: secret, recoveryCode: secret });
}

test('Start alone begins a night, which Zop’s menu then offers to resume', async () => {
  openApp('/zop');
  await press('Quiz night');
  await screen.findByLabelText('Name of team 4');
  await press('Start');
  await screen.findByRole('button', { name: 'Begin' });
  const { teams, setup } = await storedNight();
  expect([teams.length, ...setup.rounds.map(({ questions }) => questions.length)]).toEqual([4, 10, 10, 10]);
  cleanup();
  openApp('/zop');
  await press('Resume');
  await screen.findByRole('button', { name: 'Begin' });
});

test('a pack is asked in its own rounds, as the host changed it, even once the pack is deleted', async () => {
  const id = await storePack();
  openApp(`/zop/host/new/${id}`);
  await screen.findByText('Round 2 · Animals');
  await type('Name of team 2', 'night owls');
  await press('Start');
  await alerted('Two teams are called “night owls”.');
  await type('Name of team 2', '<b>Us</b>');

  await press('Look through');
  await press('Swap question 2 of round 1');
  await waitFor(() => expect(screen.queryByText(PERU.text)).toBeNull());
  await press('Leave out question 1 of round 2');
  await press('Write your own tie-break');
  await type('Question', 'How many sweets are in the jar?');
  await type('Answer', '1,204');
  await press('Use it');
  await screen.findByText('✓ 1204');
  await press('Done');
  await press('Start');
  await sees('<b>Us</b>');

  await deletePack(id);
  const { rounds, tieBreaks } = (await storedNight()).setup;
  expect(rounds.map(({ questions }) => questions.map(({ text }) => text))).toEqual([
    [RIVER.text, expect.not.stringContaining('Peru')],
    [LEGS.text],
  ]);
  expect(tieBreaks[0]).toEqual({ text: 'How many sweets are in the jar?', answer: 1204 });
  cleanup();
  openApp(`/${route.peek().join('/')}`);
  await press('Begin');
  await press('First question');
  await sees(RIVER.text);
});

test('coming from a pack keeps the teams that were typed, and its tie-break is kept for a tie', async () => {
  const steps = { id: 'steps', text: 'How many steps?', options: ['1665'], answer: 0, round: 'Tie-break' };
  const id = orThrow(await addPack('Short quiz', [PACK[0], steps]));
  openApp('/zop/host');
  await type('Name of team 2', 'Quizzly Bears');
  cleanup();
  openApp(`/zop/packs/${id}`);
  await press('Quiz night');
  await screen.findByText('Kept for a tie: 1 question');
  await press('Start');
  await sees('Quizzly Bears');
  const { rounds, tieBreaks } = (await storedNight()).setup;
  expect([rounds.map(({ name }) => name), tieBreaks[0].answer]).toEqual([['Places'], 1665]);
});

test('a later part of a long pack joins Zop’s rounds, and is refused by number once the pack has lost it', async () => {
  const inRound = (round) => Array.from({ length: 101 }, (_, index) => ({ ...RIVER, id: `${round}${index}`, round }));
  const id = orThrow(await addPack('Long quiz', [...inRound('Rivers'), ...inRound('Lakes')]));
  openApp('/zop/host');
  await press('From a pack');
  const part = await screen.findByLabelText('Part of this long pack');
  fireEvent.change(part, { target: { value: part.options[1].value } });
  await press('Add');
  await screen.findByText('Long quiz · 101 questions');
  await screen.findByText('Round 4 · Lakes');
  await changePack(id, (pack) => ok({ ...pack, questions: inRound('Rivers') }));
  await screen.findByText('No longer in its pack');
  await press('Start');
  await alerted('Round 4 is no longer in its pack. Remove it, and add another.');
});

test('a running order has a title, a round on paper and an interval, and is run again with new teams', async () => {
  openApp('/zop/host');
  await type('Title of the night', 'Friday quiz');
  await press('Remove round 3');
  await press('Interval');
  await press('Paper only');
  await type('Title of the round', 'Taste the crisps');
  await press('Move up');
  await press(/^Round 1/);
  await press('Hide the options', 'switch');
  await press('Start');
  await sees('Friday quiz');
  const first = await storedNight();
  expect(first.setup.rounds.map(({ questions }) => questions.length)).toEqual([10, 10, 0]);
  expect(first.setup.rounds[0].questions.every(({ options }) => options.length <= 2)).toBe(true);
  expect(first.setup.rounds[2]).toEqual({ name: 'Taste the crisps', questions: [], paper: 10, interval: 15 });

  await fromMore('Run it again');
  await type('Name of team 1', 'Newcomers');
  await press('Start');
  await sees('Newcomers');
  expect((await storedNight()).setup).toEqual(first.setup);
});

test('a class is pasted, kept for next time, and marked as everyone except one', async () => {
  const names = Array.from({ length: 40 }, (_, index) => `Pupil ${index + 1}`);
  openApp('/zop/host');
  await press('Paste a list');
  await type('Names, one to a line', [...names, 'One more'].join('\n'));
  await press('Use these names');
  await alerted('A night has room for 40 teams.');
  await type('Names, one to a line', names.join('\r\n'));
  await type('Keep this list as', 'Class 5B');
  await press('Use these names');
  await type('Name of team 40', 'Someone else');
  await press('Paste a list');
  await press('Class 5B');
  await press('Use these names');
  await screen.findByDisplayValue('Pupil 40');
  cleanup();

  await host(onTo(begin({}, names), 'answer'));
  await press('Tick all');
  await screen.findByText('Clear all');
  await press('Pupil 37');
  await waitFor(() => expect(slide().querySelectorAll('[aria-pressed=true]')).toHaveLength(39));
});

test('hands become bars at the reveal, and with the top three alone no other score is shown', async () => {
  const night = begin({ countsHands: true, showsTopThree: true }, ['Foxes', 'Owls', 'Frogs', 'Cubs']);
  await host(onTo(after(night, bonus(0, 3), bonus(1, 2), bonus(2, 1)), 'question'));
  await enter('Hands for A', '3');
  await enter('Hands for B', '1');
  expect(slide().textContent).not.toContain('Cubs');
  key('PageDown');
  await screen.findByRole('img', { name: '3 hands' });
  for (let step = 0; step < 3; step++) key('PageDown');
  await screen.findByRole('list', { name: 'Leaderboard' });
  expect(document.body.textContent).not.toContain('Cubs');
  await fromMore('Finish early');
  await press('Finish now');
  await press('Hardest questions');
  await sees(`${RIVER.text} The Danube1 of 4 had it right`);
});

test('with one screen no answer is on the page early, nor any question that is still to come', async () => {
  await host(onTo(onTo(begin(), 'question'), 'question'));
  await sees(PERU.text);
  await fromMore('Questions');
  await screen.findByText(RIVER.text);
  expect(document.body.innerHTML).not.toMatch(/Lima|Bats/);
  await press('Done');
  key('PageDown');
  await sees('Lima');
  key('PageUp');
  await waitFor(() => expect(document.body.innerHTML).not.toContain('Lima'));

  await press('More');
  await press(/show me the answers/, 'switch');
  expect(screen.getByRole('region', { name: 'For the host' }).textContent).toMatch(/Lima.*Coming nextLeaderboard/);
});

test('teams are ticked by tap or key, for full or half points, and keys that come at once all count', async () => {
  await host(onTo(begin(), 'question'));
  for (const name of ['PageDown', '1']) key(name);
  key('"', { code: 'Digit2', shiftKey: true });
  await sees('Foxes 2 +21Owls 1 +1');
  await press('½ points');
  await press('Frogs');
  await press('Foxes');
  await sees('Foxes 1 +11Owls 1 +12Frogs 1 +1');
});

test('each of forty teams has a key, and those after the twentieth take X first', async () => {
  await host(onTo(beginWith(40), 'answer'));
  for (const name of ['x', '1', '2', 'x', 'Shift']) key(name);
  key('P', { shiftKey: true });
  const marks = async () =>
    (await storedNight()).teams.flatMap(({ id, sheets }) => (sheets[0] ? [[id, sheets[0].marks[0]]] : []));
  await waitFor(async () =>
    expect(await marks()).toEqual([
      [1, 2],
      [20, 2],
      [39, 1],
    ]),
  );
  expect(new Set([...slide().querySelectorAll('kbd')].map(({ textContent }) => textContent)).size).toBe(40);
});

test('a total that is too high holds the night until it is put right', async () => {
  await host(onTo(begin({ pace: 'round' }), 'totals'));
  expect(document.activeElement).toBe(screen.getByLabelText('Total for Foxes'));
  await enter('Total for Foxes', '25');
  await alerted('Total for Foxes: This round is worth 3 points. Anything extra goes under Bonus.');
  await press('Show scores');
  await enter('Total for Foxes', '2,5');
  fireEvent.keyDown(screen.getByLabelText('Total for Foxes'), { key: 'PageDown' });
  await screen.findByText(/^No total for Owls and Frogs\./);
  key('PageDown');
  await sees('1Foxes2½');
  expect(screen.getByRole('list', { name: 'Leaderboard' })).toBeTruthy();
});

test('why a total was refused stays on show while the next ones are typed', async () => {
  await host(onTo(begin({ pace: 'round' }), 'totals'));
  await enter('Total for Foxes', '25');
  await enter('Total for Owls', '2');
  await waitFor(async () => expect((await storedNight()).teams[OWLS].sheets[0].rest).toBe(2));
  expect(within(slide()).getByRole('alert').textContent).toMatch(/^Total for Foxes: This round is worth 3/);
  await enter('Total for Foxes', '1');
  await waitFor(() => expect(within(slide()).getByRole('alert').textContent).toBe(''));
});

test('a score is corrected, a question struck out, and a team added, renamed and removed', async () => {
  await host(onTo(begin(), 'answer'));
  key('1');
  await sees('Foxes 2');
  key('s');
  await enter('Owls, bonus', '-1');
  await enter('Frogs, round 2', '4');
  await press('Done');
  await sees('Owls −1');

  await fromMore('Questions');
  await press('Strike out question 1 of round 1');
  await sees('Question 1 is struck out');
  await press('Done');

  await fromMore('Teams');
  await enter('Name of team 1', 'Owls');
  await alerted('Two teams are called “Owls”.');
  await enter('Name of team 1', 'Vixens');
  await press('Add a team');
  await press('Remove Owls');
  await press('Remove');
  await sees('Vixens 0 Frogs 4 Night Owls 0');
});

test('a team’s name that was refused is explained until it is free, and is then taken', async () => {
  await host(begin());
  await fromMore('Teams');
  const second = screen.getByLabelText('Name of team 2').value;
  await enter('Name of team 1', second);
  await alerted(`Two teams are called “${second}”.`);
  await press('Add a team');
  await screen.findByLabelText('Name of team 4');
  await alerted(`Two teams are called “${second}”.`);

  await enter('Name of team 2', 'Cats');
  await waitFor(async () => expect((await storedNight()).teams[0].name).toBe(second));
  await press('Done');
  expect(screen.queryByRole('dialog')).toBeNull();
});

test('the countdown runs out without revealing anything, and can be paused and begun again', async () => {
  await host(onTo(begin({ seconds: 10 }), 'round'));
  vi.useFakeTimers({ toFake: ['Date'] });
  await press('First question');
  await sees(RIVER.text);
  vi.setSystemTime(Date.now() + 4000);
  await press('Pause');
  await sees('Paused · 6');
  await press('Run');
  await screen.findByRole('button', { name: 'Pause' });
  act(() => void vi.setSystemTime(Date.now() + 60_000));
  await sees('Time’s up!');
  expect(screen.queryByLabelText('Right answer')).toBeNull();
  await press('Restart');
  await waitFor(() => expect(screen.getByRole('timer').textContent).toBe('10'));
});

test('a tie is settled by the nearest guess, and the night is in History but makes nobody a player', async () => {
  await host(after(begin(), bonus(FOXES, 5), bonus(OWLS, 5), NEXT));
  await fromMore('Finish early');
  await press('Finish now');
  await sees('For 1st place: Foxes and Owls');
  await press('Ask a tie-break');
  await enter('Guess of Foxes', '9000');
  await enter('Guess of Owls', '10,000');
  expect(document.body.innerHTML).not.toContain('10,080');
  await press('Show answer');
  await sees('80 away');
  await press('Show result');
  await sees('Victory for Owls!');

  cleanup();
  openApp('/records');
  const history = await screen.findByRole('list', { name: 'History' });
  expect(history.textContent).toContain('Owls won “Friday quiz” with 5 points, on a tie-break');
  expect(document.body.textContent.replace(history.textContent, '')).not.toMatch(/Owls|Foxes/);
});

test('a team is not taken for a player who has its name', async () => {
  await saveGame(after(begin(), bonus(FOXES, 5), bonus(OWLS, 1), FINISH), false);
  await join('Foxes');
  const [{ outcome, players }] = await finishedGames();
  expect(wordReport(outcome.report, players)).toMatch(/^Foxes won/);
  expect(players.map(seatKey)).not.toContain(seatKey({ name: 'Foxes' }));
});

test('an abandoned night is not offered again', async () => {
  await host(begin());
  await fromMore('Abandon');
  await screen.findByRole('dialog', { name: 'Abandon this night?' });
  fireEvent.click(screen.getAllByRole('button', { name: 'Abandon' }).at(-1));
  await screen.findByText('The night was abandoned.');
  await screen.findByRole('button', { name: 'Start' });
});

test('answer sheets give nothing away, and the script has every answer', async () => {
  await host(begin(), 'print');
  expect(screen.getAllByRole('article')).toHaveLength(6);
  expect(document.body.textContent).not.toMatch(/Budapest|Lima/);
  expect(screen.getAllByRole('article').at(-1).textContent).toContain('1.TrueFalse/ 12.AB/ 3');
  expect(screen.getAllByRole('article').at(-1).textContent).toContain('Name Frogs');
  await press('Host’s script');
  await screen.findByText('Friday quiz: the host’s script');
  expect(screen.getByRole('article').textContent).toMatch(/B: The Danube.*Lima.*B: False.*B: 8.*10,080/);
});

test('an answer sheet speaks of ringing only if it has something to ring', async () => {
  await host(begin({ rounds: [PERU, RIVER].map((question) => ({ name: '', questions: [question] })) }), 'print');
  const says = screen.getAllByRole('article').map(({ textContent }) => textContent.includes('Ring your answer'));
  expect(says).toEqual([false, false, false, true, true, true]);
});

test('a worksheet has its key apart', async () => {
  openApp(`/zop/packs/${await storePack()}`);
  await press('Print');
  const [sheet, answers] = await screen.findAllByRole('article');
  expect(sheet.textContent).toContain(PERU.text);
  expect(sheet.textContent).not.toContain('Lima');
  expect(answers.textContent).toContain('2.Lima');
});

test('with an administrator, a pack’s answers and a finished night’s scores need the password', async () => {
  const id = await storePack();
  await appointAdministrator();
  const isAsked = async () => {
    await screen.findByRole('dialog', { name: 'Administrator only' });
    expect(document.body.textContent).not.toContain('Lima');
    await press('Cancel');
    cleanup();
  };
  openApp(`/zop/host/worksheet/${id}`);
  await press(/With the key/, 'switch');
  await isAsked();
  openApp(`/zop/host/new/${id}`);
  await press('Look through');
  await isAsked();
  await host(onTo(begin(), 'podium'));
  await press('Step back');
  await isAsked();
});

test('a screen reader hears the options, each tick, the countdown and the scores', async () => {
  const hears = (text) => screen.findByText(text, { selector: '[role=status]' });
  await host(onTo(begin({ seconds: 30 }), 'round'));
  key('PageDown');
  await hears(/Budapest\? A: The Rhine\. B: The Danube/);
  key('c');
  await hears('Countdown paused.');
  key('PageDown');
  await hears('The answer is B: The Danube');
  key('1', { code: 'Digit1' });
  await hears('Foxes: 2 points. Total 2.');
  for (let step = 0; step < 3; step++) key('PageDown');
  await hears(/1st, Foxes, 2\. 2nd, Owls, 0/);
});

test('a screen reader hears that pens go down', async () => {
  await host(onTo(begin({ pace: 'round' }), 'pens-down'));
  expect(screen.getByText(/Pens down!/, { selector: '[role=status]' }).textContent).toBe(
    'Round 1 · Places. Pens down!',
  );
});

test('a screen reader hears where a pack’s rounds were added', async () => {
  await storePack();
  openApp('/zop/host');
  await press('From a pack');
  await screen.findByLabelText('Rounds');
  await press('Add');
  await screen.findByText('Added 2 rounds, from place 4.', { selector: '[role=status]' });
  await press('From a pack');
  const rounds = await screen.findByLabelText('Rounds');
  fireEvent.change(rounds, { target: { value: rounds.options[1].value } });
  await press('Add');
  await screen.findByText('Added in place 6.', { selector: '[role=status]' });
});

test('the audience’s window leaves a night that is abandoned', async () => {
  const night = onTo(begin(), 'question');
  await host(night, 'audience');
  await sees(RIVER.text);
  await saveGame(after(night, { type: 'abandon' }), true);
  await screen.findByText('Waiting for the host.');
});

test.each(['play', 'audience'])('the screen stays awake at %s', async (page) => {
  const request = vi.fn(async () => ({ released: false, release() {} }));
  vi.stubGlobal('navigator', Object.create(navigator, { wakeLock: { value: { request } } }));
  await host(begin(), page);
  await waitFor(() => expect(request).toHaveBeenCalledWith('screen'));
  vi.unstubAllGlobals();
});

test('a night that is being set up outlasts a reload', async () => {
  openApp('/zop/host');
  await type('Name of team 2', '\u202eQuizzards');
  await waitFor(async () => expect(await loadDraft()).toBeDefined());
  cleanup();
  openApp('/zop/host');
  await press('Start');
  await screen.findByRole('button', { name: 'Begin' });
  expect((await storedNight()).teams[1].name).toBe('Quizzards');
});

test('after More is used, the focus is on the way on', async () => {
  await host(begin());
  await press('More');
  await press('Done');
  await waitFor(() => expect(document.activeElement.textContent).toBe('Begin'));
});

test('a worksheet’s total leaves out its tie-break', async () => {
  const id = orThrow(await addPack('Friday quiz', [RIVER, { ...PERU, options: ['8,849 m'], round: 'Tie-break' }]));
  openApp(`/zop/host/worksheet/${id}`);
  await screen.findByText('Tie-break, for no points');
  expect(screen.getByText('/ 2')).toBeTruthy();
});

test.each(['play', 'print'])('a question in another language than the page is marked with it at %s', async (page) => {
  const question = { ...RIVER, language: 'es', explanation: 'Hola' };
  const match = begin({ rounds: [{ name: '', questions: [question] }] });
  await host(after(match, NEXT, NEXT, NEXT), page);
  if (page === 'print') await press('Host’s script');
  for (const words of [question.text, ...question.options, question.explanation])
    for (const element of await screen.findAllByText(words)) expect(element.closest('[lang]').lang).toBe('es');
});
