import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { refuse } from '../../../../engine/result.ts';
import { loadGame } from '../../../../storage/games.ts';
import { summaryKey } from '../../../../storage/keys.ts';
import { useStored } from '../../../../storage/use-stored.ts';
import { useWakeLock } from '../../../../ui/display.ts';
import { useKeys } from '../../../../ui/keyboard.ts';
import { t } from '../../../../words/message.ts';
import { quizNight } from '../definition.ts';
import { headingOf, NAME } from '../words/commentary.ts';
import { useDesk } from './audience-channel.ts';
import { toggleFullScreen, usePictures } from './big-screen.ts';
import { Slide } from './Slide.tsx';

const WAITING = t('Waiting for the host.');

/** The second window: the slide, and nothing to press. It opens from storage, and then follows the host. */
export function Audience({ id }: { id: string }): JSX.Element | null {
  const stored = useStored([summaryKey('abandoned', quizNight.id)], () =>
    loadGame(quizNight, id).catch(() => refuse(WAITING)),
  );
  const [received, playback, passOn] = useDesk(id);
  const match = stored?.ok ? stored.value : undefined;
  const night = match?.abandoned ? undefined : (received ?? match?.state);
  useWakeLock(true);
  usePictures(night);
  // A presenter's remote types into whichever window was clicked last, and going to full screen means clicking this one.
  useKeys((event) => (event.key.toUpperCase() === 'F' ? toggleFullScreen() : passOn(event)));
  useEffect(() => {
    document.title = t('Audience · {name}', { name: NAME });
    addEventListener('dblclick', toggleFullScreen);
    return () => removeEventListener('dblclick', toggleFullScreen);
  }, []);

  if (!night && !stored) return null;
  const [title, note] = night ? headingOf(night) : [NAME, ''];
  return (
    <main class="screen is-staged host-night host-audience">
      <header class="stage">
        <div class="bar">
          <h1>{title}</h1>
          <span class="bar-note">{note}</span>
        </div>
      </header>
      <div class="screen-body">
        {night ? (
          <Slide night={night} playback={playback} />
        ) : (
          <p class="empty">{stored?.ok === false ? stored.reason : WAITING}</p>
        )}
      </div>
    </main>
  );
}
