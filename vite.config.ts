import preact from '@preact/preset-vite';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { chunks } from './build/chunks.ts';
import { contentPolicy } from './build/content-policy.ts';
import { firstPaint } from './build/first-paint.ts';
import { help } from './build/help.ts';
import { manifest } from './build/manifest.ts';
import { sizeGate } from './build/size-gate.ts';
import { smallPreload } from './build/small-preload.ts';

export default defineConfig({
  // Relative addresses and hash routes let the site work from any sub-path.
  base: './',
  build: {
    modulePreload: { polyfill: false },
    // The policy allows no `data:` addresses.
    assetsInlineLimit: 0,
    rolldownOptions: {
      output: { codeSplitting: { groups: chunks } },
      // A listing imports parts of its game on demand, and they share a chunk by design.
      checks: { ineffectiveDynamicImport: false },
    },
  },
  plugins: [
    preact({ reactAliasesEnabled: false }),
    smallPreload(),
    firstPaint(),
    contentPolicy(),
    help(),
    VitePWA({
      injectRegister: false,
      // The system keeps its own copy of an installed app's icons.
      includeManifestIcons: false,
      manifest,
      workbox: {
        // Without this, a first visit cannot load its lazy screens offline.
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        globPatterns: ['**/*.{html,js,css,svg}', 'apple-touch-icon.png'],
      },
    }),
    sizeGate(),
  ],
});
