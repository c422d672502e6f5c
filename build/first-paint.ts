import type { Plugin } from 'vite';
import { PREFERENCES_COPY } from '../src/ui/preferences.ts';
import { drawHome } from './draw-home.ts';

const EMPTY_APP = '<div id="app"></div>';
const STYLESHEET = /<link rel="stylesheet"[^>]*>/g;

/** Runs before anything is painted: it notes an address deeper than home, and applies the chosen theme. */
const OPENING_SCRIPT = [
  'try{let{dataset}=document.documentElement',
  'dataset.opened=location.hash[2]?"deep":"home"',
  `dataset.theme=JSON.parse(localStorage.getItem("${PREFERENCES_COPY}")).theme}catch{}`,
].join(';');

/** When the app takes over it keeps the elements, and drops every attribute that it did not render itself. */
const OPENING_CSS = '[data-opened=deep] [data-drawn]{display:none}';

/** Puts the home screen and its styles in the page itself, so that it is painted after a single request. */
export const firstPaint = (): Plugin => ({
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
        if (sheet?.type === 'asset') css += String(sheet.source).trim();
        delete bundle[name];
      }
      // Otherwise screens that load later would still ask for the files.
      sheets.clear();

      const home = await drawHome();
      const head = `<script>${OPENING_SCRIPT}</script><style>${css}${home.css}${OPENING_CSS}</style>`;
      return html
        .replaceAll(STYLESHEET, '')
        .replaceAll(/\n\s*/g, '')
        .replace('</head>', () => `${head}</head>`)
        .replace(EMPTY_APP, () => `<div id="app">${home.markup}</div>`);
    },
  },
});
