import { type Signal, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { type Result, refuse } from '../engine/result.ts';
import { t } from '../words/message.ts';
import { anew } from './anew.tsx';

const SHOWN_MS = 4000;

export const toast: Signal<JSX.Element | undefined> = signal();

let timer: ReturnType<typeof setTimeout> | undefined;

/** Shows and announces a passing message, which outlasts a change of screen. */
export function say(message: string): void {
  toast.value = anew(message);
  clearTimeout(timer);
  timer = setTimeout(() => {
    toast.value = undefined;
  }, SHOWN_MS);
}

const STORAGE_FAILED = t('That could not be saved: this device’s storage is full or blocked.');

/** Runs an operation and turns its failure, whether the guard's or storage's, into a refusal to show. */
export function attempt<T>(operation: () => Promise<Result<T>>): Promise<Result<T>> {
  return operation().catch((error: unknown) =>
    refuse(error instanceof Error && !(error instanceof DOMException) ? error.message : STORAGE_FAILED),
  );
}

/** For an operation with no form to show a refusal in: says how it went, and gives whether it was done. */
export async function announced(operation: () => Promise<Result<unknown>>, done: string): Promise<boolean> {
  const result = await attempt(operation);
  say(result.ok ? done : result.reason);
  return result.ok;
}
