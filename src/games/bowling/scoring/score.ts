import { orThrow } from '../../../engine/result.ts';
import {
  bowl,
  currentBalls,
  deliveries,
  earnsBonus,
  FRAMES,
  isFinished,
  type Line,
  pinfall,
  rackAfter,
} from './frames.ts';
import { PINS } from './pins.ts';

export const PERFECT_GAME = 300;

/** What each frame has scored so far, and whether every ball that it counts has been bowled. */
function frameScores(line: Line): { pins: number; isKnown: boolean }[] {
  return line.map((frame, index) => {
    const counting = earnsBonus(frame) ? 3 : 2;
    const fromHere = line.slice(index, index + counting).flat();
    return { pins: pinfall(fromHere.slice(0, counting)), isKnown: fromHere.length >= counting };
  });
}

/** The total after each frame, as far as it is known. */
export function runningTotals(line: Line): number[] {
  let total = 0;
  return frameScores(line)
    .filter(({ isKnown }) => isKnown)
    .map(({ pins }) => {
      total += pins;
      return total;
    });
}

/** Every pin and bonus earned so far: the final score, if no more pins fall. */
export const score = (line: Line): number => frameScores(line).reduce((total, { pins }) => total + pins, 0);

/** The final score if every ball from now on clears the pins. */
export function bestPossible(line: Line, frames: number = FRAMES): number {
  if (isFinished(line, frames)) return score(line);
  const pins = rackAfter(currentBalls(line, frames)).standing;
  return bestPossible(orThrow(bowl(line, { pins }, frames)), frames);
}

/** A strike or a spare in all ten frames. */
const isClean = (line: Line): boolean => line.length === FRAMES && line.every(earnsBonus);

/** For each ball of the line, how many strikes in a row it made. */
export function strikeRuns(line: Line): number[] {
  let run = 0;
  return line.flatMap(deliveries).map(({ ball, rack }) => {
    run = ball.pins === PINS && rack.isFresh ? run + 1 : 0;
    return run;
  });
}

const TURKEY = 3;

export type Feat = 'perfect' | 'turkey' | 'clean';

export function feats(line: Line): Feat[] {
  if (score(line) === PERFECT_GAME) return ['perfect'];
  const made: Feat[] = [];
  if (strikeRuns(line).includes(TURKEY)) made.push('turkey');
  if (isClean(line)) made.push('clean');
  return made;
}
