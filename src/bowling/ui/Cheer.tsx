import type { JSX } from 'preact';
import { Icon } from '../../ui/Icon.tsx';
import { usePainted } from '../../ui/use-painted.ts';
import { bowlingListing } from '../listing.ts';

/** Where each pin flies: left or right, and how far. */
const FLIGHTS = [-3, -2, -1, 1, 2, 3];

/** A word that pops up among flying pins, a frame after the score. A new `key` plays it again. */
export function Cheer({ text }: { text: string }): JSX.Element | null {
  if (!usePainted()) return null;
  return (
    <div class="bowling-cheer" aria-hidden="true">
      {FLIGHTS.map((flight) => (
        <i key={flight} style={{ '--flight': flight }}>
          <Icon path={bowlingListing.icon} />
        </i>
      ))}
      <b>{text}</b>
    </div>
  );
}
