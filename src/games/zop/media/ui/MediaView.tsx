import type { ReadonlySignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { loadMedia, mediaKey } from '../../../../storage/media/files.ts';
import { useStored } from '../../../../storage/use-stored.ts';
import { IconButton } from '../../../../ui/Button.tsx';
import { Icon } from '../../../../ui/Icon.tsx';
import { useKeys } from '../../../../ui/keyboard.ts';
import { t } from '../../../../words/message.ts';
import type { Clip, Media, Photo } from '../../questions/media.ts';
import { minutesAndSeconds } from '../times.ts';
import { CLIP_KEYS, isClipKey, type Playback, type Player, pressClipKey, usePlayer } from './player.ts';
import './media.css';

const PLAY = 'M7 4.5v15a1 1 0 0 0 1.5.9l12-7.5a1 1 0 0 0 0-1.8l-12-7.5A1 1 0 0 0 7 4.5z';
const PAUSE = 'M6 4h4.5v16H6zm7.5 0H18v16h-4.5z';
const REPLAY = 'M5 5h2.5v14H5zm14 0v14L8.5 12z';

interface PhotoProps {
  photo: Photo;
  /** Its file, if that has not been stored yet. */
  unsaved?: Blob;
  /** Lies over the picture. */
  children?: ComponentChildren;
}

/** A stored picture, which has its shape before it has loaded, so nothing moves. Give it the hash as its `key`. */
export function PhotoView({ photo: { hash, width, height, alt }, unsaved, children }: PhotoProps): JSX.Element {
  const file = useStored([mediaKey(hash)], async () => unsaved ?? (await loadMedia(hash)) ?? null);
  const url = useMemo(() => file && URL.createObjectURL(file), [file]);
  useEffect(() => () => void (url && URL.revokeObjectURL(url)), [url]);
  if (file === null)
    return <p class="media-missing">{t('This picture is not on this device. Restore a backup that has it.')}</p>;
  return (
    <span class="media-photo" style={{ '--ratio': width / height }}>
      {url && <img src={url} alt={alt || t('The question’s picture')} draggable={false} />}
      {children}
    </span>
  );
}

interface BarProps {
  clip: Clip;
  playback: ReadonlySignal<Playback>;
  /** Left out in a window that only watches. */
  player?: Player;
  hasKeys?: boolean;
}

export function ClipBar({ clip: { length }, playback, player, hasKeys }: BarProps): JSX.Element {
  const { isPlaying, elapsed } = playback.value;
  return (
    <div class="media-clip" data-playing={isPlaying || undefined}>
      {player && (
        <>
          <button
            type="button"
            class="icon-button media-play"
            aria-label={isPlaying ? t('Pause the clip') : t('Play the clip')}
            aria-keyshortcuts={hasKeys ? CLIP_KEYS.toggle : undefined}
            onClick={player.toggle}
          >
            <Icon path={isPlaying ? PAUSE : PLAY} />
          </button>
          <IconButton
            path={REPLAY}
            label={t('Replay the clip')}
            aria-keyshortcuts={hasKeys ? CLIP_KEYS.replay : undefined}
            onClick={player.replay}
          />
        </>
      )}
      <span class="media-track" style={{ '--share': elapsed / length }} />
      <b>
        {minutesAndSeconds(elapsed < length ? elapsed : Math.ceil(length))} / {minutesAndSeconds(Math.ceil(length))}
      </b>
    </div>
  );
}

interface Props {
  media: Media;
  unsaved?: Blob;
  /** The keyboard plays its clip. For the one question that is being asked. */
  hasKeys?: boolean;
}

/** A question's picture, or its clip with the buttons that play it. */
export function MediaView({ media, unsaved, hasKeys }: Props): JSX.Element | null {
  const player = usePlayer(media.kind === 'clip' ? media : undefined, { unsaved });
  useKeys(({ key }) => hasKeys && player && isClipKey(key) && pressClipKey(player, key));
  if (media.kind === 'picture') return <PhotoView key={media.hash} photo={media} unsaved={unsaved} />;
  return player ? <ClipBar clip={media} playback={player.playback} player={player} hasKeys={hasKeys} /> : null;
}
