import type { JSX } from 'preact';
import { swallowStrayTap } from '../../ui/double-tap.ts';
import { go, up } from '../../ui/route.ts';
import type { MinesSession } from './session.ts';
import { startRematch } from './start.ts';
import type { Fit } from './use-fit.ts';
import { ZoomButton } from './ZoomButton.tsx';

export function Ending({ session, fit }: { session: MinesSession; fit: Fit }): JSX.Element {
  const { state, saved } = session.match.value;
  return (
    // These buttons appear where the last shot was confirmed.
    <div class="mines-controls" onClickCapture={swallowStrayTap}>
      <div class="mines-form">
        <button type="button" class="button primary" onClick={() => startRematch(state)}>
          Rematch
        </button>
        <ZoomButton fit={fit} />
      </div>
      <div class="mines-buttons">
        <button type="button" class="button" onClick={() => go(`/mines/review/${saved.id}`)}>
          Review
        </button>
        <button type="button" class="button" onClick={() => up('/mines')}>
          Menu
        </button>
      </div>
    </div>
  );
}
