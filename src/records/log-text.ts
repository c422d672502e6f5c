import { timeStamp } from '../engine/dates.ts';
import type { LogEntry } from '../engine/log.ts';

/** One line an event, such as "2026-12-25 14:03 Mine Sweeper: Player 1 won 5–4 against Player 2". */
export const logText = (entries: readonly LogEntry[]): string =>
  entries.map(({ at, text }) => `${timeStamp(at)} ${text.replace(/\s+/g, ' ')}\n`).join('');
