import { existsSync, readdirSync } from 'node:fs';
import { defineConfig } from 'vite';

const entries = readdirSync('src')
  .map((folder) => [folder, `src/${folder}/index.ts`] as const)
  .filter(([, file]) => existsSync(file));

/** Builds each `src/<name>/index.ts` for Node, as `lib/<name>.js`. */
export default defineConfig({
  publicDir: false,
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'lib',
    rolldownOptions: {
      input: Object.fromEntries(entries),
      // Every file is directly in lib/, so the site is at ../dist from any of them.
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
