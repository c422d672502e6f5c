import type { Definition } from '../engine/rules.ts';
import { isFromNewerVersion } from '../engine/saved-game.ts';
import { summarise } from '../engine/summary.ts';
import { mapReading } from './batches.ts';
import { matchAt } from './catalogue.ts';
import { read, type Writer, write } from './database.ts';
import { putSummary } from './games.ts';
import { forgetSkipped, reportSkipped, skipped } from './health.ts';
import { gameKey, SUMMARIES } from './keys.ts';

const idIn = (key: string) => key.slice(key.lastIndexOf('/') + 1);

/**
 * Replays each game whose summary is missing, or has been found damaged, and summarises it afresh.
 * The rules are asked for only if there is such a game.
 */
export async function rebuildSummaries(loadDefinitions: () => Promise<readonly Definition[]>): Promise<void> {
  const keys = await read((reader) => reader.keys(''));
  const under = (prefix: string) => keys.filter((key) => key.startsWith(prefix));
  const summaryOf = new Map(under(SUMMARIES).map((key) => [idIn(key), key]));
  const wanting = under(gameKey()).filter((key) => {
    const summary = summaryOf.get(idIn(key));
    return !summary || skipped.peek().has(summary);
  });
  if (wanting.length === 0) return;

  const definitions = await loadDefinitions();
  const rebuild = async (writer: Writer, key: string) => {
    const summary = summaryOf.get(idIn(key));
    const record = await writer.get(key);
    if (record === undefined || (summary && isFromNewerVersion(await writer.get(summary)))) return [];
    const match = matchAt(definitions, key, record);
    if (typeof match !== 'object') {
      reportSkipped(key);
      return [];
    }
    putSummary(writer, summarise(match));
    return summary ?? [];
  };
  // One transaction, so that the screens that watch the summaries read them again only once.
  const mended = await write((writer) => mapReading(wanting, (key) => rebuild(writer, key)));
  forgetSkipped(mended.flat());
}
