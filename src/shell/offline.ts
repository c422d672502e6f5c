import { type Signal, signal } from '@preact/signals';

/** True once the whole app is in the cache. */
export const isReadyOffline: Signal<boolean> = signal(false);

/** A new version that has been fetched, and waits for the player's word. */
export const waitingUpdate: Signal<ServiceWorker | undefined> = signal();

export function acceptUpdate(): void {
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
  waitingUpdate.value?.postMessage({ type: 'SKIP_WAITING' });
}

/** Installs the offline copy, and looks for a new version whenever the app comes back into view. */
export async function keepOfflineCopy(): Promise<void> {
  if (!('serviceWorker' in navigator)) return;
  const registration = await navigator.serviceWorker.register('./sw.js').catch(() => undefined);
  if (!registration) return;

  const look = () => {
    isReadyOffline.value = registration.active?.state === 'activated';
    waitingUpdate.value = (registration.active && registration.waiting) || undefined;
  };
  const follow = () => {
    for (const worker of [registration.installing, registration.waiting, registration.active]) {
      worker?.addEventListener('statechange', look);
    }
    look();
  };
  registration.addEventListener('updatefound', follow);
  follow();

  document.addEventListener('visibilitychange', () => {
    // Offline, there is simply nothing new to find.
    if (!document.hidden) registration.update().catch(() => undefined);
  });
}
