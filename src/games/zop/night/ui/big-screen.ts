import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { say } from '../../../../ui/toast.ts';
import { t } from '../../../../words/message.ts';
import { picturesIn } from '../../questions/question.ts';
import { loadPictures } from '../../ui/QuestionPicture.tsx';
import { type Night, questionsIn } from '../core/night.ts';

const FINEST_STEP = 1 / 64;

/** Sets `--fit`, from 0 to 1, as high as it can be with nothing cut off. CSS cannot size text to the room that it has. */
function fit(box: HTMLElement): void {
  const fitsAt = (size: number) => {
    box.style.setProperty('--fit', String(size));
    return box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth;
  };
  let size = 1;
  if (!fitsAt(size)) {
    size = 0;
    for (let step = 1 / 2; step >= FINEST_STEP; step /= 2) {
      if (fitsAt(size + step)) size += step;
    }
  }
  // What is too long even at the smallest size scrolls, and a keyboard must be able to reach it.
  box.tabIndex = fitsAt(size) ? -1 : 0;
}

/** A ref for a box whose text is as large as will fit, whenever it is drawn or the window or the typeface changes. */
export function useFit(): RefObject<HTMLElement | null> {
  const box = useRef<HTMLElement>(null);
  const refit = () => void (box.current && fit(box.current));
  useLayoutEffect(refit);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(refit);
    if (box.current) observer.observe(box.current, { box: 'border-box' });
    document.fonts?.addEventListener('loadingdone', refit);
    return () => {
      observer.disconnect();
      document.fonts?.removeEventListener('loadingdone', refit);
    };
  }, []);
  return box;
}

/** An iPhone has no full screen for a page, so there this does nothing. */
export function toggleFullScreen(): void {
  if (!document.fullscreenEnabled) return;
  const toggled = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  toggled.catch(() => say(t('The browser would not go to full screen.')));
}

/** Fetches all of a night's pictures as it opens, so that no question comes up without its own. */
export function usePictures(night: Night | undefined): void {
  useEffect(() => {
    if (night) loadPictures(questionsIn(night.setup.rounds).flatMap(picturesIn));
  }, [night !== undefined]);
}
