import type { JSX } from 'preact';
import type { Frame } from '../core/frames.ts';
import { MISS, marks } from '../core/marks.ts';

/** A frame's balls as the card shows them, with splits circled. */
export function Marks({ frame }: { frame: Frame }): JSX.Element {
  return (
    <span class="bowling-marks">
      {marks(frame).map(({ sign, isSplit }, ball) => (
        <span key={ball} class={isSplit ? 'bowling-split' : undefined}>
          {sign === MISS ? '–' : sign}
        </span>
      ))}
    </span>
  );
}
