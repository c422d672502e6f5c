import { route } from '../../ui/route.ts';
import { lock } from '../guard.ts';

/** Locks when the address moves anywhere but to a page inside this screen. */
export function lockOnLeaving(screen: readonly string[]): void {
  const isInside = (now: readonly string[]) =>
    screen.length > 0 ? screen.every((part, index) => now[index] === part) : now.length === 0;
  if (!isInside(route.peek())) {
    lock();
    return;
  }
  // Back from another site can bring this page back just as it was.
  addEventListener('pagehide', lock);
  const stop = route.subscribe((now) => {
    if (isInside(now)) return;
    lock();
    stop();
  });
}
