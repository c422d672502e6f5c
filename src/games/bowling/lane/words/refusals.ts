import { ok, type Result, refuse, worded } from '../../../../engine/result.ts';
import type { Seated } from '../../../../engine/rules.ts';
import { t } from '../../../../words/message.ts';
import { nameAt } from '../../../../words/seats.ts';
import { badFrame, type Fault } from '../../scoring/faults.ts';
import type { Ball, Rack } from '../../scoring/frames.ts';
import { wordBadFrame } from '../../words/faults.ts';
import type { Why } from '../core/refusals.ts';
import type { Move } from '../core/rules.ts';
import { nextUp, type State } from '../core/state.ts';

/** The move for the next ball, whoever's it is. For a typed key, `read` is `(rack) => readBall(key, rack)`. */
export function nextBall(state: State, read: (rack: Rack) => Result<Ball, Fault>): Result<Move> {
  const turn = nextUp(state);
  if (!turn) return refuse(PLAIN.over);
  const ball = read(turn.rack);
  if (!ball.ok) return worded(badFrame(turn.frame, ball.reason), wordBadFrame);
  return ok({ type: 'ball', seat: turn.bowler.seat, frame: turn.frame, ball: ball.value });
}

const PLAIN = {
  over: t('The game is over.'),
  'nobody-waiting': t('Nobody else is waiting to bowl.'),
  'no-such-place': t('There is no such place in the order.'),
  'no-such-team': t('That team is not on this card.'),
  'no-such-bowler': t('There is no such bowler in this game.'),
  'no-totals-team': t('No team in this game is entered as totals.'),
  'ball-by-ball': t('This game is scored ball by ball. Correct a frame instead.'),
  'bowlers-changed': t('The bowlers have changed since that correction was begun.'),
};

export function wordRefusal(why: Why, { players }: Seated): string {
  switch (why.type) {
    case 'bad-frame':
      return wordBadFrame(why);
    case 'out-of-turn':
      return t('It is {name}’s turn, in frame {frame}.', { name: nameAt(players, why.seat), frame: why.frame + 1 });
    case 'not-up':
      return t('It is not {name}’s turn.', { name: nameAt(players, why.seat) });
    case 'mid-frame':
      return t('{name} must finish this frame first.', { name: nameAt(players, why.seat) });
    case 'no-frames-left':
      return t('{name} has no more frames to bowl.', { name: nameAt(players, why.seat) });
    case 'not-out':
      return t('{name} has not dropped out.', { name: nameAt(players, why.seat) });
    case 'team-full':
      return t('A team has at most {most} bowlers.', { most: why.most });
    case 'lane-full':
      return t('A lane takes at most {most} bowlers.', { most: why.most });
    case 'seated-twice':
      return t('{name} is already in this game.', { name: why.player.name });
    default:
      return PLAIN[why.type];
  }
}
