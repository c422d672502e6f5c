import { type Signal, signal } from '@preact/signals';
import type { GenericSchema } from 'valibot';
import type { GameRecords } from '../engine/game-records.ts';
import type { Entry, Reader } from './database.ts';

/** The keys of records that are damaged or from a newer version. They stay where they are. */
export const skipped: Signal<ReadonlySet<string>> = signal(new Set());

/** Games, by id, whose latest moves could not be saved yet and so live only in this tab. */
export const unsaved: Signal<ReadonlyMap<string, GameRecords>> = signal(new Map());

/** True while the browser will not open storage at all, as when site data is blocked. */
export const isDenied: Signal<boolean> = signal(false);

export function reportSkipped(key: string): void {
  if (!skipped.peek().has(key)) skipped.value = new Set(skipped.peek()).add(key);
}

/** For records that have been replaced with good ones. */
export function forgetSkipped(keys: readonly string[]): void {
  const mended = new Set(keys);
  const rest = [...skipped.peek()].filter((key) => !mended.has(key));
  if (rest.length < skipped.peek().size) skipped.value = new Set(rest);
}

/** Asks the schema itself, since importing valibot here would put all of it into the first load. */
const fits = <T>(schema: GenericSchema<T>, record: unknown): record is T =>
  !('issues' in schema['~standard'].validate(record));

/** The records that fit the schema. The others are reported and left out. */
export function valid<T>(schema: GenericSchema<T>, entries: readonly Entry[]): T[] {
  const good: T[] = [];
  for (const [key, record] of entries) {
    if (fits(schema, record)) good.push(record);
    else reportSkipped(key);
  }
  return good;
}

/** The same for a long range. Its keys are read only if there is something to report. */
export async function validUnder<T>(reader: Reader, schema: GenericSchema<T>, prefix: string): Promise<T[]> {
  const records = await reader.records(prefix);
  return records.every((record) => fits(schema, record)) ? records : valid(schema, await reader.entries(prefix));
}
