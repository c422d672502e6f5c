import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../../../../ui/Button.tsx';
import { cue, type Sound } from '../../../../ui/feedback.ts';
import { t } from '../../../../words/message.ts';
import { minutesAndSeconds } from '../../media/times.ts';
import { type Clock, timeLeft } from '../core/night.ts';

const GONG: Sound = { notes: [[-9, -2, 3]], wave: 'sine', ring: 1.4, buzz: [200] };

const LONGEST_SHOWN_IN_SECONDS = 120;

/** The whole seconds that are left, drawn again as each one passes. */
function useSecondsLeft(clock: Clock): number {
  const [, tick] = useState(0);
  const left = timeLeft(clock, Date.now());
  useEffect(() => {
    if (clock.since === undefined || left === 0) return;
    const timer = setTimeout(() => tick(Date.now()), timeLeft(clock, Date.now()) % 1000);
    return () => clearTimeout(timer);
  });
  return Math.ceil(left / 1000);
}

export function Countdown({ clock, seconds }: { clock: Clock; seconds: number }): JSX.Element {
  const left = useSecondsLeft(clock);
  const paused = clock.since === undefined ? `${t('Paused')} · ` : '';
  return (
    <div class="host-countdown" role="timer" data-late={left <= 5 || undefined}>
      <span style={{ '--left': left / seconds }} />
      <b>
        {left === 0
          ? t('Time’s up!')
          : `${paused}${seconds > LONGEST_SHOWN_IN_SECONDS ? minutesAndSeconds(left) : left}`}
      </b>
    </div>
  );
}

/** The host's button for the countdown, which also sounds its end. */
export function CountdownButton({ clock, onClick }: { clock: Clock; onClick: () => void }): JSX.Element {
  const left = useSecondsLeft(clock);
  const before = useRef(left);
  useEffect(() => {
    if (left === 0 && before.current > 0) cue(GONG);
    before.current = left;
  }, [left]);
  const whileGoing: [string, string] =
    clock.since === undefined ? [t('Run'), t('Countdown paused.')] : [t('Pause'), t('Countdown running.')];
  const [label, status] = left === 0 ? [t('Restart'), t('Time is up.')] : whileGoing;
  return (
    <>
      <Button label={label} aria-keyshortcuts="C" onClick={onClick} />
      <span class="unseen" role="status">
        {status}
      </span>
    </>
  );
}
