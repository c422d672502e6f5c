import { describe, expect, test, vi } from 'vitest';
import { changesResult, replay } from '../../../../src/engine/match.ts';
import { coveredTiles } from '../../../../src/games/zop/night/core/cover.ts';
import { hardest } from '../../../../src/games/zop/night/core/hardest.ts';
import { handsAt, stepOf } from '../../../../src/games/zop/night/core/night.ts';
import { totalOf } from '../../../../src/games/zop/night/core/scores.ts';
import { rowsShown, standings } from '../../../../src/games/zop/night/core/standings.ts';
import { tickAllMove } from '../../../../src/games/zop/night/core/toggles.ts';
import { quizNight } from '../../../../src/games/zop/night/definition.ts';
import { headingOf, nextLabel, roomScoreText } from '../../../../src/games/zop/night/words/commentary.ts';
import { photo } from '../../../support/media.ts';
import {
  after,
  BACK,
  begin,
  beginWith,
  bonus,
  FINISH,
  FOXES,
  mark,
  NEXT,
  OWLS,
  onTo,
  PERU,
  RIVER,
  refusal,
  strike,
  total,
} from './nights.ts';

const totals = ({ state }) => state.teams.map((team) => totalOf(state, team));
const hands = (option, count, number = 0) => ({ type: 'hands', round: 0, number, option, count });
const tickAll = (match) => after(match, tickAllMove(match.state).value);

describe('a round on paper, and an interval', () => {
  const paper = { name: 'Crisps', questions: [], paper: 6, interval: 15 };
  const night = begin({ rounds: [paper, { name: '', questions: [PERU] }] });

  test('the round is a title and its totals, and the interval follows its scores with a countdown', () => {
    expect(night.state.steps.slice(1, 6).map(({ kind }) => kind)).toEqual([
      'round',
      'totals',
      'scores',
      'interval',
      'round',
    ]);
    expect(nextLabel(onTo(night, 'round').state)).toBe('Take totals');
    const { state } = onTo(night, 'interval');
    expect([state.clock.left, headingOf(state)[1]]).toEqual([900_000, 'After round 1 of 2']);
  });

  test('it is scored out of what it is worth', () => {
    expect(totals(after(night, total(OWLS, 0, 5.5)))).toEqual([0, 5.5, 0]);
    expect(refusal(night, total(OWLS, 0, 7))).toMatch(/^This round is worth 6 points/);
  });

  test('a round that has neither questions nor points is not replayed', () => {
    expect(replay(quizNight, night.saved).ok).toBe(true);
    expect(replay(quizNight, begin({ rounds: [{ name: '', questions: [] }] }).saved).ok).toBe(false);
  });
});

describe('a picture that is uncovered gradually', () => {
  const { media } = photo('Lima');
  const night = begin({ rounds: [{ name: '', uncovers: true, questions: [{ ...PERU, media }, RIVER] }] });
  const covered = onTo(night, 'question');

  test('takes three steps to show, and no tile goes back on', () => {
    const stages = [0, 1, 2, 3].map((steps) => after(covered, ...Array(steps).fill(NEXT)).state);
    expect(stages.map(nextLabel)).toEqual(['Uncover more', 'Uncover more', 'Uncover more', 'Show answer']);
    const tiles = stages.map((state) => coveredTiles(media.hash, state.covered));
    expect(tiles.map((all) => all.filter(Boolean).length)).toEqual([20, 15, 8, 0]);
    expect(tiles[2].every((isOn, tile) => !isOn || (tiles[1][tile] && tiles[0][tile]))).toBe(true);
  });

  test('shows whole when the host says so, steps back to it or strikes it out, and other questions have no cover', () => {
    const answer = onTo(covered, 'answer');
    const ways = [
      after(covered, { type: 'uncover' }),
      after(answer, BACK),
      after(covered, strike(0, 0)),
      after(answer, NEXT),
    ];
    expect(ways.map(({ state }) => state.covered)).toEqual([0, 0, 0, 0]);
  });
});

