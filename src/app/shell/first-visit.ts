import { games } from '../../games/index.ts';
import { afterOpening } from '../../ui/deferred.tsx';
import { HAS_TYPEFACE } from '../../ui/preference-keys.ts';
import { route } from '../../ui/route.ts';
import { fetchScreen } from './App.tsx';

const { dataset } = document.documentElement;
const isFirstVisit = !('type' in dataset);

/** On a first visit the shared code comes before a screen's own. That leaves time to run it, and to read who is here. */
export function readAhead(): void {
  if (!isFirstVisit || route.peek().length === 0) return;
  import('../../players/last-line-up.ts').then(({ loadWhoIsHere }) => loadWhoIsHere()).catch(() => undefined);
}

/**
 * Waits until the first screen is out of the way, and on a first visit fetches what no screen waits for: the first game
 * from Home, and then the typeface. A later launch has them in its offline copy, and opening.ts sees to the typeface.
 */
export async function fetchTheRest(): Promise<void> {
  if (isFirstVisit && route.peek().length === 0) await fetchScreen(games.slice(0, 1).map(({ id }) => id));
  // A change of typeface lays out the whole screen again, which would hold up whoever is on the way to a game.
  if (route.peek().length > 0) await new Promise<void>(afterOpening);
  if (!isFirstVisit) return;

  const applyTypeface = () => {
    dataset.type = '';
    localStorage.setItem(HAS_TYPEFACE, 'yes');
  };
  document.fonts
    .load('1em Nunito')
    .then(applyTypeface)
    .catch(() => undefined);
}
