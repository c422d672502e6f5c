import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { RoutedScreen } from '../play/listing.ts';

interface Props {
  load: () => Promise<RoutedScreen>;
  path: readonly string[];
}

/** Loads a screen on demand. A failure is thrown to the error boundary. */
export function Lazy({ load, path }: Props): JSX.Element | null {
  const [{ Screen, error }, setLoaded] = useState<{ Screen?: RoutedScreen; error?: unknown }>({});

  useEffect(() => {
    load().then(
      (Screen) => setLoaded({ Screen }),
      (error: unknown) => setLoaded({ error }),
    );
  }, [load]);

  if (error) throw error;
  return Screen ? <Screen path={path} /> : null;
}
