import type { JSX } from 'preact';
import type { Fit } from './use-fit.ts';

export function ZoomButton({ fit: { isZoomed, toggleZoom } }: { fit: Fit }): JSX.Element | null {
  if (!toggleZoom) return null;
  return (
    <button type="button" class="button mines-zoom" onClick={toggleZoom}>
      {isZoomed ? 'Fit' : 'Zoom'}
    </button>
  );
}
