import type { JSX } from 'preact';
import { counted } from '../engine/words.ts';
import { skipped, unsaved } from '../storage/health.ts';
import { route } from '../ui/route.ts';
import { toast } from '../ui/toast.ts';
import { acceptUpdate, waitingUpdate } from './offline.ts';

/** What the player must know whichever screen is showing. */
export function Notices(): JSX.Element {
  const isHome = route.value.length === 0;
  return (
    <aside aria-label="Notices" aria-live="polite">
      {unsaved.value.size > 0 && (
        <p class="notice warning">
          <span>
            <b>Not saved.</b> This device’s storage is full or blocked. You can play on, but keep the app open, or{' '}
            <a href="#/settings">export a backup</a>.
          </span>
        </p>
      )}
      {isHome && skipped.value.size > 0 && (
        <p class="notice">
          Skipped {counted(skipped.value.size, 'saved record')} that this version cannot read. Nothing was deleted.
        </p>
      )}
      {waitingUpdate.value && (
        <p class="notice">
          A new version is ready.
          <button type="button" class="button" onClick={acceptUpdate}>
            Update
          </button>
        </p>
      )}
      {toast.value && <p class="toast">{toast.value}</p>}
    </aside>
  );
}
