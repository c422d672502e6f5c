import { type Signal, signal } from '@preact/signals';

const currentPath = () => location.hash.slice(1) || '/';
const partsOf = (path: string) => path.split('/').filter(Boolean);

/** The parts of the address after the hash: `['mines', 'new']` for `#/mines/new`. */
export const route: Signal<readonly string[]> = signal(partsOf(currentPath()));

function follow(): void {
  const parts = partsOf(currentPath());
  if (parts.join('/') !== route.peek().join('/')) route.value = parts;
}

// Each entry in the history notes the path that led to it, so that `up` can tell when Back would do.
history.replaceState(history.state ?? {}, '');
addEventListener('hashchange', ({ oldURL }) => {
  if (!history.state) history.replaceState({ from: oldURL.split('#')[1] || '/' }, '');
  follow();
});

export function go(path: string): void {
  history.pushState({ from: currentPath() }, '', `#${path}`);
  follow();
}

/** Shows another screen in this one's place in the history. */
export function replace(path: string): void {
  history.replaceState(history.state, '', `#${path}`);
  follow();
}

/** Returns to a parent screen without making the history longer. */
export function up(path: string): void {
  if (history.state?.from === path) history.back();
  else replace(path);
}

/** The back arrow: to the parent screen, unless this one was opened from another part of the app, such as Records. */
export function back(parent: string): void {
  const [origin] = partsOf(history.state?.from ?? '/');
  if (origin !== undefined && origin !== route.peek()[0]) history.back();
  else up(parent);
}
