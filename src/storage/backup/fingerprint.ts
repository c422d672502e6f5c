import { canonical } from '../../engine/same.ts';

/** A short name that equal values share (64-bit FNV-1a), so that a second restore finds what the first one made. */
export function fingerprint(value: unknown): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(canonical(value))) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return hash.toString(36);
}
