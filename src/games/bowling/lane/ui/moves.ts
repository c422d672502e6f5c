import { useEffect, useRef, useState } from 'preact/hooks';
import type { Result } from '../../../../engine/result.ts';
import type { SharedMove } from '../../../../engine/saved-game.ts';
import type { Session } from '../../../../play/session.ts';
import { admitSeated } from '../../../../players/ui/admit.ts';
import { unlock } from '../../../../players/ui/unlock.tsx';
import { cue, type Sound } from '../../../../ui/feedback.ts';
import { say } from '../../../../ui/toast.ts';
import { t } from '../../../../words/message.ts';
import type { Fault } from '../../scoring/faults.ts';
import type { Ball, Rack } from '../../scoring/frames.ts';
import type { Move } from '../core/rules.ts';
import type { BowlingMatch } from '../core/series.ts';
import type { Bowler, Setup, State } from '../core/state.ts';
import { type Cheer, cheer } from '../words/commentary.ts';
import { nextBall } from '../words/refusals.ts';

export type BowlingSession = Session<Setup, Move, State>;

/** A ball is read against the rack that stands when its turn comes, which fast taps can outrun. */
export type OnBall = (read: (rack: Rack) => Result<Ball, Fault>) => void;

/** Makes a move, and tells the player why it is refused, or else any `news` of it. */
export async function play(session: BowlingSession, move: Move | SharedMove, news?: string): Promise<void> {
  const result = await session.play(move);
  if (!result.ok) say(result.reason);
  else if (news) say(news);
}

const SOUNDS = {
  gutter: { notes: [-17], wave: 'sine', ring: 0.3, slide: -9, buzz: [8] },
  pins: { notes: [-5, 2], beat: 0.035, ring: 0.07, slide: -3, buzz: [8] },
  spare: { notes: [-5, 3, 10], beat: 0.07, ring: 0.22, buzz: [20] },
  strike: { notes: [[-17, -10], 2, -2, [3, 7], [10, 15]], beat: 0.055, ring: 0.28, buzz: [20, 40, 40] },
  end: { notes: [3, 3, 7, [3, 10, 15]], wave: 'sawtooth', beat: 0.13, ring: 0.45, buzz: [30, 40, 30, 40, 90] },
} satisfies Record<string, Sound>;

function playSound(bowler: Bowler, isOver: boolean): void {
  const run = cheer(bowler)?.run;
  if (isOver) cue(SOUNDS.end);
  else if (run) cue(SOUNDS.strike, run);
  else if (run === 0) cue(SOUNDS.spare);
  else cue(bowler.line.at(-1)?.at(-1)?.pins ? SOUNDS.pins : SOUNDS.gutter);
}

function lastBowler({ saved }: BowlingMatch, { bowlers }: State): Bowler | undefined {
  const move = saved.moves.at(-1);
  return move?.type === 'ball' ? bowlers.find(({ seat }) => seat === move.seat) : undefined;
}

/** How long the lane stays on a strike or a spare, unless another ball comes first. */
const HOLD_MS = 2400;

interface Balls {
  readonly onBall: OnBall;
  /** Who bowled the last ball, if it was bowled since the game was opened. */
  readonly last: Bowler | undefined;
  /** What is being shouted at that ball. */
  readonly shout: Cheer | undefined;
}

/** `shown` is the session's state, under the names that its people have today. */
export function useBalls(session: BowlingSession, shown: State): Balls {
  const match = session.match.value;
  const opened = useRef(match);
  const [cheered, setCheered] = useState<BowlingMatch>();
  const last = match === opened.current ? undefined : lastBowler(match, shown);
  const shout = last && match !== cheered ? cheer(last) : undefined;
  const isHeld = shout !== undefined;
  useEffect(() => {
    if (!isHeld) return;
    const timer = setTimeout(setCheered, HOLD_MS, match);
    return () => clearTimeout(timer);
  }, [isHeld, match]);

  const onBall: OnBall = async (read) => {
    const result = await session.playFrom((state) => nextBall(state, read));
    if (!result.ok) return say(result.reason);
    const now = session.match.peek();
    const bowler = lastBowler(now, result.value);
    if (bowler) playSound(bowler, now.outcome !== undefined);
  };
  return { onBall, last, shout };
}

/** Asks, before a correction is typed, for what saving it will need: the bowlers' PINs, and for a result, the password. */
export async function mayCorrect({ state, results }: BowlingMatch, isAwaited = false): Promise<boolean> {
  const admitted = await admitSeated(state.players);
  if (!admitted.ok) say(admitted.reason);
  if (!admitted.ok || results.length === 0 || isAwaited) return admitted.ok;
  return unlock(t('The administrator’s password is needed to change a finished game.'));
}
