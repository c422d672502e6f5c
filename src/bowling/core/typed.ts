import { ok, type Result, refuse } from '../../engine/result.ts';
import { writeMarks } from './marks.ts';
import { readGame } from './notation.ts';
import { PERFECT_GAME } from './score.ts';
import type { OldGame } from './state.ts';

/** A whole number from a form. `what` begins the refusal: "The base". */
export function readWhole(typed: string, what: string, most: number = PERFECT_GAME): Result<number> {
  const isWhole = /^\d+$/.test(typed.trim()) && Number(typed) <= most;
  return isWhole ? ok(Number(typed)) : refuse(`${what} must be a whole number from 0 to ${most}.`);
}

/** One short number is a total; anything else is a game in one of the forms that `Game` takes. */
export function readOldCard(typed: string): Result<OldGame['card']> {
  if (!typed.trim()) return refuse('Type the game’s total, or its marks.');
  if (/^\d{1,4}$/.test(typed.trim())) return readWhole(typed, 'A total');
  const line = readGame(typed);
  return line.ok ? ok(writeMarks(line.value)) : line;
}
