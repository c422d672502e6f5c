import * as v from 'valibot';
import { timeSchema } from '../engine/format.ts';
import { type Collection, getItem, loadItem, putItem, removeItem } from './collection.ts';
import type { Writer } from './database.ts';
import { UNBACKED } from './keys.ts';

/** How much would be lost with this device. */
export interface Unbacked {
  /** When the first of it was made. */
  readonly since: number;
  /** Finished games, and questions added to packs. */
  readonly amount: number;
}

export const unbacked: Collection<Unbacked> = {
  name: UNBACKED,
  schema: v.object({ since: timeSchema, amount: v.number() }),
  restore: 'never',
};

const ID = 'device';
const OVERDUE_AMOUNT = 10;
const MONTH_MS = 30 * 24 * 60 * 60_000;

export async function addUnbacked(writer: Writer, more: number): Promise<void> {
  if (more <= 0) return;
  const { since = Date.now(), amount = 0 } = (await getItem(writer, unbacked, ID)) ?? {};
  await putItem(writer, unbacked, ID, { since, amount: amount + more });
}

export const clearUnbacked = (writer: Writer): void => removeItem(writer, unbacked, ID);

export async function isBackupOverdue(): Promise<boolean> {
  const waiting = await loadItem(unbacked, ID);
  return waiting !== undefined && waiting.amount >= OVERDUE_AMOUNT && Date.now() - waiting.since >= MONTH_MS;
}
