import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../../src/engine/random.ts';
import { namesIn } from '../../../../src/games/zop/night/class-list.ts';
import {
  moveSlot,
  orderOf,
  packIdsIn,
  replaceQuestion,
  roundsIn,
  slotsOfPack,
  withDrawnQuestions,
  withoutDeals,
  withPackQuestions,
} from '../../../../src/games/zop/night/order.ts';
import { atLevel, nightOf, themeAfter } from '../../../../src/games/zop/night/plan.ts';
import { slotDetail, slotTitle } from '../../../../src/games/zop/night/slot-lines.ts';
import { forWriting, needsOptions } from '../../../../src/games/zop/night/written-answers.ts';
import { BATS, LEGS, PERU, RIVER } from './nights.ts';

const random = seededRandom(1);
const DRAWING = { each: 2, hasPictures: true };
const ODD = { ...RIVER, id: 'odd', text: 'Which of these is not in Europe?', needsOptions: true };
const BANK = [RIVER, LEGS, BATS, ODD].map((question) => ({ ...question, category: 'space', difficulty: 'easy' }));

const zop = (id, more = {}) => ({ id, from: 'zop', name: '', category: 'space', level: 1, questions: [], ...more });
const own = (questions, more = {}) => ({ id: 'own', from: 'own', name: 'Ours', questions, ...more });
const PAPER = { id: 'paper', from: 'paper', name: 'Crisps', points: 6 };
const INTERVAL = { id: 'interval', from: 'interval', minutes: 15 };

const packsOf = (...rounds) => {
  const questions = rounds.flatMap((round) => [RIVER, PERU].map((one) => ({ ...one, id: round + one.id, round })));
  return new Map([['p', { name: 'York', ...nightOf(questions) }]]);
};
const PACKS = packsOf('Town', 'River');
const FROM_PACK = slotsOfPack('p', PACKS.get('p'), 0, random);
const deal = (order, packs = PACKS) => withDrawnQuestions(withPackQuestions(order, packs), BANK, DRAWING, random);
const idsIn = (order) => order.map(({ questions = [] }) => questions.map(({ id }) => id).join());

test('each round has its own source, and they are asked in the order that they were moved to', () => {
  const order = deal(
    moveSlot([zop('a'), FROM_PACK[1], INTERVAL, INTERVAL, own([PERU], { uncovers: true }), PAPER], 0, 5),
  );
  expect(packIdsIn(order)).toEqual(['p']);
  expect(roundsIn(order).value).toEqual([
    { name: 'River', questions: PACKS.get('p').parts[0][1].questions, interval: 30 },
    { name: 'Ours', questions: [PERU], uncovers: true },
    { name: 'Crisps', questions: [], paper: 6 },
    { name: '', category: 'space', questions: [expect.anything(), expect.anything()] },
  ]);
});

test('a pack’s numbered rounds take the numbers of their places in the night', () => {
  const packs = packsOf('Round 1 – Top 40', 'Runde 7', '1', '80s pop');
  const order = deal([PAPER, INTERVAL, ...slotsOfPack('p', packs.get('p'), 0, random)], packs);
  const names = roundsIn(order).value.map(({ name }) => name);
  expect(names).toEqual(['Crisps', 'Round 2 – Top 40', 'Runde 3', '4', '80s pop']);
  expect(slotTitle(order[2], 2)).toBe('Round 2 – Top 40');
});

test('so do rounds whose numbers are words, but not names that only begin with one', () => {
  const packs = packsOf(
    'Round Five',
    'Runde zwölf Töne',
    'Manche une : Sport',
    'Round IX – Art',
    'Round One Direction',
  );
  const names = roundsIn(deal(slotsOfPack('p', packs.get('p'), 0, random), packs)).value.map(({ name }) => name);
  expect(names).toEqual(['Round 1', 'Runde zwölf Töne', 'Manche 3 : Sport', 'Round 4 – Art', 'Round One Direction']);
});

test.each([
  ['Round Eleven', 'Round 1'],
  ['Round XVIII', 'Round 1'],
  ['Round Six- Sport', 'Round 1- Sport'],
  ['Round IX—Art', 'Round 1—Art'],
  ['Round One-Hit Wonders', 'Round One-Hit Wonders'],
])('“%s” is “%s” when it comes first', (roundName, title) => {
  expect(slotTitle({ ...FROM_PACK[0], roundName }, 1)).toBe(title);
});

