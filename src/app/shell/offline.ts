import { type Signal, signal } from '@preact/signals';
import { unsaved } from '../../storage/health.ts';
import { refill } from '../../storage/offline-copy.ts';
import { LANGUAGE } from '../../words/language.ts';

/** It is `coming` on a first visit, until the whole app is in the cache. */
export const offlineCopy: Signal<'unknown' | 'coming' | 'ready'> = signal('unknown');

/** The worker whose version this tab is running. */
let thisTabsWorker: ServiceWorker | null = null;

/** Says at once if there is no copy yet, though fetching it waits for more urgent files. */
export function expectOfflineCopy(): void {
  if (!('serviceWorker' in navigator)) return;
  thisTabsWorker = navigator.serviceWorker.controller;
  if (!thisTabsWorker) offlineCopy.value = 'coming';
}

/** A version newer than this tab's. It waits for the player's word, unless that was given in another tab. */
export const newVersion: Signal<ServiceWorker | undefined> = signal();

/** Reloads if the new version has taken over, unless that would lose play that lives only in this tab. */
export function moveToNewVersion(): void {
  if (newVersion.peek()?.state === 'activated' && unsaved.peek().size === 0) location.reload();
}

/** The offline copy can be emptied behind the worker's back. */
async function checkCopy(worker: ServiceWorker | null): Promise<void> {
  if (worker?.state === 'activated') offlineCopy.value = (await refill(worker, LANGUAGE)) ? 'ready' : 'unknown';
}

/** Installs the offline copy, and checks it and looks for a new version whenever the app comes back into view. */
export async function keepOfflineCopy(): Promise<void> {
  if (!('serviceWorker' in navigator)) return;
  const registration = await navigator.serviceWorker.register('./sw.js').catch(() => undefined);
  if (!registration) {
    offlineCopy.value = 'unknown';
    return;
  }

  const checkVersions = () => {
    const { active, waiting } = registration;
    const latest = waiting ?? active;
    thisTabsWorker ??= active;
    // An installation that has failed leaves no worker at all.
    if (!latest && !registration.installing) offlineCopy.value = 'unknown';
    checkCopy(active);
    newVersion.value = thisTabsWorker && latest && latest !== thisTabsWorker ? latest : undefined;
  };
  const watchWorkers = () => {
    for (const worker of [registration.installing, registration.waiting, registration.active]) {
      worker?.addEventListener('statechange', checkVersions);
    }
    checkVersions();
  };
  registration.addEventListener('updatefound', watchWorkers);
  watchWorkers();

  // An update accepted in another tab takes away the code that this one has not loaded yet.
  addEventListener('vite:preloadError', moveToNewVersion);

  document.addEventListener('visibilitychange', () => {
    if (document.hidden) return;
    checkCopy(registration.active);
    // Offline, there is simply nothing new to find.
    registration.update().catch(() => undefined);
  });
  addEventListener('online', checkVersions);
}
