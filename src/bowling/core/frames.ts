import { ok, type Result, refuse } from '../../engine/result.ts';

export const PINS = 10;
export const FRAMES = 10;

/** The pins that each ball of a frame knocked down. */
export type Frame = readonly number[];

/** One bowler's frames so far. */
export type Line = readonly Frame[];

/** What the next ball of a frame faces. */
export interface Rack {
  readonly standing: number;
  readonly isFresh: boolean;
}

const FRESH: Rack = { standing: PINS, isFresh: true };

const sum = (balls: Frame) => balls.reduce((total, pins) => total + pins, 0);

export const rackAfter = (frame: Frame): Rack =>
  frame.reduce(
    (rack, pins) => (rack.isFresh && pins < PINS ? { standing: PINS - pins, isFresh: false } : FRESH),
    FRESH,
  );

/** A strike or a spare, which counts three balls. */
const earnsBonus = (frame: Frame) => sum(frame.slice(0, 2)) >= PINS;

function isComplete(frame: Frame, index: number): boolean {
  if (index < FRAMES - 1) return frame.length === 2 || frame[0] === PINS;
  return frame.length === (earnsBonus(frame) ? 3 : 2);
}

/** The frame, from 0, that the next ball belongs to; `FRAMES` once the game is over. */
export const currentFrame = (line: Line): number => line.filter(isComplete).length;

export const currentBalls = (line: Line): Frame => line[currentFrame(line)] ?? [];

export function bowl(line: Line, pins: number): Result<Line> {
  const index = currentFrame(line);
  if (index === FRAMES) return refuse(`Frame ${FRAMES}: the game is over, so there is no further ball.`);
  const frame = currentBalls(line);
  const { standing } = rackAfter(frame);
  if (!Number.isInteger(pins) || pins < 0 || pins > standing) {
    return refuse(`Frame ${index + 1}: a ball cannot knock down ${pins} with ${standing} standing.`);
  }
  return ok([...line.slice(0, index), [...frame, pins]]);
}

/** The total after each frame, as far as it is known. */
export function runningTotals(line: Line): number[] {
  const totals: number[] = [];
  for (const [index, frame] of line.entries()) {
    const counting = earnsBonus(frame) ? 3 : 2;
    const balls = line.slice(index).flat().slice(0, counting);
    if (balls.length < counting) break;
    totals.push((totals.at(-1) ?? 0) + sum(balls));
  }
  return totals;
}

export const total = (line: Line): number => runningTotals(line).at(-1) ?? 0;

/** A frame as a score card shows it. */
export function marks(frame: Frame): string[] {
  return frame.map((pins, ball) => {
    const { standing, isFresh } = rackAfter(frame.slice(0, ball));
    if (pins === standing) return isFresh ? 'X' : '/';
    return pins === 0 ? '–' : String(pins);
  });
}
