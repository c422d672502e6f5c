import type { Random } from '../../../../engine/random.ts';
import { placeOf } from '../../board/grid.ts';
import { assess } from '../../solver/odds.ts';
import { BLANK, HIDDEN, readPosition, type View } from '../../solver/view.ts';
import { LEVELS, type Level } from '../core/opponents.ts';
import type { Choice, Turn } from '../core/turn.ts';
import { expert } from './expert/expert.ts';
import { easy, hard, medium, type Play } from './plain-levels.ts';

function checkTurn({ scores, extraTurn, bombs }: Turn, { grid, cells }: View): void {
  if (!Array.isArray(scores) || scores.length !== 2 || !scores.every((score) => Number.isInteger(score) && score >= 0))
    throw new Error('The scores must be two whole numbers: the player’s own, then the rival’s.');
  if (typeof extraTurn !== 'boolean') throw new Error('extraTurn must be true or false.');
  if (bombs && bombs.size !== 3 && bombs.size !== 5) throw new Error(`A bomb’s size is 3 or 5, not ${bombs.size}.`);
  if (bombs && bombs.size > Math.min(grid.columns, grid.rows))
    throw new Error(`A ${bombs.size}×${bombs.size} bomb does not fit on a board of ${grid.columns}×${grid.rows}.`);
  if (!cells.includes(HIDDEN)) throw new Error('There is no hidden cell to pick.');
}

function playAt(level: Level, turn: Turn, view: View, random: Random): Play {
  const assessment = assess(view);
  if (level === 'easy') return easy(turn, view, random);
  if (level === 'medium') return medium(turn, view, random);
  // Looking ahead needs exact odds, and has nothing to find on a board without clues.
  if (level === 'hard' || !('layouts' in assessment) || view.cells.includes(BLANK))
    return hard(turn, view, assessment.odds, random);
  return expert(turn, view, assessment, random);
}

/**
 * The computer's move. Its work is limited by counting, not by the clock, so the same turn and random numbers give the
 * same move on every device. Throws, naming the cause, if the turn is malformed or no layout fits.
 */
export function chooseMove(turn: Turn, level: Level, random: Random): Choice {
  if (!LEVELS.includes(level)) throw new Error(`There is no level called “${level}”. There are: ${LEVELS.join(', ')}.`);
  if (typeof random !== 'function') throw new Error('random must be a function that gives numbers from 0 up to 1.');
  const view = readPosition(turn);
  checkTurn(turn, view);
  const { cell, bomb } = playAt(level, turn, view, random);
  return { ...placeOf(view.grid, cell), ...(bomb && { bomb }) };
}
