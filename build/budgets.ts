import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

/** The most that each may weigh, in gzipped bytes. */
export const BUDGETS = { 'Home screen': 20_000, 'Mine Sweeper board': 40_000, 'Offline copy': 300_000 } as const;

export type Measure = keyof typeof BUDGETS;

/** The page, and the files that a browser may fetch for it unasked. */
export const PAGE: readonly string[] = ['index.html', 'icon.svg', 'manifest.webmanifest'];

/** What these files of a built site weigh, each gzipped by itself at the best setting. */
export const weigh = (folder: string, files: Iterable<string>): number =>
  [...new Set(files)].reduce(
    (total, file) => total + gzipSync(readFileSync(join(folder, file)), { level: 9 }).length,
    0,
  );
