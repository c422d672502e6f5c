import { defineConfig } from 'vite';

/** Builds the package's exports for Node. */
export default defineConfig({
  publicDir: false,
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'lib',
    rolldownOptions: { input: { bowling: 'src/bowling/index.ts' } },
  },
});
