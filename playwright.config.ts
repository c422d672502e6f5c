import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/chromium.mjs';

export default defineConfig({
  testDir: 'test/e2e',
  testMatch: '**/*.spec.ts',
  // Generous, since they cost nothing when a test passes, and a busy machine can be ten times slower.
  timeout: 300_000,
  expect: { timeout: 45_000 },
  forbidOnly: true,
  workers: 2,
  reporter: 'list',
  use: { launchOptions: launchOptions(), viewport: { width: 360, height: 640 }, locale: 'en-GB' },
});
