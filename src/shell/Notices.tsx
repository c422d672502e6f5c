import type { ComponentType, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isDenied, skipped, unsaved } from '../storage/health.ts';
import { toast } from '../ui/toast.ts';
import { newVersion } from './offline.ts';

/** What the player must know whichever screen is showing. Most visits have nothing to tell, so the words load on demand. */
export function Notices(): JSX.Element {
  const [{ Warnings }, setLoaded] = useState<{ Warnings?: ComponentType }>({});
  const isNotSaving = isDenied.value || unsaved.value.size > 0;
  const hasNews = isNotSaving || skipped.value.size > 0 || newVersion.value || globalThis.isSecureContext === false;

  useEffect(() => {
    if (hasNews) import('./Warnings.tsx').then(setLoaded).catch(() => undefined);
  }, [hasNews]);

  // This one warning cannot wait for its code, or depend on it.
  const bareWarning = isNotSaving && <p class="notice warning">Not saved.</p>;
  return (
    <aside aria-label="Notices" aria-live="polite">
      {Warnings ? <Warnings /> : bareWarning}
      {toast.value && <p class="toast">{toast.value}</p>}
    </aside>
  );
}
