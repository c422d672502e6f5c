import { type Status, type Summary, summarySchema } from '../engine/summary.ts';
import { read } from './database.ts';
import { skipped, unsaved, valid, validUnder } from './health.ts';
import { gameKey, summaryKey } from './keys.ts';

/** The summaries of one status, latest first, of one game or all. Play that is not saved yet is among them. */
export async function listSummaries(status: Status, game?: string): Promise<Summary[]> {
  const stored = await read((reader) => validUnder(reader, summarySchema, summaryKey(status, game))).catch(() => []);
  const inMemory = unsaved.peek();
  const unreadable = skipped.peek();
  const isCurrent = ({ id }: Summary) => !inMemory.has(id) && !unreadable.has(gameKey(id));
  const waiting = [...inMemory.values()]
    .map(({ summary }) => summary)
    .filter((summary) => summary.status === status && summary.game === (game ?? summary.game));
  return [...stored.filter(isCurrent), ...waiting].sort((a, b) => b.at - a.at);
}

/** The finished game that was started last. */
export async function lastFinished(game: string): Promise<Summary | undefined> {
  const entry = await read((reader) => reader.last(summaryKey('finished', game))).catch(() => undefined);
  return entry && valid(summarySchema, [entry])[0];
}