test('everyone is ticked in one move, the exceptions are unticked, and a second go clears them all', () => {
  const everyone = tickAll(onTo(begin(), 'answer'));
  expect(totals(after(everyone, mark(OWLS, 0, 0, 0)))).toEqual([2, 0, 2]);
  expect(totals(tickAll(everyone))).toEqual([0, 0, 0]);
  expect(tickAllMove(begin().state).reason).toEqual({ type: 'answer-not-shown' });
});

test('hands are counted in whole numbers, for options that there are, and score nothing', () => {
  const counted = after(begin(), hands(0, 3), hands(1, 9), hands(1, 24));
  expect([handsAt(counted.state, { round: 0, number: 0 }), totals(counted)]).toEqual([
    [3, 24, 0, 0],
    [0, 0, 0],
  ]);
  for (const count of [-1, 1.5, 1000]) expect(refusal(counted, hands(0, count))).toMatch(/whole number of hands/);
  for (const move of [hands(4, 1), hands(0, 1, 9)]) expect(refusal(counted, move)).toBe('There is no such question.');
});

test('the room can be shown the top three alone, with all who share those places', () => {
  const night = after(beginWith(6), bonus(0, 5), bonus(1, 4), bonus(2, 3), bonus(3, 3));
  const shown = ({ state }) => rowsShown(state, standings(state)).length;
  expect([shown(night), shown(after(night, { type: 'display', showsTopThree: true }))]).toEqual([6, 4]);
});

describe('the hardest questions', () => {
  const marked = after(tickAll(onTo(begin(), 'answer')), NEXT, NEXT, mark(FOXES, 0, 1, 1), bonus(OWLS, 9));
  const podium = after(marked, FINISH);
  const listed = ({ state }) => hardest(state).map((showing) => `${showing.spot.number}: ${roomScoreText(showing)}`);

  test('are those that fewest had right, by hands if they were counted, and never one struck out or not asked', () => {
    expect(listed(podium)).toEqual(['1: 1 of 3 had it right']);
    expect(listed(after(podium, hands(0, 9), hands(1, 1)))).toEqual([
      '0: 1 of 10 had it right',
      '1: 1 of 3 had it right',
    ]);
    expect(listed(after(podium, strike(0, 1)))).toEqual([]);
  });

  test('include one that nobody had, unless nobody was marking its round', () => {
    const sheets = onTo(begin({ pace: 'round' }), 'totals');
    expect(listed(sheets)).toEqual([]);
    expect(listed(after(sheets, mark(FOXES, 0, 0, 2)))).toEqual(['1: 0 of 3 had it right', '0: 1 of 3 had it right']);
  });

  test('end the night, after a podium whose result they leave alone', () => {
    const last = after(podium, NEXT);
    expect([stepOf(last.state).kind, headingOf(last.state)[1], last.results]).toEqual([
      'hardest',
      'Hardest questions',
      podium.results,
    ]);
    expect([changesResult(podium, NEXT), changesResult(last, BACK), changesResult(podium, BACK)]).toEqual([
      false,
      false,
      true,
    ]);
    expect(refusal(last, NEXT)).toBe('The night is over.');
  });
});

test('a window that knows a night plays only the moves that are new, unless the night has gone another way', () => {
  const known = after(begin(), NEXT, bonus(FOXES, 1));
  const later = after(known, bonus(OWLS, 2));
  const other = after(begin(), NEXT, bonus(FOXES, 7), NEXT);
  const apply = vi.spyOn(known.rules, 'apply');
  expect(replay(quizNight, structuredClone(later.saved), known).value.state).toEqual(later.state);
  expect(apply).toHaveBeenCalledTimes(1);
  expect(replay(quizNight, other.saved, known).value.state).toEqual(other.state);
  apply.mockRestore();
});
