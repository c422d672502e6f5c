import { type Result, refuse } from '../../engine/result.ts';

const STORAGE_FAILED = 'That could not be saved: this device’s storage is full or blocked.';

/** Runs an operation and turns its failure, whether the guard's or storage's, into a refusal to show. */
export function attempt<T>(operation: () => Promise<Result<T>>): Promise<Result<T>> {
  return operation().catch((error: unknown) =>
    refuse(error instanceof Error && !(error instanceof DOMException) ? error.message : STORAGE_FAILED),
  );
}
