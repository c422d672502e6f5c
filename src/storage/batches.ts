/** Few enough records that working through them does not hold up a frame for long. */
const BATCH = 100;

export function* batches<T>(items: readonly T[]): Generator<T[]> {
  for (let from = 0; from < items.length; from += BATCH) yield items.slice(from, from + BATCH);
}

/** Lets the page paint and take input. A timer would do, but a hidden tab is allowed only one a second. */
function pause(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(undefined);
  });
}

const SLICE_MS = 12;

/** `map` for long lists, which does not freeze the page. Not for use inside a transaction, which a pause would close. */
export async function mapInBatches<T, U>(items: readonly T[], change: (item: T) => U): Promise<U[]> {
  const changed: U[] = [];
  // By time, since one item may be a line of the log and the next a whole quiz night.
  let until = performance.now() + SLICE_MS;
  for (const item of items) {
    changed.push(change(item));
    if (performance.now() < until) continue;
    await pause();
    until = performance.now() + SLICE_MS;
  }
  return changed;
}

/** `map` for long lists within a transaction, where only waiting for a read lets the page paint. */
export async function mapInTransaction<T, U>(items: readonly T[], work: (item: T) => Promise<U>): Promise<U[]> {
  const done: U[] = [];
  for (const batch of batches(items)) done.push(...(await Promise.all(batch.map(work))));
  return done;
}
