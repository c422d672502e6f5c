import preact from '@preact/preset-vite';
import { defineConfig, runnerImport } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { chunks } from './build/chunks.ts';
import { contentPolicy } from './build/content-policy.ts';
import { firstPaint } from './build/first-paint.ts';
import { help } from './build/help.ts';
import { sizeGate } from './build/size-gate.ts';
import { smallPreload } from './build/small-preload.ts';

const { games } = (await runnerImport<typeof import('./src/games.ts')>('./src/games.ts')).module;

/** One of the pictures that `npm run pictures` takes, for the browser's install dialog. */
const screenshot = (name: string, label: string) => ({
  src: `screenshots/${name}.png`,
  type: 'image/png',
  label,
  ...(name.startsWith('phone')
    ? ({ sizes: '720x1280', form_factor: 'narrow' } as const)
    : ({ sizes: '1280x800', form_factor: 'wide' } as const)),
});

export default defineConfig({
  // Relative addresses and hash routes let the site work from any sub-path.
  base: './',
  // Saved games belong to the address, so the port never changes by itself.
  preview: { port: 7246, strictPort: true },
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
      // No `id`: it resolves against the origin, so it would collide with other apps on the same host.
      manifest: {
        name: 'Rainy Day',
        short_name: 'Rainy Day',
        description: 'Three games for a rainy day. No network, no account, no adverts.',
        lang: 'en-GB',
        display: 'standalone',
        background_color: '#f6f1e7',
        theme_color: '#f6f1e7',
        categories: ['games'],
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
        screenshots: [
          screenshot('phone-mines', 'Mine Sweeper for two'),
          screenshot('phone-verdict', 'A question in Zop, answered'),
          screenshot('phone-lane', 'Keeping score at the lane'),
          screenshot('desktop-mines', 'Mine Sweeper for two'),
          screenshot('desktop-lane', 'The whole bowling sheet'),
        ],
        shortcuts: games.map(({ id, name, tagline }) => ({ name, description: tagline, url: `./#/${id}` })),
      },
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
