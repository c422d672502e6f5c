import type { Random } from '../../engine/random.ts';

const TIE = 1e-9;

/** The option with the highest worth. A tie is settled by lot, so that no two games are alike. */
export function bestOf<Option>(options: readonly Option[], worth: (option: Option) => number, random: Random): Option {
  const worths = options.map(worth);
  const highest = Math.max(...worths);
  const tied = options.filter((_, index) => (worths[index] ?? highest) >= highest - TIE);
  const best = tied[Math.floor(random() * tied.length)] ?? tied[0];
  if (best === undefined) throw new Error('There is no hidden cell to pick.');
  return best;
}
