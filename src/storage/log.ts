import { FORMAT } from '../engine/format.ts';
import { type LogEntry, type LogEvent, logEntrySchema } from '../engine/log.ts';
import { newId } from '../engine/random.ts';
import { valid } from './collection.ts';
import { read, type Writer } from './database.ts';
import { unsaved } from './health.ts';
import { logKey } from './keys.ts';

/** Logs an administrative act, in the same transaction as the act itself. */
export function putLogEntry(writer: Writer, event: LogEvent): void {
  const at = Date.now();
  const id = `${newId(at, Math.random)}/act`;
  writer.put(logKey(id), { format: FORMAT, id, at, event } satisfies LogEntry);
}

/** Removes the lines of every game but those that are `kept`. Administrative acts stay. */
export async function removeGamesFromLog(writer: Writer, kept: ReadonlySet<string>): Promise<void> {
  for (const key of await writer.keys(logKey())) {
    const [, subject = '', event] = key.split('/');
    if (event !== 'act' && !kept.has(subject)) writer.delete(key);
  }
}

/** The whole log, oldest first. Play that is not saved yet is in it. */
export async function loadLog(): Promise<LogEntry[]> {
  const waiting = [...unsaved.peek().values()].flatMap(({ log }) => log);
  const stored = valid(logEntrySchema, await read((reader) => reader.entries(logKey())));
  const entries = [...new Map([...stored, ...waiting].map((entry) => [entry.id, entry])).values()];
  // A game that is entered afterwards starts and ends at one instant.
  const startsFirst = ({ id }: LogEntry) => (id.endsWith('/started') ? 0 : 1);
  return entries.sort((a, b) => a.at - b.at || startsFirst(a) - startsFirst(b));
}
