import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';
import { LANGUAGES } from '../words/catalogues.ts';
import { fileIn } from '../words/inline.ts';
import { filesFor, MAIN, type Screens } from './screens.ts';

/** The most that each may weigh, in gzipped bytes. Only the offline copy counts the font. */
export const BUDGETS = { 'Home screen': 32_000, 'Mine Sweeper board': 85_000, 'Offline copy': 1_400_000 } as const;

/** The addresses at which a first visit reaches a board: by way of Home, and by a link. */
export const BOARDS = ['/mines', '/mines/daily'] as const;

/** The page, and the files that a browser may fetch for it unasked. */
export const PAGE: readonly string[] = ['index.html', 'favicon.png', 'manifest.webmanifest'];

/** What these files of a built site weigh, each gzipped by itself at the best setting. */
export const weigh = (folder: string, files: Iterable<string>): number =>
  [...new Set(files)].reduce(
    (total, file) => total + gzipSync(readFileSync(join(folder, file)), { level: 9 }).length,
    0,
  );

function offlineCopy(folder: string, language: string): string[] {
  const worker = readFileSync(join(folder, 'sw.js'), 'utf8');
  const cached = [...worker.matchAll(/"url":"([^"]+)"/g)].map(([, url = '']) => url);
  if (!cached.includes('index.html')) throw new Error('The list of cached files could not be found in sw.js.');
  return ['sw.js', ...cached.map((file) => fileIn(language, file))];
}

/** Fails the build when the app outgrows a budget: a board in English, or the offline copy in any one language. */
export function sizeGate(screens: Screens): Plugin {
  let folder = '';

  let filesAt = (_address: string): string[] => [];
  return {
    name: 'size-gate',
    apply: 'build',
    writeBundle({ dir = 'dist' }, bundle) {
      folder = dir;
      filesAt = (address) => [...PAGE, ...filesFor([MAIN, ...(screens.get(address) ?? [])], bundle)];
    },
    closeBundle: {
      // The service worker is the last file to be written.
      order: 'post',
      handler() {
        if (!folder) return;
        const isOver = (name: string, files: string[], budget: number) => {
          const size = weigh(folder, files);
          this.info(`${name}: ${size} of ${budget} gzipped bytes`);
          return size > budget;
        };
        const excesses = [
          isOver('Home', filesAt('/'), BUDGETS['Home screen']),
          ...BOARDS.map((address) => isOver(`#${address}`, filesAt(address), BUDGETS['Mine Sweeper board'])),
          ...LANGUAGES.map((language) =>
            isOver(`Offline copy, ${language}`, offlineCopy(folder, language), BUDGETS['Offline copy']),
          ),
        ];
        if (excesses.includes(true)) this.error('The app is over budget. See docs/performance.md.');
      },
    },
  };
}
