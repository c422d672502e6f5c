import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { watch } from './changes.ts';

/**
 * What `load` reads from storage: undefined at first, then read again whenever a key with one of the prefixes changes.
 * If `load` rejects, the error is thrown to the screen's error boundary.
 */
export function useStored<T>(prefixes: readonly string[], load: () => Promise<T>): T | undefined {
  const [loaded, setLoaded] = useState<{ value: T } | { error: unknown }>();
  const latestLoad = useRef(load);
  latestLoad.current = load;
  const watched = JSON.stringify(prefixes);

  // A plain effect would wait for a frame, and there is nothing to paint until the read is done.
  useLayoutEffect(() => {
    // Reads can finish out of order, and only the latest counts.
    let latestRead = 0;
    const refresh = async () => {
      const thisRead = ++latestRead;
      const next = await latestLoad.current().then(
        (value) => ({ value }),
        (error: unknown) => ({ error }),
      );
      if (thisRead === latestRead) setLoaded(next);
    };
    refresh();
    const stop = watch(JSON.parse(watched), refresh);
    // A page that comes out of the back-forward cache has missed any changes.
    const wake = ({ persisted }: PageTransitionEvent) => persisted && refresh();
    addEventListener('pageshow', wake);
    return () => {
      removeEventListener('pageshow', wake);
      latestRead++;
      stop();
    };
  }, [watched]);

  if (loaded && 'error' in loaded) throw loaded.error ?? new Error('Saved data could not be read.');
  return loaded?.value;
}
