import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decode } from '../../../../src/engine/codec.ts';
import { advance, replay } from '../../../../src/engine/match.ts';
import { seededRandom, shuffled } from '../../../../src/engine/random.ts';
import { PRESETS } from '../../../../src/games/mines/duel/core/boards.ts';
import { personsShot } from '../../../../src/games/mines/duel/core/rules.ts';
import { replayed, sentGameCodec, sentGameOf } from '../../../../src/games/mines/link/core/format.ts';
import { newMovesIn } from '../../../../src/games/mines/link/core/new-moves.ts';
import {
  gameIdOf,
  hasMoved,
  isRivalUnaware,
  latestTurn,
  rematchByLink,
} from '../../../../src/games/mines/link/core/rules.ts';
import { definition } from '../../../../src/games/mines/link/definition.ts';
import { LONGEST_PAYLOAD } from '../../../../src/play/links/core/envelope.ts';
import { friend } from '../../../play/links/links.ts';
import { dealt, duelLink, playedBy, TOP_ROW } from './duels.ts';

const BO = friend('Bo');
const resign = (seat) => ({ type: 'resign', seat });
const overTheWire = ({ state }) => replayed(decode(sentGameCodec, sentGameCodec.write(sentGameOf(state))));
const newMoves = (here, theirs, sender = BO) => newMovesIn(here.state, overTheWire(theirs), sender);

/** Tries the cells in this order, with a bomb as soon as one is allowed, to the end of the game. */
function playedOut(setup, cells) {
  let match = playedBy(0, [], setup);
  for (const cell of cells) {
    const tries = ['bomb', 'pick'].map((type) => advance(match, { type, seat: match.state.turn, cell }, 1));
    match = tries.find(({ ok }) => ok)?.value ?? match;
  }
  return match;
}

const cellsOf = ({ columns, rows }) => [...Array(columns * rows).keys()];

test('any game on any board comes through a link as it was played', () => {
  const boards = [...Object.values(PRESETS), { ...PRESETS.flags, columns: 30, mines: 479, ends: 'all', clues: false }];
  fc.assert(
    fc.property(fc.constantFrom(...boards), fc.nat(), fc.nat(480), (board, seed, length) => {
      const match = playedOut(dealt(board, seed), shuffled(cellsOf(board), seededRandom(seed + 1)).slice(0, length));
      expect(overTheWire(match)).toEqual({ ...match.state, players: [] });
      expect(duelLink(match).length).toBeLessThan(LONGEST_PAYLOAD);
    }),
    { numRuns: 20 },
  );
});

test('no game of Flags can take more than 600 characters, even with a shot at every cell and the longest name', () => {
  const setup = { ...dealt(PRESETS.flags), series: { wins: [99, 99], draws: 9 } };
  const shots = cellsOf(PRESETS.flags).map((cell) => ({ type: cell < 2 ? 'bomb' : 'pick', cell }));
  const link = duelLink({ state: { ...playedBy(0, [], setup).state, shots } }, friend('🦊'.repeat(24)));
  expect(`#/open/${link}`.length).toBeLessThanOrEqual(600);
});

test('a link with a move that the rules refuse is no game', () => {
  const game = sentGameOf(playedBy(0, [0]).state);
  for (const change of [{ cells: [0, 0] }, { cells: [63] }, { bombs: [0] }, { ending: 'finish' }])
    expect(replayed({ ...game, ...change })).toBeUndefined();
});

test('a device cannot move for the rival or take a move back, and the game is unranked', () => {
  const match = playedBy(0, [0]);
  expect(personsShot(match.state, { type: 'pick', cell: 1 }).reason).toEqual({ type: 'out-of-turn', turn: 1 });
  expect(advance(match, { type: 'undo', steps: 1 }, 1).reason).toEqual({ type: 'no-undo' });
  expect(playedBy(0, [0, resign(1)]).outcome.ranked).toBe(false);
});

test('a link brings the moves that are new, however many links were lost', () => {
  expect(newMoves(playedBy(0, [0]), playedBy(1, [0, 1])).value).toEqual([{ type: 'pick', seat: 1, cell: 1 }]);
  expect(newMoves(playedBy(0, [0]), playedBy(1, [0, 1, 2, 3])).value).toHaveLength(3);
});

