import type { Plugin, Rolldown } from 'vite';

const adopting = (css: string) =>
  `{const s=new CSSStyleSheet;s.replaceSync(${JSON.stringify(css)});document.adoptedStyleSheets.push(s)}`;

/**
 * Puts each screen's styles in its script. A request costs a slow phone more than reading the styles does, and a screen
 * can then never be shown without them. The home screen's go in the page: see first-paint.ts.
 */
export const stylesInScripts = (): Plugin => ({
  name: 'styles-in-scripts',
  apply: 'build',
  enforce: 'post',
  generateBundle(_, bundle) {
    const files = { ...bundle };
    for (const chunk of Object.values(files)) {
      if (chunk.type !== 'chunk' || chunk.isEntry) continue;
      for (const name of chunk.viteMetadata?.importedCss ?? []) {
        chunk.code += `\n${adopting(String((files[name] as Rolldown.OutputAsset).source).trim())}`;
        delete bundle[name];
      }
      // Otherwise the app would still ask for the files.
      chunk.viteMetadata?.importedCss.clear();
    }
  },
});
