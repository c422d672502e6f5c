import type { Entry } from './entry.ts';
import { UPGRADES, type Upgrade } from './steps.ts';

export const hasFormat = (record: unknown): record is { format: number } =>
  typeof record === 'object' && record !== null && 'format' in record && Number.isInteger(record.format);

export const isOld = (record: unknown): boolean =>
  hasFormat(record) && record.format >= 1 && record.format <= UPGRADES.length;

export const OLD_KEYS: readonly string[] = UPGRADES.flatMap(({ oldKeys = [] }) => oldKeys);

/** One step, if it is the record's next. A record that the step cannot change stays as it was, to be set aside whole. */
function applyStep(key: string, record: unknown, step: Upgrade, index: number): unknown {
  if (!hasFormat(record) || record.format !== index + 1) return record;
  try {
    const next = step.record(record, key);
    return next ? { ...next, format: record.format + 1 } : record;
  } catch {
    return record;
  }
}

/** One record, as far as it can be brought by itself. For a game, that is all the way. */
export const upgraded = (key: string, record: unknown): unknown =>
  UPGRADES.reduce((now, step, index) => applyStep(key, now, step, index), record);

/** Fetches the code that upgrades all of a database or a backup. What is in the latest format stays as it is. */
export async function loadUpgrade(): Promise<(entries: readonly Entry[]) => readonly Entry[]> {
  const wholeSteps = await Promise.all(UPGRADES.map((step) => step.together?.()));
  return (entries) =>
    UPGRADES.reduce((now, step, index) => {
      const each = now.map(([key, record]): Entry => [key, applyStep(key, record, step, index)]);
      return wholeSteps[index]?.(each) ?? each;
    }, entries);
}
