import parcel from 'picture:package';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ok, type Result, refuse } from '../../engine/result.ts';
import { unlock } from '../../players/ui/unlock.tsx';
import { itemKey } from '../../storage/keys.ts';
import { useStored } from '../../storage/use-stored.ts';
import { showDialog } from '../../ui/Dialog.tsx';
import { useOneAtATime } from '../../ui/double-tap.ts';
import { Picture } from '../../ui/Picture.tsx';
import { Problem } from '../../ui/Problem.tsx';
import { ProgressBar } from '../../ui/ProgressBar.tsx';
import { route } from '../../ui/route.ts';
import { dateAndTime } from '../../words/dates.ts';
import { sentences } from '../../words/lists.ts';
import { t } from '../../words/message.ts';
import { lastBackups } from './catalogue.ts';
import { exportBackup } from './hand-over-backup.ts';
import { lastBackup } from './make-backup.ts';
import { RestorePreview } from './RestorePreview.tsx';
import { type Decisions, previewRestore, restore } from './restore.ts';
import { secretsToSetAgain } from './restore-words.ts';

function whyItFailed(error: unknown): string {
  if (error instanceof DOMException && error.name === 'QuotaExceededError') return t('This device’s storage is full.');
  return error instanceof Error && !(error instanceof DOMException) ? error.message : t('Storage is full or blocked.');
}

/** Shows what is being done. `share`, from 0 to 1, is given while pictures and sounds are worked through. */
type ShowProgress = (words: string, share?: number) => void;

/** Takes the player from a chosen file to a finished restore. Gives the words to show, which are none if cancelled. */
async function restoreBackup(file: File, showProgress: ShowProgress): Promise<Result<string>> {
  const screen = route.peek();
  try {
    if (!(await unlock(t('The administrator’s password is needed to restore a backup.')))) return ok('');
    showProgress(t('Checking the file…'));
    const preview = await previewRestore(file, (share) => showProgress(t('Checking the file…'), share));
    if (!preview.ok) return refuse(sentences(preview.reason, t('Nothing was changed.')));
    if (route.peek() !== screen) return ok('');
    showProgress('');
    const decisions = await showDialog<Decisions>((answer) => (
      <RestorePreview preview={preview.value} answer={answer} />
    ));
    if (!decisions) return ok('');
    showProgress(t('Restoring…'));
    const hasChanged = await restore(preview.value, decisions);
    const verdict = hasChanged ? t('Backup restored.') : t('Nothing needed restoring.');
    return ok([verdict, ...secretsToSetAgain(preview.value, decisions)].join(' '));
  } catch (error) {
    return refuse(sentences(t('The backup could not be restored.'), whyItFailed(error), t('Nothing was changed.')));
  }
}

export function Backup(): JSX.Element {
  const last = useStored([itemKey(lastBackups.name)], async () => {
    const at = await lastBackup();
    return at === undefined
      ? t('Last backup: never')
      : t('Last backup: {dateAndTime}', { dateAndTime: dateAndTime(at) });
  });
  const [news, setNews] = useState<Result<string>>(ok(''));
  const [share, setShare] = useState<number>();
  const { isBusy, run } = useOneAtATime();
  const showProgress: ShowProgress = (words, done) => {
    setNews(ok(words));
    setShare(done);
  };

  const runAndReport = (work: () => Promise<Result<string>>) =>
    run(async () => {
      showProgress('');
      setNews(await work());
    });

  const exportNow = () =>
    runAndReport(async () => {
      showProgress(t('Making the backup…'));
      await exportBackup(setShare);
      return ok('');
    });

  const restoreFrom = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file) await runAndReport(() => restoreBackup(file, showProgress));
    // Otherwise choosing the same file again would not count as a change.
    input.value = '';
  };

  return (
    <section class="card stack">
      <h2 class="row">
        <Picture of={parcel} /> {t('Backup')}
      </h2>
      <p>
        {t(
          'Your players, games and records live only on this device. A backup keeps them safe, or moves them to another.',
        )}
      </p>
      <button type="button" class="button primary" aria-disabled={isBusy.value} onClick={exportNow}>
        {t('Export backup')}
      </button>
      <label class="button">
        {t('Restore backup')}
        <input
          type="file"
          accept=".json,.zip,.txt,application/json,application/zip,text/plain"
          onClick={(event) => isBusy.value && event.preventDefault()}
          onChange={({ currentTarget }) => restoreFrom(currentTarget)}
        />
      </label>
      <Problem>{!news.ok && news.reason}</Problem>
      <p class={news.ok && news.value ? 'settings-news' : 'unseen'} role="status">
        {news.ok && news.value}
      </p>
      {isBusy.value && news.ok && news.value && <ProgressBar label={t('Progress')} share={share} />}
      <small>{last}</small>
    </section>
  );
}
