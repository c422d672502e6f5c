import { Window } from 'happy-dom';
import { h, render } from 'preact';
import { type Plugin, runnerImport } from 'vite';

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
export const drawHome = (): Promise<{ markup: string; css: string }> =>
  inBrowser(async () => {
    const { module: shell } = await runnerImport<typeof import('../src/shell/App.tsx')>('./src/shell/App.tsx', {
      plugins: [withoutStyles],
    });
    const app = document.createElement('div');
    render(h(shell.App, null), app);
    app.querySelector('main')?.setAttribute('data-drawn', '');
    const css = liftStyles(app);
    const markup = app.innerHTML;
    // Unmounted at once, it never starts its effects.
    render(null, app);
    return { markup, css };
  });
