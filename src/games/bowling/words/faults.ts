import { type Result, worded } from '../../../engine/result.ts';
import { t } from '../../../words/message.ts';
import type { BadFrame, Fault } from '../scoring/faults.ts';
import type { Line } from '../scoring/frames.ts';
import { type NotAGame, readGame } from '../scoring/notation.ts';

const PLAIN = {
  'wrong-leave': t('those pins cannot be the ones left standing.'),
  'scoring-foul': t('a foul scores nothing and leaves nothing.'),
  'too-many-balls': t('there are too many balls.'),
  'ball-missing': t('a ball is missing.'),
  'not-bowled': t('it has not been bowled yet.'),
  'not-a-ball': t('each ball must be a number from 0 to 10, or F.'),
  'not-a-frame': t('each frame must be a list of balls.'),
  unfinished: t('the game is unfinished.'),
  'second-ball-strike': t('a second ball cannot be a strike. A spare is /.'),
  'first-ball-spare': t('a first ball cannot be a spare. A strike is X.'),
};

function wordFault(fault: Fault): string {
  switch (fault.type) {
    case 'not-a-count':
      return t('a ball knocks down 0 to 10 pins, not {pins}.', { pins: fault.pins });
    case 'not-a-split':
      return t('a ball of {pins} cannot leave a split.', { pins: fault.pins });
    case 'not-a-mark':
      return t('“{mark}” is not a mark. Use a number, X, /, - or F.', { mark: fault.mark });
    case 'too-many-pins':
      return t('a ball cannot knock down {pins} with {standing, plural, one {# pin} other {# pins}} standing.', {
        pins: fault.pins,
        standing: fault.standing,
      });
    default:
      return PLAIN[fault.type];
  }
}

export const wordBadFrame = ({ frame, fault }: BadFrame): string =>
  t('Frame {number}: {fault}', { number: frame + 1, fault: wordFault(fault) });

function wordNotAGame(why: NotAGame): string {
  if (why.type === 'bad-frame') return wordBadFrame(why);
  return why.type === 'bad-brackets'
    ? t('The brackets do not make a list such as [[10], [7, 3], [9, 0]].')
    : t('A game is marks such as “X 7/ 9-”, a list of balls, or a list of frames.');
}

/** `readGame`, for someone who is to be told what is wrong. */
export const readTypedGame = (written: unknown): Result<Line> => worded(readGame(written), wordNotAGame);
