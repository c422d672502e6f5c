import { ok, type Result } from '../../../engine/result.ts';
import { type BadFrame, badFrame, type Fault } from './faults.ts';
import { isPin, type Leave, PINS } from './pins.ts';

/** A full game. A party's may have fewer, and then its last frame is scored as a tenth. */
export const FRAMES = 10;

export interface Ball {
  /** How many it scored: none for a foul, whatever fell. */
  readonly pins: number;
  readonly foul?: true;
  /** Known only for a ball entered on the pin deck. */
  readonly leave?: Leave;
  /** A written card says that it left a split, but not which. */
  readonly split?: true;
}

export const FOUL: Ball = { pins: 0, foul: true };

/** The last frame holds its own fill balls. */
export type Frame = readonly Ball[];

/** One bowler's frames so far. Only the last can be incomplete. */
export type Line = readonly Frame[];

/** What a ball faces. */
export interface Rack {
  readonly standing: number;
  /** No ball has been bowled at it, so clearing it is a strike. After a miss or a foul, all ten are only a spare. */
  readonly isFresh: boolean;
  /** Which pins stand, if the first ball said. */
  readonly leave?: Leave | undefined;
}

const FRESH: Rack = { standing: PINS, isFresh: true };

export const pinfall = (balls: readonly Ball[]): number => balls.reduce((total, { pins }) => total + pins, 0);

export const rackAfter = (frame: Frame): Rack =>
  frame.reduce(
    (rack, { pins, leave }) => (rack.isFresh && pins < PINS ? { standing: PINS - pins, isFresh: false, leave } : FRESH),
    FRESH,
  );

/** Each ball of a frame, with the rack that it faced. */
export const deliveries = (frame: Frame): { ball: Ball; rack: Rack }[] =>
  frame.map((ball, index) => ({ ball, rack: rackAfter(frame.slice(0, index)) }));

/** A strike or a spare, which counts three balls. */
export const earnsBonus = (frame: Frame): boolean => pinfall(frame.slice(0, 2)) >= PINS;

export function isComplete(frame: Frame, index: number, frames: number = FRAMES): boolean {
  if (index < frames - 1) return frame.length === 2 || earnsBonus(frame);
  return frame.length === (earnsBonus(frame) ? 3 : 2);
}

/** The frame, from 0, that the next ball belongs to; `frames` once the game is over. */
export const currentFrame = (line: Line, frames: number = FRAMES): number =>
  line.filter((frame, index) => isComplete(frame, index, frames)).length;

export const currentBalls = (line: Line, frames: number = FRAMES): Frame => line[currentFrame(line, frames)] ?? [];

export const isFinished = (line: Line, frames: number = FRAMES): boolean => currentFrame(line, frames) === frames;

export const ballLeaving = (leave: Leave, rack: Rack): Ball => ({
  pins: rack.standing - leave.length,
  ...(leave.length > 0 && { leave }),
});

function faultOf({ pins, foul, leave }: Ball, rack: Rack): Fault | undefined {
  if (leave && !fits(leave, pins, rack)) return { type: 'wrong-leave' };
  if (!Number.isInteger(pins) || pins < 0 || pins > PINS) return { type: 'not-a-count', pins };
  if (pins > rack.standing) return { type: 'too-many-pins', pins, standing: rack.standing };
  return foul && (pins > 0 || leave) ? { type: 'scoring-foul' } : undefined;
}

function fits(leave: Leave, pins: number, rack: Rack): boolean {
  const stood = (pin: number) => rack.leave?.includes(pin) ?? isPin(pin);
  return pins + leave.length === rack.standing && new Set(leave).size === leave.length && leave.every(stood);
}

/** The frame numbered `index`, from 0, with one more ball. */
export function addBall(frame: Frame, index: number, ball: Ball, frames: number = FRAMES): Result<Frame, BadFrame> {
  if (isComplete(frame, index, frames)) return badFrame(index, { type: 'too-many-balls' });
  const fault = faultOf(ball, rackAfter(frame));
  return fault ? badFrame(index, fault) : ok([...frame, ball]);
}

export function bowl(line: Line, ball: Ball, frames: number = FRAMES): Result<Line, BadFrame> {
  const index = Math.min(currentFrame(line, frames), frames - 1);
  const frame = addBall(line[index] ?? [], index, ball, frames);
  return frame.ok ? ok([...line.slice(0, index), frame.value]) : frame;
}

/** The line with other balls in one frame. Later frames are kept, so only the last may be left incomplete. */
export function correct(
  line: Line,
  index: number,
  balls: readonly Ball[],
  frames: number = FRAMES,
): Result<Line, BadFrame> {
  if (!line[index]) return badFrame(index, { type: 'not-bowled' });
  let frame: Frame = [];
  for (const ball of balls) {
    const longer = addBall(frame, index, ball, frames);
    if (!longer.ok) return longer;
    frame = longer.value;
  }
  const mayBeIncomplete = index === line.length - 1 && frame.length > 0;
  if (!isComplete(frame, index, frames) && !mayBeIncomplete) return badFrame(index, { type: 'ball-missing' });
  return ok(line.with(index, frame));
}

/** In nine-pin no-tap, nine on the first ball of a rack is a strike. */
export const withNoTap = (ball: Ball, rack: Rack): Ball =>
  rack.isFresh && ball.pins === PINS - 1 ? { pins: PINS } : ball;
