import { type ReadonlySignal, signal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { loadMedia } from '../../../../storage/media/files.ts';
import { say } from '../../../../ui/toast.ts';
import { t } from '../../../../words/message.ts';
import type { Clip } from '../../questions/media.ts';

export interface Playback {
  readonly isPlaying: boolean;
  /** Seconds from the clip's start. */
  readonly elapsed: number;
}

export const STOPPED: Playback = { isPlaying: false, elapsed: 0 };

export interface Player {
  readonly playback: ReadonlySignal<Playback>;
  /** Pauses, or plays on. A clip that has ended begins again. */
  toggle(): void;
  replay(): void;
  release(): void;
}

/** Many video players use K and J, and no team or option does. */
export const CLIP_KEYS = { toggle: 'K', replay: 'J' } as const;

export const isClipKey = (key: string): boolean => Object.values<string>(CLIP_KEYS).includes(key.toUpperCase());

export function pressClipKey(player: Player, key: string): void {
  if (key.toUpperCase() === CLIP_KEYS.replay) player.replay();
  else player.toggle();
}

/** How often the time is looked at, and so how far a clip can overrun. */
const POLL_MS = 50;

const MISSING = t('This sound is not on this device. Restore a backup that has it.');

const whyNotPlayed = ({ name }: Error) =>
  name === 'NotAllowedError'
    ? t('Click in this window once, and the browser will let it play sound.')
    : t('This browser cannot play this sound.');

function createPlayer({ hash, start, length }: Clip, unsaved: Blob | undefined): Player {
  const playback = signal(STOPPED);
  const audio = new Audio();
  // The file is fetched now, since WebKit plays only what is begun straight after a tap.
  const source = Promise.resolve(unsaved ?? loadMedia(hash)).then((file) => {
    if (file) audio.src = URL.createObjectURL(file);
    return file && audio.src;
  });
  // Whichever clip begins, in any window, silences the others.
  const others = new BroadcastChannel('rainy-day/clip');
  let timer: ReturnType<typeof setInterval> | undefined;
  let isReleased = false;

  const pause = () => {
    clearInterval(timer);
    audio.pause();
    playback.value = { ...playback.peek(), isPlaying: false };
  };
  const follow = () => {
    const elapsed = audio.ended ? length : Math.min(length, Math.max(0, audio.currentTime - start));
    playback.value = { isPlaying: true, elapsed };
    // A headset's button can pause it too.
    if (elapsed >= length || audio.paused) pause();
  };
  const playFrom = async (elapsed: number) => {
    const url = await source;
    if (isReleased) return;
    if (!url) return say(MISSING);
    others.postMessage('playing');
    audio.currentTime = start + elapsed;
    playback.value = { isPlaying: true, elapsed };
    clearInterval(timer);
    timer = setInterval(follow, POLL_MS);
    // A pause that comes before the sound has begun is reported as an abort.
    audio.play().catch((error: Error) => error.name === 'AbortError' || say(whyNotPlayed(error)));
  };
  others.onmessage = pause;

  return {
    playback,
    toggle() {
      const { isPlaying, elapsed } = playback.peek();
      if (isPlaying) pause();
      else playFrom(elapsed < length ? elapsed : 0);
    },
    replay: () => playFrom(0),
    release() {
      isReleased = true;
      pause();
      others.close();
      source.then((url) => {
        audio.removeAttribute('src');
        if (url) URL.revokeObjectURL(url);
      });
    },
  };
}

interface Options {
  /** The clip's file, if that has not been stored yet. */
  readonly unsaved?: Blob;
  /** The sound stops whenever this changes. */
  readonly place?: unknown;
}

export function usePlayer(clip: Clip | undefined, { unsaved, place }: Options = {}): Player | undefined {
  const player = useMemo(() => clip && createPlayer(clip, unsaved), [clip?.hash, clip?.start, clip?.length, place]);
  useLayoutEffect(() => player?.release, [player]);
  return player;
}
