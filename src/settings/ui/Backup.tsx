import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { dateAndTime } from '../../engine/dates.ts';
import { ok, type Result } from '../../engine/result.ts';
import { itemKey } from '../../storage/keys.ts';
import { useStored } from '../../ui/use-stored.ts';
import { lastBackups } from '../catalogue.ts';
import { lastBackup } from '../export.ts';
import { exportBackup } from './export-backup.ts';
import { restoreBackup } from './restore-backup.tsx';

export function Backup(): JSX.Element {
  const last = useStored([itemKey(lastBackups.name)], async () => {
    const at = await lastBackup();
    return at === undefined ? 'never' : dateAndTime(at);
  });
  const [news, setNews] = useState<Result<string>>(ok(''));
  const [isBusy, setBusy] = useState(false);

  async function alone(work: () => Promise<Result<string>>): Promise<void> {
    if (isBusy) return;
    setBusy(true);
    setNews(ok(''));
    setNews(await work());
    setBusy(false);
  }

  const exportNow = () =>
    alone(async () => {
      setNews(ok('Making the backup…'));
      await exportBackup();
      return ok('');
    });

  const restoreFrom = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file) await alone(() => restoreBackup(file, (words) => setNews(ok(words))));
    // Otherwise choosing the same file again would not count as a change.
    input.value = '';
  };

  return (
    <section class="card stack">
      <h2>Backup</h2>
      <p>
        Your players, games and records live only on this device. A backup keeps them safe, or moves them to another.
      </p>
      <button type="button" class="button primary" aria-disabled={isBusy} onClick={exportNow}>
        Export backup
      </button>
      <label class="button settings-file">
        Restore backup
        <input
          type="file"
          accept=".json,.txt,application/json,text/plain"
          onClick={(event) => isBusy && event.preventDefault()}
          onChange={({ currentTarget }) => restoreFrom(currentTarget)}
        />
      </label>
      <p class="problem" role="alert">
        {!news.ok && news.reason}
      </p>
      <p class={news.ok && news.value ? 'settings-news' : 'unseen'} role="status">
        {news.ok && news.value}
      </p>
      <small>Last backup: {last}</small>
    </section>
  );
}
