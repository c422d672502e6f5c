import { expect, test } from 'vitest';
import { seededRandom } from '../../../../src/engine/random.ts';
import { drawTieBreaks } from '../../../../src/games/zop/night/core/tie-breaks.ts';
import { drawRounds, nightOf, partsOf, spareFor } from '../../../../src/games/zop/night/plan.ts';
import { withQuestion } from '../../../../src/games/zop/packs/pack.ts';
import { builtInTieBreaks } from '../../../../src/games/zop/questions/bank.ts';
import { PERU, RIVER } from './nights.ts';

const random = seededRandom(1);
const many = (count, fields = {}, prefix = 'q') =>
  Array.from({ length: count }, (_, index) => ({ ...RIVER, id: `${prefix}${index}`, ...fields }));
const shape = (rounds) => rounds.map(({ name, questions }) => `${name}:${questions.map(({ id }) => id)}`);
const sizes = (rounds) => rounds.map(({ questions }) => questions.length);

test('a pack keeps its order, its rounds, its points and its options', () => {
  const pack = ['Pop', undefined, 'Art', 'Pop'].map((round, index) => ({ ...RIVER, id: index, round }));
  const [rounds] = partsOf(pack);
  expect(shape(rounds)).toEqual(['Pop:0,1,3', 'Art:2']);
  expect(rounds[0].questions[0]).toEqual(pack[0]);
});

test('a pack with no rounds is asked in even rounds of about ten, and a long one in parts', () => {
  expect([0, 1, 14, 20, 25].map((count) => partsOf(many(count)).map(sizes))).toEqual([
    [],
    [[1]],
    [[14]],
    [[10, 10]],
    [[9, 8, 8]],
  ]);
  const questionsIn = (pack) => partsOf(pack).map((rounds) => rounds.flatMap(({ questions }) => questions).length);
  expect(questionsIn(many(450))).toEqual([200, 200, 50]);
  expect(questionsIn([...many(150, { round: 'A' }), ...many(250, { round: 'B' })])).toEqual([150, 125, 125]);
});

test('where the right option was nearly always written first, the options are mixed, the same way each time', () => {
  const pack = [...many(9, { answer: 0 }), PERU];
  const [[{ questions }]] = partsOf(pack);
  expect(new Set(questions.map(({ answer }) => answer)).size).toBeGreaterThan(2);
  expect(questions.slice(0, 9).every(({ options, answer }) => options[answer] === 'The Rhine')).toBe(true);
  expect(partsOf(pack)).toEqual(partsOf(pack));
  const kept = many(9, { answer: 0, keepOrder: true });
  expect(partsOf(kept)[0][0].questions).toEqual(kept);
});

test('points that are typed after a question are what it is worth, unless a column says otherwise', () => {
  const typed = { ...PERU, text: 'Name both rivers. (2 points)' };
  const [[{ questions }]] = partsOf([typed, { ...typed, points: 3 }]);
  expect(questions.map(({ text, points }) => [text, points])).toEqual([
    ['Name both rivers.', 2],
    [typed.text, 3],
  ]);
});

test('points may follow an open answer, but not an option', () => {
  const options = ['Saturn (2 points)', 'Mars'];
  const [[{ questions }]] = partsOf([1, 2].map((count) => ({ ...PERU, options: options.slice(0, count) })));
  expect(questions.map((question) => [question.options, question.points])).toEqual([
    [['Saturn'], 2],
    [options, undefined],
  ]);
});

test('a pack’s own tie-breaks are kept for a tie, if their answers are numbers', () => {
  const open = (id, text, answer, round = undefined) => ({ id, text, options: [answer], answer: 0, round });
  const steps = open('steps', 'How many steps?', '1,665', 'Tie-break');
  const { parts, tieBreaks } = nightOf([
    open('tennis', 'Tie-breaks came to Wimbledon in which year?', '1971', 'Sport'),
    open('jar', 'Tiebreaker: How many sweets?', '204'),
    steps,
    open('word', 'Which city?', 'Lima', 'Tie-break'),
  ]);
  expect(parts.map(shape)).toEqual([['Sport:tennis']]);
  expect(tieBreaks).toEqual([
    { text: 'How many sweets?', answer: 204 },
    { text: 'How many steps?', answer: 1665 },
  ]);
  expect(nightOf([steps])).toEqual({ parts: partsOf([steps]), tieBreaks: [], unusable: [] });
});

