import { describe, expect, test } from 'vitest';
import { FORMAT } from '../../../../src/engine/format.ts';
import { hashesOf, packDocument, readPackDocument } from '../../../../src/games/zop/packs/document.ts';
import {
  isKeptInOrder,
  keptInOrder,
  nameFromFile,
  packName,
  searchableText,
  withDistinctNames,
  withFiles,
  withQuestion,
} from '../../../../src/games/zop/packs/pack.ts';
import { photo } from '../../../support/media.ts';

const DRAFT = { text: 'Which is a fish?', options: ['Seal', 'Cod'], answer: 1 };
const question = (id, rest = {}) => ({ id, ...DRAFT, ...rest });
const packOf = (...questions) => ({ id: 'p', name: 'Sea', questions });
const idsIn = ({ questions }) => questions.map(({ id }) => id).join(' ');
const TOO_MANY = Array.from({ length: 20_001 }, (_, at) => question(`q${at}`));

test('a pack needs a short name, and is offered its file’s', () => {
  expect(packName(nameFromFile('Year_5_rivers.xlsx')).value).toBe('Year 5 rivers');
  expect(packName(' ').reason).toBe('Give the pack a name.');
  expect(packName('a'.repeat(61)).reason).toMatch(/up to 60 characters/);
});

test('later packs of one name are numbered, but never with another pack’s name', () => {
  const packs = Object.entries({ b: 'sea', a: 'Sea', c: 'Sea #2' }).map(([id, name]) => ({ id, name }));
  expect(withDistinctNames(packs).map(({ name }) => name)).toEqual(['Sea', 'sea #3', 'Sea #2']);
});

test('keeping options in order leaves open questions alone', () => {
  const questions = [question('a'), question('b', { options: ['Cod'], answer: 0 })];
  const kept = keptInOrder(questions, true);
  expect(kept.map(({ keepOrder }) => keepOrder)).toEqual([true, undefined]);
  expect([kept, keptInOrder(kept, false)].map(isKeptInOrder)).toEqual([true, false]);
});

describe('a question that is saved', () => {
  const rounds = { a: 'Fish', b: 'Fish', c: 'Birds', d: 'Fish', e: 'Tie-break' };
  const pack = packOf(...Object.entries(rounds).map(([id, round]) => question(id, { round })));

  test.each([
    ['fish', 'a b new c d e'],
    ['Trees', 'a b c d new e'],
    ['Tie-break', 'a b c d e new'],
  ])('in the round “%s” goes where that round ends', (round, order) => {
    expect(idsIn(withQuestion(pack, 'new', { ...DRAFT, round }).value)).toBe(order);
  });

  test('again keeps its place', () => {
    const edited = withQuestion(pack, 'b', { ...DRAFT, text: 'Which swims?' }).value;
    expect(searchableText(edited.questions[1])).toContain('which swims?\nseal\ncod');
    expect(idsIn(edited)).toBe('a b c d e');
  });

  test('is refused if it cannot be played, or the pack is full', () => {
    expect(withQuestion(pack, 'new', { ...DRAFT, explanation: 'a'.repeat(5001) }).reason).toMatch(/5,000 characters/);
    expect(withQuestion(pack, 'new', { ...DRAFT, points: 'lots' }).reason).toMatch(/points as a number/);
    expect(withQuestion({ ...pack, questions: TOO_MANY }, 'new', DRAFT).reason).toMatch(/20,000 questions/);
  });
});

test('a picture goes to the question that waits for it, and any other becomes a question', () => {
  const cod = photo('cod.jpg');
  const pack = packOf(question('a', { needsMedia: true, mediaName: 'cod.jpg' }), question('b'));
  const added = (...files) => withFiles(pack, files, () => 'new').value;
  expect(added(cod).questions.map(({ media }) => media)).toEqual([cod.media, undefined]);
  expect(idsIn(added(cod, photo('crab.jpg')))).toBe('a b new');
});

describe('the document in a pack’s zip', () => {
  const pack = packOf(question('a', { media: photo('cod.jpg').media }), question('b'));

  test('reads back, and a question whose picture is lost waits for another', () => {
    expect(readPackDocument(packDocument(pack), hashesOf(pack.questions)).value.questions).toEqual(pack.questions);
    expect(readPackDocument(packDocument(pack), new Set()).value.questions[0]).toEqual(
      question('a', { needsMedia: true }),
    );
  });

  test.each([
    ['from a newer version', JSON.stringify({ format: FORMAT + 1 })],
    ['edited or damaged', packDocument(packOf(question('a'), question('a')))],
    ['over the limit', packDocument({ ...pack, questions: TOO_MANY })],
  ])('is refused if it is %s', (cause, text) => {
    expect(readPackDocument(text, new Set()).reason).toContain(cause);
  });
});
