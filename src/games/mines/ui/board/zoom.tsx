import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../../../words/message.ts';
import type { Grid } from '../../board/grid.ts';

// Sizes of a cell, in pixels.
const LEGIBLE = 14;
const TAPPABLE = 30;
const ZOOMED = 38;
const LARGEST = 112;
/** The strip that holds the coordinates. */
export const MARGIN = 16;
/** What the ring round a board takes of its frame. */
const RING = 8;

export interface Fit {
  /** The element whose room the board has. */
  readonly frame: RefObject<HTMLDivElement | null>;
  readonly cellSize: number;
  /** False in the first render, which is never painted. Cells rendered then would be laid out twice. */
  readonly isMeasured: boolean;
  /** Whether a finger could hit the wrong cell. */
  readonly isFiddly: boolean;
  readonly isZoomed: boolean;
  /** Left out where the whole board fits with cells that are large enough. */
  readonly toggleZoom: (() => void) | undefined;
}

/** Fits a board to its frame, or lets it pan if the player zooms in or its cells would be smaller than `least`. */
export function useFit({ columns, rows }: Grid, least: number = LEGIBLE): Fit {
  const frame = useRef<HTMLDivElement>(null);
  const [measured, setMeasured] = useState<number>();
  const fitted = measured ?? ZOOMED;
  const [wantsZoom, setWantsZoom] = useState<boolean>();
  const [isCramped, setIsCramped] = useState(false);

  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) return;
    let crampedWindow = '';
    const measure = () => {
      const edge = MARGIN + RING;
      const size = Math.min((element.clientWidth - edge) / columns, (element.clientHeight - edge) / rows);
      setMeasured((last = ZOOMED) => (size > 0 ? Math.min(LARGEST, Math.floor(size)) : last));
      // A board that pans has fewer words under it, and so more room. It stays so until the window changes, or it
      // would go back and forth for ever.
      const windowSize = `${innerWidth}×${innerHeight}`;
      if (size > 0 && size < least) crampedWindow = windowSize;
      setIsCramped(crampedWindow === windowSize);
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, [columns, rows]);

  const canZoom = fitted < TAPPABLE;
  const isZoomed = canZoom && (wantsZoom ?? isCramped);
  return {
    frame,
    cellSize: isZoomed ? ZOOMED : fitted,
    isMeasured: measured !== undefined,
    isFiddly: canZoom && !isZoomed,
    isZoomed,
    toggleZoom: canZoom ? () => setWantsZoom(!isZoomed) : undefined,
  };
}

/** How far a zoomed board is scrolled. */
export type Pan = Pick<ScrollToOptions, 'left' | 'top'>;

export const paneOf = ({ frame }: Fit): Element | null | undefined => frame.current?.firstElementChild;

export function panOf(fit: Fit): Pan {
  const { scrollLeft = 0, scrollTop = 0 } = paneOf(fit) ?? {};
  return { left: scrollLeft, top: scrollTop };
}

export function ZoomButton({ fit: { isZoomed, toggleZoom } }: { fit: Fit }): JSX.Element | null {
  if (!toggleZoom) return null;
  return (
    <button type="button" class="button mines-zoom" onClick={toggleZoom}>
      {isZoomed ? t('Fit') : t('Zoom')}
    </button>
  );
}