test('an old link brings no new moves, and one that changes a move or a mine is refused', () => {
  const here = playedBy(0, [0, 1, 2, 3]);
  expect(newMoves(here, playedBy(1, [0, 1])).reason).toBe('old');
  expect(newMoves(here, playedBy(1, [0, 1, 2, 3])).reason).toBe('old');
  expect(newMoves(here, playedBy(1, [0, 1, resign(1)])).reason).toBe('old');
  expect(newMoves(playedBy(0, [0, resign(0)]), playedBy(1, [0, 1])).reason).toBe('old');
  expect(newMoves(here, playedBy(1, [0, 5, 2, 3, 4, 6])).reason).toBe('rewritten');
  const moved = { ...TOP_ROW, layout: TOP_ROW.layout.with(8, 41) };
  expect(newMoves(here, playedBy(1, [0, 1, 2, 3, 4, 5], moved)).reason).toBe('rewritten');
});

test('a resignation travels, even if it crosses with a move, and so does a finish', () => {
  expect(newMoves(playedBy(0, [0, 1, 2]), playedBy(1, [0, 1, resign(1)])).value).toEqual([resign(1)]);
  const decided = [9, 0, 10, 1, 11, 2, 12, 3, 13, 4];
  expect(newMoves(playedBy(0, decided), playedBy(1, [...decided, { type: 'finish' }])).value).toEqual([
    { type: 'finish' },
  ]);
});

test('the first answer says who the rival is, and later ones can change only their name', () => {
  const [introduction] = newMoves(playedBy(0, [0], TOP_ROW, friend('', 0)), playedBy(1, [0, 1])).value;
  expect(introduction).toEqual({ type: 'introduce', seat: 1, rival: BO });
  const { saved, state } = playedBy(0, [0, introduction], TOP_ROW, friend('', 0));
  expect([state.players[1], replay(definition, saved).value.state]).toEqual([BO, state]);
  expect(newMoves(playedBy(0, [0]), playedBy(1, [0, 1]), friend('Bob', 99)).value[0].rival).toEqual(friend('Bob'));
  expect(newMoves(playedBy(0, [0]), playedBy(1, [0, 1]), friend('', 99)).value).toHaveLength(1);
});

test('both rivals deal the same rematch, which the other starts and which is another game', () => {
  const [one, other] = [0, 1].map((side) => rematchByLink(playedBy(side, [0, resign(1)]).state));
  expect(one).toEqual(other);
  expect(one).toMatchObject({ starter: 1, series: { wins: [1, 0], draws: 0 } });
  expect(overTheWire(playedBy(0, [], one)).setup).toEqual(one);
  expect(new Set([gameIdOf(one, 0), gameIdOf(one, 1), gameIdOf(TOP_ROW, 0)]).size).toBe(3);
  // A game under way on one release must be found by a link on the next.
  expect(gameIdOf(TOP_ROW, 0)).toMatchInlineSnapshot(`"0myasruo0-okkoduab3ohw"`);
});

test('a side has moved once it has taken a shot', () => {
  expect([0, 1].map((side) => hasMoved(playedBy(0, [0]).state, side))).toEqual([true, false]);
});

test('the latest turn is all the shots since the other side’s last', () => {
  const setup = { ...TOP_ROW, board: { ...PRESETS.classic, extraTurn: true } };
  expect(latestTurn(playedBy(0, [0, 9, 1, 2, 10], setup).state).map(({ cell }) => cell)).toEqual([1, 2, 10]);
  expect(latestTurn(playedBy(0, []).state)).toEqual([]);
});

test.each([
  ['made the last move', TOP_ROW.layout, [true, false]],
  ['resigned', [0, { type: 'resign', seat: 1 }], [false, true]],
  ['may have cut the game short', [0, 14, 1, 9, 2, 12, 3, 11, 4, { type: 'finish' }], [true, true]],
])('the result is still to be sent by whoever %s', (_, moves, expected) => {
  expect([0, 1].map((side) => isRivalUnaware(playedBy(side, moves).state))).toEqual(expected);
});
