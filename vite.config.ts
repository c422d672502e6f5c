import globalData from '@csstools/postcss-global-data';
import preact from '@preact/preset-vite';
import customMedia from 'postcss-custom-media';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig, mergeConfig, type ViteUserConfig as UserConfig } from 'vitest/config';
import { sizeGate } from './tools/site/budgets.ts';
import { chunkGroups, compileHints } from './tools/site/chunks.ts';
import { contentPolicy } from './tools/site/content-policy.ts';
import { drawings } from './tools/site/drawings.ts';
import { firstPaint } from './tools/site/first-paint.ts';
import { moreLicences, workerPackages } from './tools/site/licences.ts';
import { withoutWordWriter } from './tools/site/mammoth.ts';
import { manifests } from './tools/site/manifest.ts';
import { pictures } from './tools/site/pictures.ts';
import { findScreens } from './tools/site/screens.ts';
import { stylesInScripts } from './tools/site/styles.ts';
import { eachLanguage, type Inline, inEveryLanguage, inLanguage, SCRIPT_NAMES } from './tools/words/inline.ts';
import { manual } from './tools/words/manual.ts';
import { messages } from './tools/words/messages.ts';
import { questionCatalogues, questionFiles } from './tools/words/questions.ts';

/** With `--mode pseudo`, the pseudo-language stands in for English. */
async function site(mode: string): Promise<UserConfig> {
  const screens = await findScreens();
  const english = mode === 'pseudo' ? mode : 'en';
  const inline: Inline = (valueIn) => inEveryLanguage((language) => valueIn(language === 'en' ? english : language));
  const scriptNames = { entryFileNames: SCRIPT_NAMES, chunkFileNames: SCRIPT_NAMES, hashCharacters: 'hex' } as const;
  return {
    // Relative addresses and hash routes let the site work from any sub-path.
    base: './',
    build: {
      // The browsers that the README asks for. For older ones, every colour would be rewritten at twice the length.
      target: ['chrome123', 'firefox125', 'safari17.5', 'ios17.5'],
      license: { fileName: 'licences.md' },
      // The page's opening script asks for the scripts of each screen, so the app's own script need not list them too.
      modulePreload: {
        polyfill: false,
        resolveDependencies: (_, files, { hostId }) => (hostId.includes('/index-') ? [] : files),
      },
      // The policy allows no `data:` addresses.
      assetsInlineLimit: 0,
      rolldownOptions: {
        // Otherwise the address of a picture that two screens share becomes a script of its own.
        optimization: { inlineConst: { mode: 'all' } },
        output: {
          ...scriptNames,
          codeSplitting: { groups: chunkGroups(screens) },
        },
      },
    },
    worker: {
      plugins: () => [messages(inline), withoutWordWriter(), workerPackages()],
      rolldownOptions: { output: scriptNames },
    },
    plugins: [
      preact({ reactAliasesEnabled: false }),
      [messages(inline), manual(inEveryLanguage), questionFiles(inEveryLanguage)],
      [stylesInScripts(), compileHints(), eachLanguage()],
      [firstPaint(english, screens), contentPolicy(), manifests(), moreLicences()],
      VitePWA({
        injectRegister: false,
        manifest: false,
        strategies: 'injectManifest',
        srcDir: 'src/app/service-worker',
        filename: 'sw.ts',
        injectManifest: {
          rollupFormat: 'iife',
          // The system keeps its own copy of an installed app's icons.
          globPatterns: ['**/*.{html,css,svg,woff2,webmanifest}', 'assets/en/*.js', 'favicon.png'],
          buildPlugins: { vite: [messages(inLanguage('en'))] },
        },
      }),
      mode !== 'pseudo' && sizeGate(screens),
    ],
  };
}

/** Tests and the development server take each message as it is written. */
const unbuilt = (mode: string): UserConfig => ({
  plugins: [manual(inLanguage('en')), mode === 'test' ? questionCatalogues() : preact({ reactAliasesEnabled: false })],
});

const shared: UserConfig = {
  css: { postcss: { plugins: [globalData({ files: ['src/ui/breakpoints.css'] }), customMedia()] } },
  plugins: [pictures(), drawings()],
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  test: {
    testTimeout: 60_000,
    // Vitest would leave a core free, and so use only one of two.
    maxWorkers: '100%',
    setupFiles: ['test/support/setup.ts'],
    coverage: {
      include: [
        'src/games/**/core/**',
        'src/games/**/words/**',
        'src/games/*/*/{definition,deal,plan}.ts',
        'src/games/zop/night/order.ts',
        'src/games/mines/board/**',
        'src/games/zop/questions/{question,levels,tie-break}.ts',
        'src/games/zop/packs/{,sources/,table/}*.ts',
        'src/games/bowling/{scoring,statistics,forms,files}/*.ts',
        'src/{engine,storage,sheets}/**/*.ts',
        'src/play/links/core/**',
      ],
      reporter: [['text', { skipFull: true }]],
      thresholds: { lines: 100, branches: 100 },
    },
    projects: [
      { extends: true, test: { name: 'logic', include: ['test/**/*.test.ts'], exclude: ['test/released/**'] } },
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
};

export default defineConfig(async ({ command, mode }) =>
  mergeConfig(command === 'build' ? await site(mode) : unbuilt(mode), shared),
);