test('a round that has only a number for a name says which it was', () => {
  const packs = packsOf('Round 1', 'Round IX', 'Round One: Art');
  const order = deal(slotsOfPack('p', packs.get('p'), 0, random), packs);
  expect(order.map((slot, index) => slotDetail(slot, index + 1, DRAWING, packs))).toEqual([
    'York · 2 questions',
    'York · Round IX · 2 questions',
    'York · 2 questions',
  ]);
});

test('a night that is run again renumbers the rounds that are moved, but not a number that the host chose', () => {
  const rounds = ['Round 1: Art', 'Round 2', 'Round 7'].map((name) => ({ name, questions: [PERU] }));
  const moved = roundsIn(moveSlot(orderOf(rounds, random), 0, 2)).value;
  expect(moved.map(({ name }) => name)).toEqual(['Round 1', 'Round 7', 'Round 3: Art']);
});

test('a night that is run again has the same rounds', () => {
  const rounds = roundsIn(deal([zop('a'), INTERVAL, PAPER, own([PERU], { uncovers: true })])).value;
  expect(roundsIn(deal(withoutDeals(orderOf(rounds, random)))).value).toEqual(rounds);
});

test('what the host has looked through stands when a round is added, and no question comes twice', () => {
  const first = deal([zop('a'), FROM_PACK[0], PAPER]);
  const changed = replaceQuestion(first, first[1].questions[0]);
  const second = deal([...changed, zop('b')]);
  expect(idsIn(second).slice(0, 2)).toEqual([idsIn(first)[0], 'Townperu']);
  expect([second[0], second[3]].flatMap(({ questions }) => questions.map(({ id }) => id)).sort()).toEqual([
    'bats',
    'legs',
    'odd',
    'river',
  ]);
  expect(idsIn(withoutDeals(second))).toEqual(['', '', '', '']);
});

test('a question is replaced in its place, and a round that loses its last one goes', () => {
  expect(idsIn(replaceQuestion([own([RIVER, PERU])], RIVER, LEGS))).toEqual(['legs,peru']);
  expect(replaceQuestion([own([RIVER]), PAPER], RIVER)).toEqual([PAPER]);
});

test('a pack’s round is followed by its name when another is put before it', () => {
  expect(idsIn(deal([FROM_PACK[0]], packsOf('New', 'Town')))).toEqual(['Townriver,Townperu']);
  expect(slotsOfPack('p', PACKS.get('p'), 1, random)).toEqual([]);
});

test.each([
  [[], 'A night needs a round.'],
  [[INTERVAL, PAPER], 'An interval must come after a round.'],
  [
    [PAPER, INTERVAL, zop('a', { level: 3 })],
    'Round 2 has no questions left to draw. Choose another category or level.',
  ],
  [[{ ...FROM_PACK[0], packId: 'gone' }], 'Round 1 is no longer in its pack. Remove it, and add another.'],
  [[own([ODD], { hidesOptions: true })], 'Every question of round 1 needs its options. Show them again.'],
  [[own([RIVER, { ...PERU, options: [' '] }])], 'Question 2 of round 1 needs its words and its answer.'],
  [[own(Array(201).fill(PERU))], 'That is 201 questions, and a night has room for 200.'],
])('an order that makes no night says why (%#)', (order, reason) => {
  expect(roundsIn(deal(order)).reason).toBe(reason);
});

test('each line says what it is', () => {
  const order = [
    zop('a'),
    ...withPackQuestions([FROM_PACK[0]], PACKS),
    INTERVAL,
    PAPER,
    own([ODD, RIVER], { hidesOptions: true }),
    FROM_PACK[1],
  ];
  expect(order.map((slot) => `${slotTitle(slot, 2)}: ${slotDetail(slot, 2, DRAWING, PACKS)}`)).toEqual([
    'Round 2 · Space: Zop, Level 1 · 2 questions',
    'Round 2 · Town: York · 2 questions',
    'Interval: 15 minutes',
    'Round 2 · Crisps: Paper only · 6 points',
    'Round 2 · Ours: Your own · 1 question · Options hidden · 1 left out',
    'Round 2 · River: No longer in its pack',
  ]);
  expect(slotDetail(FROM_PACK[1], 2, DRAWING, undefined)).toBe('');
});

