import type { JSX } from 'preact';
import { dayStamp } from '../../engine/dates.ts';
import type { Summary } from '../../engine/summary.ts';
import { loadLog } from '../../storage/log.ts';
import { download } from '../../ui/files.ts';
import { say } from '../../ui/toast.ts';
import { logText } from '../log-text.ts';
import { nameOfGame } from './listings.ts';

const fileOf = (text: string, name: string, ending: string, type: string) =>
  new File([text], `rainy-day-${name}-${dayStamp(Date.now())}.${ending}`, { type: `${type};charset=utf-8` });

async function downloadLog(): Promise<void> {
  const log = await loadLog().catch(() => undefined);
  if (log) download(fileOf(logText(log), 'log', 'txt', 'text/plain'));
  else say('The log cannot be read just now.');
}

async function downloadResults(games: readonly Summary[]): Promise<void> {
  const { resultsCsv } = await import('../results-csv.ts');
  download(fileOf(resultsCsv(games.toReversed(), nameOfGame), 'results', 'csv', 'text/csv'));
}

export function Downloads({ games }: { games: readonly Summary[] }): JSX.Element {
  return (
    <div class="records-pair">
      <button type="button" class="button" onClick={downloadLog}>
        Download log
      </button>
      {games.length > 0 && (
        <button type="button" class="button" onClick={() => downloadResults(games)}>
          Results as CSV
        </button>
      )}
    </div>
  );
}
