import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    testTimeout: 30_000,
    setupFiles: ['test/support/setup.ts'],
    coverage: {
      include: ['src/*/core/**'],
      reporter: [['text', { skipFull: true }]],
      thresholds: { lines: 100, branches: 100 },
    },
    projects: [
      { extends: true, test: { name: 'logic', include: ['test/**/*.test.ts'] } },
      {
        extends: true,
        test: {
          name: 'screens',
          include: ['test/**/*.test.tsx'],
          environment: 'happy-dom',
          setupFiles: ['test/support/setup-screens.ts'],
        },
      },
    ],
  },
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
});
