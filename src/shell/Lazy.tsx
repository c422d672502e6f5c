import type { JSX } from 'preact';
import { useEffect, useErrorBoundary, useState } from 'preact/hooks';
import type { RoutedScreen } from '../play/listing.ts';
import { say } from '../ui/toast.ts';

interface Props {
  load: () => Promise<RoutedScreen>;
  path: readonly string[];
}

const exportBackup = () =>
  import('../settings/ui/export-backup.ts').then(
    (module) => module.exportBackup(),
    () => say('The backup could not be made. Reload the app and try again.'),
  );

/** Loads a screen on demand. If it cannot be loaded, or throws, there is still a way home and a way to export. */
export function Lazy({ load, path }: Props): JSX.Element | null {
  const [loaded, setLoaded] = useState<{ Screen: RoutedScreen } | 'failed'>();
  const [error] = useErrorBoundary();

  useEffect(() => {
    load().then(
      (Screen) => setLoaded({ Screen }),
      () => setLoaded('failed'),
    );
  }, [load]);

  if (error || loaded === 'failed') {
    return (
      <main class="screen stack">
        <h1>Something went wrong</h1>
        <p>This screen could not be shown. Your saved games are safe.</p>
        <a class="button primary" href="#/">
          Home
        </a>
        <button type="button" class="button" onClick={exportBackup}>
          Export backup
        </button>
      </main>
    );
  }
  return loaded ? <loaded.Screen path={path} /> : null;
}