const BANK = [
  ...many(4, { category: 'space', difficulty: 'easy' }, 'easy'),
  ...many(4, { category: 'space', difficulty: 'novice' }, 'novice'),
  ...many(4, { category: 'space', difficulty: 'hard' }, 'hard'),
  ...many(4, { category: 'Food', difficulty: 'easy' }, 'food'),
];
const SPACE = { category: 'space', level: 1 };

test('drawn rounds keep to their category and level, rise in difficulty, and never share a question', () => {
  const rounds = drawRounds(BANK, [{ category: '', level: 1 }, SPACE], 6, random);
  expect(new Set(rounds.flat().map(({ id }) => id)).size).toBe(12);
  expect(rounds[1].map(({ category, difficulty }) => `${category} ${difficulty},`).join('')).toMatch(
    /^(space novice,)+(space easy,)+$/,
  );
});

test('a round that runs short is shorter', () => {
  expect(drawRounds(BANK, [SPACE, SPACE], 5, random).map(({ length }) => length)).toEqual([5, 3]);
});

test('a swap brings a question that is not in the night, as like the old as there is, for the same points', () => {
  const rounds = [{ name: 'space', questions: [{ ...BANK[0], points: 5 }, BANK[1], BANK[2]] }];
  const [old] = rounds[0].questions;
  expect(spareFor(old, rounds, BANK, random).value).toMatchObject({ id: 'easy3', points: 5 });
  expect(spareFor(old, rounds, BANK.slice(4), random).value.difficulty).toBe('novice');
  expect(spareFor(PERU, rounds, BANK, random).value.points).toBeUndefined();
  expect(spareFor(old, rounds, BANK.slice(0, 3), random).reason).toBe('There is no other question to swap it for.');
});

test('a night has three different tie-breaks', async () => {
  expect(new Set(drawTieBreaks(await builtInTieBreaks(), random).map(({ text }) => text)).size).toBe(3);
});

const asked = (id, round, answer = 'Lima') => ({ id, text: `${id}?`, options: [answer], answer: 0, round });
const idsByRound = ({ parts }) => parts.flat().map(({ questions }) => questions.map(({ id }) => id).join(''));

test('two rounds of one name stay two, and a stray question joins its round', () => {
  const pack = [...'abcdefg'].map((id, at) =>
    asked(id, ['Mixed', 'Mixed', 'Music', 'Music', 'Mixed', 'Mixed', 'Music'][at]),
  );
  expect(idsByRound(nightOf(pack))).toEqual(['ab', 'cdg', 'ef']);
});

test('a tie-break’s answer may have a unit, and one with no number is left out and named', () => {
  const night = nightOf([
    asked('a'),
    asked('Everest', 'Tie-break', '8,849 m'),
    asked('Cost', 'Tie-break', 'about £12.50'),
    asked('City', 'Tie-break'),
  ]);
  expect(night.tieBreaks).toEqual([
    { text: 'Everest? (m)', answer: 8849 },
    { text: 'Cost? (£)', answer: 12.5 },
  ]);
  expect([idsByRound(night), night.unusable.map(({ id }) => id)]).toEqual([['a'], ['City']]);
});

test.each([
  [undefined, 'abcNt'],
  ['One', 'abNct'],
  ['Two', 'abcNt'],
  ['Tie-break', 'abctN'],
])('a question added to the round %s goes before the tie-break, unless it is one', (round, order) => {
  const pack = { questions: [asked('a', 'One'), asked('b'), asked('c', 'Two'), asked('t', 'Tie-break', '7')] };
  const { questions } = withQuestion(pack, 'N', { text: 'New?', options: ['7'], answer: 0, isOpen: true, round }).value;
  expect(questions.map(({ id }) => id).join('')).toBe(order);
});

test('a question added to a round that has a stray one does not split the round', () => {
  const pack = { questions: [asked('a', 'One'), asked('b', 'One'), asked('c', 'Two'), asked('d', 'One')] };
  const { questions } = withQuestion(pack, 'N', {
    text: 'New?',
    options: ['7'],
    answer: 0,
    isOpen: true,
    round: 'One',
  }).value;
  expect(idsByRound(nightOf(questions))).toEqual(['abNd', 'c']);
});
