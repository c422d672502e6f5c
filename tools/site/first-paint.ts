import { basename } from 'node:path';
import { Window } from 'happy-dom';
import { h, render } from 'preact';
import { build, type Plugin, type Rolldown, runnerImport } from 'vite';
import type { Plan } from '../../src/app/opening.ts';
import { LANGUAGES } from '../words/catalogues.ts';
import { inLanguage } from '../words/inline.ts';
import { messages } from '../words/messages.ts';
import { pictures } from './pictures.ts';
import { filesFor, MAIN, type Screens } from './screens.ts';

/** Styles reach the page through the real build, so here they are empty modules. */
const withoutStyles: Plugin = {
  name: 'without-styles',
  enforce: 'pre',
  resolveId: (id) => (id.endsWith('.css') ? '\0no-styles' : undefined),
  load: (id) => (id === '\0no-styles' ? '' : undefined),
};

/** Runs `work` with as much of a browser as the home screen needs in order to load. */
async function inBrowser<T>(work: () => Promise<T>): Promise<T> {
  const window = new Window();
  const own = { BroadcastChannel };
  const borrowed = {
    document: window.document,
    history: window.history,
    location: window.location,
    addEventListener: window.addEventListener.bind(window),
    // Node's own would keep the build running for ever.
    BroadcastChannel: EventTarget,
  };
  Object.assign(globalThis, borrowed);
  try {
    return await work();
  } finally {
    for (const name of Object.keys(borrowed)) Reflect.deleteProperty(globalThis, name);
    Object.assign(globalThis, own);
    await window.happyDOM.close();
  }
}

/** The policy forbids `style` attributes in HTML, so each becomes a rule. */
function liftStyles(app: Element): string {
  const rules = [...app.querySelectorAll<HTMLElement>('[style]')].map((element, index) => {
    const rule = `[data-style="${index}"]{${element.style.cssText.replaceAll(/(?<=[:;]) /g, '')}}`;
    element.removeAttribute('style');
    element.dataset.style = String(index);
    return rule;
  });
  return rules.join('');
}

/** The home screen as the app first renders it, before storage has answered. */
const drawHome = (language: string): Promise<{ markup: string; css: string }> =>
  inBrowser(async () => {
    const { module: shell } = await runnerImport<typeof import('../../src/app/shell/App.tsx')>(
      './src/app/shell/App.tsx',
      {
        plugins: [messages(inLanguage(language)), withoutStyles, pictures()],
      },
    );

    const app = document.createElement('div');
    render(h(shell.App, null), app);
    app.querySelector('main')?.setAttribute('data-drawn', '');
    // The script brings the pictures, so that they are not sent twice.
    for (const picture of app.querySelectorAll('.picture')) picture.replaceChildren();
    const css = liftStyles(app);
    const markup = app.innerHTML;
    // Unmounted at once, it never starts its effects.
    render(null, app);
    return { markup, css };
  });

const EMPTY_APP = '<div id="app"></div>';
/** The opening script adds these in the right language, and the styles go in the page itself. */
const REPLACED = /<link rel="(stylesheet|modulepreload|manifest)"[^>]*>|<script type="module"[^>]*><\/script>/g;

function planOf(screens: Screens, bundle: Rolldown.OutputBundle): Plan {
  const files = filesFor([MAIN], bundle);
  const { length: inHome } = files;
  const placeOf = (file: string) => (files.includes(file) ? files.indexOf(file) : files.push(file) - 1);
  const placesFor = (modules: readonly string[]) =>
    filesFor(modules, bundle)
      .map(placeOf)
      .filter((place) => place >= inHome)
      .sort((a, b) => a - b);
  const needs = [...screens].map(([address, modules]) => ({ address, places: placesFor(modules) }));
  const isShared = (place: number) => needs.every(({ places }) => places.includes(place));
  return {
    languages: LANGUAGES,
    files: files.map((file) => basename(file)),
    shared: [...files.keys()].filter(isShared),
    screens: Object.fromEntries(needs.map(({ address, places }) => [address, places.filter((at) => !isShared(at))])),
  };
}

async function openingScript(plan: Plan): Promise<string> {
  const built = await build({
    configFile: false,
    logLevel: 'warn',
    define: { PLAN: plan },
    build: { write: false, lib: { entry: 'src/app/opening.ts', formats: ['iife'], name: 'opening' } },
  });
  const [{ output }] = built as [Rolldown.RolldownOutput];
  return output[0].code.trim();
}

/**
 * Hides the drawn home screen at any other address. On a first visit it is still laid out, which gets the fonts ready
 * while the scripts are coming. When the app takes over, it drops every attribute that it did not render itself.
 */
const OPENING_CSS =
  '[data-opened=deep] [data-drawn]{visibility:hidden}[data-opened=deep][data-type] [data-drawn]{display:none}';

/** Puts the home screen and its styles in the page itself, so that it is painted after a single request. */
export const firstPaint = (language: string, screens: Screens): Plugin => ({
  name: 'first-paint',
  apply: 'build',
  transformIndexHtml: {
    order: 'post',
    async handler(html, { bundle = {}, chunk }) {
      if (!html.includes(EMPTY_APP)) throw new Error(`The home screen goes in ${EMPTY_APP}, which index.html lacks.`);
      const sheets = chunk?.viteMetadata?.importedCss ?? new Set<string>();
      let css = '';
      for (const name of sheets) {
        const sheet = bundle[name];
        // Its addresses were relative to its own folder.
        if (sheet?.type === 'asset') css += String(sheet.source).trim().replaceAll('url(./', 'url(./assets/');
        delete bundle[name];
      }
      // Otherwise screens that load later would still ask for the files.
      sheets.clear();

      const home = await drawHome(language);
      const head = `<script>${await openingScript(planOf(screens, bundle))}</script><style>${css}${home.css}${OPENING_CSS}</style>`;
      return html
        .replaceAll(REPLACED, '')
        .replaceAll(/\n\s*/g, '')
        .replace('</head>', () => `${head}</head>`)
        .replace(EMPTY_APP, () => `<div id="app">${home.markup}</div>`);
    },
  },
});
