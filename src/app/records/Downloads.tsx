import type { JSX } from 'preact';
import type { Definition } from '../../engine/rules.ts';
import type { Summary } from '../../engine/summary.ts';
import { dayStamp, timeStamp } from '../../engine/timestamps.ts';
import { loadNamedLog } from '../../players/history.ts';
import { toCsv } from '../../sheets/csv.ts';
import { hasAny } from '../../storage/connection.ts';
import { logKey } from '../../storage/keys.ts';
import { useStored } from '../../storage/use-stored.ts';
import { download } from '../../ui/files.ts';
import { say } from '../../ui/toast.ts';
import { logText } from '../../words/log.ts';
import { t } from '../../words/message.ts';
import { resultLine } from '../../words/report.ts';

/** Programs read these headings, so they are the same in every language. */
const HEADINGS = ['Date', 'Game', 'Player', 'Score', 'Place', 'Result', 'Ranked', 'Summary', 'Game id', 'In average'];
/** The same goes for the names in the Game column. */
const ENGLISH_NAMES: Readonly<Record<string, string>> = {
  mines: 'Mine Sweeper',
  'mines-link': 'Duel by link',
  'mines-solo': 'Mine Sweeper solo',
  'mines-daily': 'Mine puzzle',
  zop: 'Zop',
  'zop-daily': 'Five questions',
  'zop-aloud': 'Read out',
  'zop-host': 'Quiz night',
  bowling: 'Bowling',
};

/** A row for each player of each game, in the order given. */
export function resultsCsv(games: readonly Summary[], definitions: readonly Definition[]): string {
  const rows = games.flatMap((summary) => {
    const { id, game, at, day, players, outcome } = summary;
    const definition = definitions.find((definition) => definition.id === game);
    const inAverage = definition?.inAverage?.(summary) ?? [];
    const result = resultLine(summary, definitions);
    return (outcome?.seats ?? []).map(({ score, place, verdict }, index) => [
      day ? { date: day } : timeStamp(at).replace(' ', 'T'),
      ENGLISH_NAMES[game] ?? definition?.name ?? game,
      players[index]?.name ?? '',
      score,
      place,
      verdict ?? 'played',
      // Where there are averages, they make the ranking, and each score counts or not by itself.
      (inAverage[index] ? inAverage[index] === 'Yes' : outcome?.ranked) ? 'yes' : 'no',
      result,
      id,
      inAverage[index] ?? '',
    ]);
  });
  return toCsv([HEADINGS, ...rows]);
}

const fileOf = (text: string, name: string, ending: string, type: string) =>
  new File([text], `rainy-day-${name}-${dayStamp(Date.now())}.${ending}`, { type: `${type};charset=utf-8` });

async function downloadLog(definitions: readonly Definition[]): Promise<void> {
  const log = await loadNamedLog().catch(() => undefined);
  if (log) download(fileOf(logText(log, definitions), 'log', 'txt', 'text/plain'));
  else say(t('The log cannot be read just now.'));
}

interface Props {
  games: readonly Summary[];
  definitions: readonly Definition[];
}

function downloadResults({ games, definitions }: Props): void {
  download(fileOf(resultsCsv(games.toReversed(), definitions), 'results', 'csv', 'text/csv'));
}

export function Downloads({ games, definitions }: Props): JSX.Element {
  const hasLog = useStored([logKey()], () => hasAny([logKey()]));
  return (
    <div class="records-pair">
      {hasLog && (
        <button type="button" class="button small" onClick={() => downloadLog(definitions)}>
          {t('Download log')}
        </button>
      )}
      {games.length > 0 && (
        <button type="button" class="button small" onClick={() => downloadResults({ games, definitions })}>
          {t('Results as CSV')}
        </button>
      )}
    </div>
  );
}
