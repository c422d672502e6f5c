/** Gives numbers from 0 up to, but not including, 1. Pure code is handed one and never makes its own. */
export type Random = () => number;

/** The same seed gives the same numbers: a counter stepped by the golden ratio, mixed by multiplying and shifting. */
export function seededRandom(seed: number): Random {
  let counter = seed | 0;
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
  };
}

/** A copy in random order, each order being equally likely. */
export function shuffled<T>(items: readonly T[], random: Random): T[] {
  return items
    .map((item) => ({ item, key: random() }))
    .sort((a, b) => a.key - b.key)
    .map(({ item }) => item);
}

/** An id that sorts by the time at which it was made. */
export function newId(now: number, random: Random): string {
  const tail = Array.from({ length: 8 }, () => Math.floor(random() * 36).toString(36));
  return `${now.toString(36).padStart(9, '0')}-${tail.join('')}`;
}
