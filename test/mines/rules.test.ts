import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom, shuffled } from '../../src/engine/random.ts';
import { PRESETS } from '../../src/mines/core/boards.ts';
import { mines } from '../../src/mines/core/definition.ts';
import { parseCell } from '../../src/mines/core/grid.ts';
import { rules } from '../../src/mines/core/rules.ts';
import { deal } from '../../src/mines/core/setup.ts';
import { played, seats } from '../support/counting.ts';

const setup = { board: { ...PRESETS.Classic, mines: 2 }, layout: [0, 1], starter: 0 };
const picks = (...cells) => cells.map((cell, turn) => ({ type: 'pick', seat: turn % 2, cell }));

test('a miss shows its clue, and a zero opens its neighbours', () => {
  expect(played(mines, setup, picks(7)).state.cells[7]).toEqual({ kind: 'clue', mines: 2 });
  expect(played(mines, setup, picks(41)).state.cells.filter(({ kind }) => kind === 'hidden')).toHaveLength(2);
});

test('the most mines wins, and equal is a draw', () => {
  expect(played(mines, setup, picks(7, 0, 8, 1)).outcome.text).toBe('Bo won 2–0 against Ann');
  expect(played(mines, setup, picks(0, 1)).outcome.text).toBe('Ann drew 1–1 against Bo');
});

test('a used cell and a move out of turn are refused', () => {
  expect(() => played(mines, setup, picks(7, 7))).toThrow('A2 is already open');
  expect(() => played(mines, { ...setup, starter: 1 }, picks(7))).toThrow('It is Bo’s turn.');
});

test('coordinates are read in either case, on the board only', () => {
  expect(parseCell(PRESETS.Classic, ' c4 ').value).toBe(23);
  expect(parseCell(PRESETS.Classic, 'h1').reason).toBe('H1 is off the board, which runs from A1 to G6.');
});

test('any order of picks ends with every mine found', () => {
  fc.assert(
    fc.property(fc.integer(), (seed) => {
      const random = seededRandom(seed);
      let state = rules.start(deal(PRESETS.Classic, 0, random), seats('Ann', 'Bo'));
      for (const cell of shuffled([...state.cells.keys()], random))
        state = rules.apply(state, { type: 'pick', seat: state.turn, cell }).value ?? state;
      expect(rules.outcome(state).seats.reduce((sum, { score }) => sum + score, 0)).toBe(9);
    }),
  );
});
