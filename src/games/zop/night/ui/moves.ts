import { ok, type Result, refuse, worded } from '../../../../engine/result.ts';
import type { Session } from '../../../../play/session.ts';
import { cue } from '../../../../ui/feedback.ts';
import { say } from '../../../../ui/toast.ts';
import { type Night, type Setup, stepOf } from '../core/night.ts';
import type { Move } from '../core/rules.ts';
import { clockMove, tickAllMove, tickMove } from '../core/toggles.ts';
import { blankTotalsWarning, nextLabel } from '../words/commentary.ts';
import { wordRefusal } from '../words/refusals.ts';
import { saveTyping, trySaveTyping } from './Panel.tsx';

export type NightSession = Session<Setup, Move, Night>;

interface HostMoves {
  play(move: Move): Promise<Result<Night>>;
  stepOn(): void;
  stepBack(): void;
  tick(team: number, isHalf: boolean): void;
  tickAll(): void;
  toggleClock(): void;
}

/** The host's moves. Each is chosen only once the one before is made, since keys can come faster than the screen. */
export function hostMoves(session: NightSession): HostMoves {
  let lastWarning = '';
  /** With a total left blank, the first step on warns and the second counts it as 0. A remote could not answer a dialog. */
  const next = (night: Night): Result<Move> => {
    const warning = blankTotalsWarning(night);
    const isNewWarning = warning !== '' && warning !== lastWarning;
    if (!isNewWarning && lastWarning) say('');
    lastWarning = warning;
    return isNewWarning ? refuse(warning) : ok({ type: 'next', at: Date.now() });
  };
  const playOrSayWhy = async (choose: (night: Night) => Result<Move>) => {
    const result = await session.playFrom(choose);
    if (!result.ok) say(result.reason);
    return result;
  };
  const mark = async (choose: typeof tickAllMove) => {
    if (session.match.peek().outcome) return;
    if ((await playOrSayWhy((night) => worded(choose(night), wordRefusal))).ok) cue('tap');
  };

  return {
    play: (move) => session.play(move),
    async stepOn() {
      if (nextLabel(session.match.peek().state) === '' || !trySaveTyping('.host-slide')) return;
      const result = await playOrSayWhy(next);
      if (result.ok && stepOf(session.match.peek().state).kind === 'podium') cue('win');
    },
    stepBack() {
      saveTyping();
      playOrSayWhy(() => ok({ type: 'back' }));
    },
    tick: (team, isHalf) => mark((night) => tickMove(night, team, isHalf ? 0.5 : 1)),
    tickAll: () => mark(tickAllMove),
    toggleClock: () => playOrSayWhy((night) => ok(clockMove(night, Date.now()))),
  };
}
