import { resolve } from 'node:path';
import type { Plugin } from 'vite';

/** Swaps Vite's preload helper, which caters for far older browsers, for the app's own. */
export const smallPreload = (): Plugin => ({
  name: 'small-preload',
  apply: 'build',
  enforce: 'pre',
  resolveId: {
    filter: { id: /vite\/preload-helper/ },
    handler: () => resolve('src/shell/preload.ts'),
  },
});
