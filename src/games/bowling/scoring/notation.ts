import { ok, type Result, refuse } from '../../../engine/result.ts';
import { type BadFrame, badFrame, type Fault } from './faults.ts';
import {
  type Ball,
  bowl,
  currentBalls,
  currentFrame,
  earnsBonus,
  FRAMES,
  isFinished,
  type Line,
  type Rack,
  rackAfter,
} from './frames.ts';
import { plainMarks, readMark } from './marks.ts';
import { PINS } from './pins.ts';

type ReadBall<T> = (written: T, rack: Rack) => Result<Ball, Fault>;

/** Why what was written is not a game. */
export type NotAGame = BadFrame | { readonly type: 'not-a-game' | 'bad-brackets' };

const LAST_FRAME = FRAMES - 1;

/** What a number cannot say, and so may stand among numbers: a foul, or a split. */
const isListMark = (word: string) => /^(F|S\d)$/.test(word);

const readCount: ReadBall<unknown> = (written, rack) => {
  if (typeof written === 'number') return ok({ pins: written });
  const mark = typeof written === 'string' ? plainMarks(written) : '';
  return isListMark(mark) ? readMark(mark, rack) : refuse({ type: 'not-a-ball' });
};

const marksIn = (word: string): string[] => [...word.matchAll(/S\d|./gsu)].map(([mark]) => mark);

function readBalls<T>(start: Line, balls: readonly T[], read: ReadBall<T>): Result<Line, NotAGame> {
  let line = start;
  for (const written of balls) {
    if (isFinished(line)) return badFrame(LAST_FRAME, { type: 'too-many-balls' });
    const ball = read(written, rackAfter(currentBalls(line)));
    const next = ball.ok ? bowl(line, ball.value) : badFrame(currentFrame(line), ball.reason);
    if (!next.ok) return next;
    line = next.value;
  }
  return ok(line);
}

/** Fill balls may be written apart from the tenth frame. No other frame may be broken. */
const isInsideFrame = (line: Line) => currentBalls(line).length > 0 && !earnsBonus(currentBalls(line));

/** One array a frame. */
function readFrames(frames: readonly unknown[]): Result<Line, NotAGame> {
  let line: Line = [];
  for (const balls of frames) {
    const index = Math.min(currentFrame(line), LAST_FRAME);
    if (!Array.isArray(balls)) return badFrame(index, { type: 'not-a-frame' });
    const isEarly = index < LAST_FRAME;
    const isPaddedStrike = isEarly && balls.length === 2 && balls[0] === PINS && balls[1] === 0;
    const room = balls[0] === PINS ? 1 : 2;
    if (isEarly && !isPaddedStrike && balls.length > room) return badFrame(index, { type: 'too-many-balls' });
    const next = readBalls(line, isPaddedStrike ? [PINS] : balls, readCount);
    if (!next.ok) return next;
    const isSkipped = balls.length === 0 && !isFinished(line);
    if (isSkipped || isInsideFrame(next.value)) return badFrame(index, { type: 'ball-missing' });
    line = next.value;
  }
  return ok(line);
}

const readList = (list: readonly unknown[]) =>
  Array.isArray(list[0]) ? readFrames(list) : readBalls([], list, readCount);

/** Each word is one frame or several, unless every ball is a word of its own. */
function readMarks(words: readonly string[]): Result<Line, NotAGame> {
  if (words.every((word) => marksIn(word).length === 1)) return readBalls([], words, readMark);
  let line: Line = [];
  for (const [place, word] of words.entries()) {
    const next = readBalls(line, marksIn(word), readMark);
    if (!next.ok) return next;
    if (isInsideFrame(next.value) && place < words.length - 1) {
      const isOverfull = marksIn(word).length <= 3 && currentFrame(next.value) > currentFrame(line);
      if (isOverfull) return badFrame(currentFrame(line), { type: 'too-many-balls' });
      return badFrame(currentFrame(next.value), { type: 'ball-missing' });
    }
    line = next.value;
  }
  return ok(line);
}

function readBrackets(text: string): Result<Line, NotAGame> {
  try {
    return readList(JSON.parse(text.replace(/"?(F|S\d)"?/g, '"$1"')));
  } catch {
    return refuse({ type: 'bad-brackets' });
  }
}

function finished(line: Result<Line, NotAGame>): Result<Line, NotAGame> {
  if (!line.ok || isFinished(line.value)) return line;
  return badFrame(currentFrame(line.value), { type: 'unfinished' });
}

function readText(text: string): Result<Line, NotAGame> {
  if (text.startsWith('[')) return finished(readBrackets(text));
  const words = text.split(/[\s|,;]+/).filter(Boolean);
  const balls = words.map((word) => (isListMark(word) ? word : Number(word)));
  const isCount = (word: string) => isListMark(word) || (/^\d+$/.test(word) && Number(word) <= PINS);
  const asList = finished(readList(balls));
  // A word such as "07" is a number, but is far more often a miss and a seven.
  if (words.every(isCount) && (asList.ok || !words.some((word) => /^0\d/.test(word)))) return asList;

  const asMarks = finished(readMarks(words));
  // A list with one slip in it, such as an 11, is best explained as the list that it was meant to be.
  const isNearlyList = !balls.some(Number.isNaN) && words.filter(isCount).length > words.length / 2;
  return !asMarks.ok && !asList.ok && isNearlyList ? asList : asMarks;
}

/** One bowler's whole game, from marks, a list of balls or a list of frames. A refusal names the frame. */
export function readGame(written: unknown): Result<Line, NotAGame> {
  if (typeof written === 'string') return readText(plainMarks(written));
  return Array.isArray(written) ? finished(readList(written)) : refuse({ type: 'not-a-game' });
}
