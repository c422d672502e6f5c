import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { isDenied } from '../../storage/connection.ts';
import { skipped, unsaved } from '../../storage/health.ts';
import { route } from '../../ui/route.ts';
import { toast } from '../../ui/toast.ts';
import { t } from '../../words/message.ts';
import { backUp, fetchExporter } from './backup.ts';
import { moveToNewVersion, newVersion } from './offline.ts';

// Not on demand: by the time it is wanted, the network or an update may have taken it away.

function NotSaved({ hasUnsavedPlay }: { hasUnsavedPlay: boolean }): JSX.Element {
  useEffect(() => {
    if (!hasUnsavedPlay) return;
    fetchExporter();
    const askFirst = (event: Event) => event.preventDefault();
    addEventListener('beforeunload', askFirst);
    return () => removeEventListener('beforeunload', askFirst);
  }, [hasUnsavedPlay]);

  return (
    <p class="notice warning">
      <span>
        <b>{t('Not saved.')}</b>{' '}
        {isDenied.value
          ? t('Storage is blocked. Play on, but keep the app open.')
          : t('Storage is full or stuck. Play on, but keep the app open.')}
      </span>
      {hasUnsavedPlay && (
        <button type="button" class="button" onClick={backUp}>
          {t('Export')}
        </button>
      )}
    </p>
  );
}

function Update({ version }: { version: ServiceWorker }): JSX.Element {
  const accept = () => {
    version.addEventListener('statechange', moveToNewVersion);
    version.postMessage({ type: 'SKIP_WAITING' });
    // It may have been accepted in another tab already.
    moveToNewVersion();
  };
  return (
    <p class="notice">
      {t('A new version is ready.')}
      <button type="button" class="button" onClick={accept}>
        {t('Update')}
      </button>
    </p>
  );
}

/** The lasting notices. Those that are no reason to stop playing are kept for the home screen. */
function Warnings(): JSX.Element {
  const isHome = route.value.length === 0;
  const hasUnsavedPlay = unsaved.value.size > 0;
  return (
    <>
      {(hasUnsavedPlay || isDenied.value) && <NotSaved hasUnsavedPlay={hasUnsavedPlay} />}
      {/* An update reloads the page, so it is not offered while that would lose play. */}
      {newVersion.value && !hasUnsavedPlay && <Update version={newVersion.value} />}
      {isHome && skipped.value.size > 0 && (
        <p class="notice">
          {t(
            'Skipped {count, plural, one {# saved record} other {# saved records}} that this version cannot read. Nothing was deleted.',
            { count: skipped.value.size },
          )}
        </p>
      )}
      {isHome && globalThis.isSecureContext === false && (
        <p class="notice">{t('Games play and save here, but installing the app for offline use needs HTTPS.')}</p>
      )}
    </>
  );
}

/** What the player must know whichever screen is showing. */
export function Notices(): JSX.Element {
  return (
    <aside aria-label={t('Notices')} aria-live="polite">
      <Warnings />
      {toast.value && <p class="toast">{toast.value}</p>}
    </aside>
  );
}
