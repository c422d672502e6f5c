import { orThrow } from '../../engine/result.ts';
import { bowl, currentFrame, FRAMES, type Line, PINS, total } from './frames.ts';

/** One bowler's whole game, given frame by frame or ball by ball. */
export class Game {
  readonly #rolls: readonly (number | readonly number[])[];

  constructor(rolls: readonly (readonly number[])[] | readonly number[]) {
    this.#rolls = rolls;
  }

  /** Throws, naming the frame, if the game is illegal or unfinished. */
  score(): number {
    const line = this.#rolls.reduce<Line>(
      (sofar, roll, index) => (typeof roll === 'number' ? orThrow(bowl(sofar, roll)) : withFrame(sofar, roll, index)),
      [],
    );
    if (currentFrame(line) < FRAMES) throw new Error(`Frame ${currentFrame(line) + 1}: the game is unfinished.`);
    return total(line);
  }
}

function withFrame(line: Line, frame: readonly number[], index: number): Line {
  const isEarly = index < FRAMES - 1;
  const isPaddedStrike = isEarly && frame.length === 2 && frame[0] === PINS && frame[1] === 0;
  let next = line;
  for (const pins of isPaddedStrike ? [PINS] : frame) {
    if (isEarly && currentFrame(next) > index) throw new Error(`Frame ${index + 1}: there are too many balls.`);
    next = orThrow(bowl(next, pins));
  }
  if (isEarly && currentFrame(next) === index) throw new Error(`Frame ${index + 1}: a ball is missing.`);
  return next;
}