test('a new round from Zop takes a category that is free, and a new level keeps the category if it can', () => {
  const themes = [];
  do themes.push(themeAfter(themes));
  while (themes.at(-1).category !== '');
  expect(new Set(themes.map(({ category }) => category)).size).toBe(themes.length);
  expect([2, 'kids'].map((level) => atLevel({ category: 'history' }, level).category)).toEqual(['history', '']);
});

describe('with the options hidden', () => {
  test('a question becomes an open one, and true or false stays as it is', () => {
    expect(forWriting([RIVER, ODD, BATS, PERU])).toEqual([
      { ...RIVER, options: ['The Danube'], answer: 0 },
      BATS,
      PERU,
    ]);
  });

  test('a round from Zop is drawn only from what can be written', () => {
    const [{ questions }] = withDrawnQuestions([zop('a', { hidesOptions: true })], BANK, { each: 4 }, random);
    expect(questions.map(({ id }) => id).sort()).toEqual(['bats', 'legs', 'river']);
  });

  test.each([
    ['Which one of the following is a mammal?', true],
    ['Which is a fish?', true],
    ['Which planet is not a gas giant?', true],
    ['All of these are metals, except:', true],
    ['Which statement about bees is true?', true],
    ['Which came first?', true],
    ['Which way of paying is the oldest?', true],
    ['Pick the odd one out.', true],
    ['Of these cities, which lies furthest north?', true],
    ['Three of these are marsupials. Which is not?', true],
    ['Which is the largest ocean?', false],
    ['Which tale do these pictures tell?', false],
    ['Why is Obelix not allowed any magic potion?', false],
  ])('in a pack, “%s” needs them: %s', (text, isNeeded) => {
    expect(needsOptions({ ...RIVER, id: 'pack/mine/1', text })).toBe(isNeeded);
  });

  test('one of Zop’s own needs them if it says so, in whatever language it is', () => {
    expect(needsOptions({ ...RIVER, text: '¿Cuál de estos es un río?', needsOptions: true })).toBe(true);
    expect(needsOptions({ ...RIVER, text: 'Which continent is the coldest?' })).toBe(false);
  });

  test('so does a question whose answer is “All of the above”, or whose options are pictures', () => {
    expect(needsOptions({ ...RIVER, id: 'pack/mine/1', options: ['A', 'All of the above'] })).toBe(true);
    expect(needsOptions({ ...RIVER, optionPictures: [] })).toBe(true);
  });
});

test.each([
  ['\ufeffAbi\r\n\r\n  Bea \r\n', ['Abi', 'Bea']],
  ['Abi, Bea; Cal,', ['Abi', 'Bea', 'Cal']],
  ['Khan, Abi\nLee, Bea', ['Khan, Abi', 'Lee, Bea']],
  ['First name\tSurname\nAbi\tKhan\nBea\tLee', ['Abi Khan', 'Bea Lee']],
  ['1. Abi\n2) Bea\n3\tCal', ['Abi', 'Bea', 'Cal']],
  ['Surname\tForename\tForm\tBorn\nKhan\tAbi\t7B\t2015-03-04\nLee\tBea\t7B\t2015-06-01', ['Khan Abi', 'Lee Bea']],
  ['No.\tGiven name\tFamily name\n1\tAbi\tKhan\n2\tBea\tLee', ['Abi Khan', 'Bea Lee']],
  ['Name\t\nAbi\tKhan\nBea\tLee', ['Abi Khan', 'Bea Lee']],
  ['Surname, Forename\nKhan, Abi\nLee, Bea', ['Khan, Abi', 'Lee, Bea']],
  ['Abi\tKhan\nBea\tLee', ['Abi Khan', 'Bea Lee']],
  ['No Name\nOwls', ['No Name', 'Owls']],
  ['4 Horsemen\nOwls', ['4 Horsemen', 'Owls']],
])('the list %j holds %j', (pasted, names) => {
  expect(namesIn(pasted)).toEqual(names);
});
