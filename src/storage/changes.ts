type Listener = (keys: readonly string[], isFromThisTab: boolean) => void;

/** Announced, as if it were a key, when the whole store is emptied. */
export const CLEARED = 'cleared';

const listeners = new Set<Listener>();
const otherTabs = new BroadcastChannel('rainy-day');

function notifyListeners(keys: readonly string[], isFromThisTab: boolean): void {
  for (const listener of [...listeners]) listener(keys, isFromThisTab);
}

otherTabs.onmessage = ({ data }: MessageEvent<string[]>) => notifyListeners(data, false);

/** Tells this tab and the others which keys have just been written. */
export function announce(keys: readonly string[]): void {
  notifyListeners(keys, true);
  otherTabs.postMessage(keys);
}

/** Calls back whenever a key with one of the prefixes changes. Returns the way to stop. */
export function watch(
  prefixes: readonly string[],
  onChange: () => void,
  by: 'any tab' | 'other tabs' = 'any tab',
): () => void {
  const listener: Listener = (keys, isFromThisTab) => {
    if (isFromThisTab && by === 'other tabs') return;
    if (keys.some((key) => prefixes.some((prefix) => key.startsWith(prefix)))) onChange();
  };
  listeners.add(listener);
  return () => listeners.delete(listener);
}
