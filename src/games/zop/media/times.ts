import { ok, type Result, refuse } from '../../../engine/result.ts';
import { formatNumber } from '../../../words/format.ts';
import { t } from '../../../words/message.ts';
import type { Clip } from '../questions/media.ts';

const USUAL_LENGTH = 30;

/** “1:05”. */
export function minutesAndSeconds(seconds: number): string {
  const whole = Math.floor(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

/** “1:05”, or “1:05.5”: a time as it can be typed again. */
export function typedTime(seconds: number): string {
  const tenths = Math.round(seconds * 10);
  return minutesAndSeconds(tenths / 10) + (tenths % 10 === 0 ? '' : formatNumber((tenths % 10) / 10).slice(1));
}

/** “1:05”, “65” or “65.5”. “1.05” is no time, since it may well mean the first of those. */
function secondsIn(typed: string): number | undefined {
  const [, minutes = '0', seconds] =
    /^(?:(\d{1,3}):)?(\d{1,5}(?:[.,]\d)?) ?s?$/.exec(typed.normalize('NFKC').trim()) ?? [];
  return seconds === undefined ? undefined : Number(minutes) * 60 + Number(seconds.replace(',', '.'));
}

export const defaultClip = (hash: string, duration: number): Clip => ({
  kind: 'clip',
  hash,
  start: 0,
  length: Math.min(USUAL_LENGTH, duration),
  duration,
});

/** The clip with the start and the length that were typed. One that would run past the end of its sound stops there. */
export function withTimes(clip: Clip, typedStart: string, typedLength: string): Result<Clip> {
  const start = secondsIn(typedStart.trim() || '0');
  const length = secondsIn(typedLength);
  if (start === undefined || !length) return refuse(t('Type a clip’s start and length as 1:05, or in seconds.'));
  if (start >= clip.duration)
    return refuse(t('This sound ends at {time}, so it must start before that.', { time: typedTime(clip.duration) }));
  return ok({ ...clip, start, length: Math.min(length, clip.duration - start) });
}
