/** The files that have been asked for, and for each the promise that it is ready to use. */
const asked = new Map<string, Promise<unknown>>();

function fetchAhead(href: string): Promise<unknown> {
  const isStyle = href.endsWith('.css');
  const link = Object.assign(document.createElement('link'), { rel: isStyle ? 'stylesheet' : 'modulepreload', href });
  document.head.append(link);
  // The import itself waits for scripts.
  if (!isStyle) return Promise.resolve();
  return new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => {
      asked.delete(href);
      link.remove();
      reject(new Error(`${href} could not be loaded.`));
    };
  });
}

/**
 * The build wraps every `import()` in this, naming the files that it needs, so that they are fetched side by side
 * and a screen never shows before its styles. It stands in for Vite's own helper, which is three times the size.
 */
export async function __vitePreload<T>(
  load: () => Promise<T>,
  files: readonly string[] = [],
  base?: string,
): Promise<T> {
  try {
    await Promise.all(
      files.map((file) => {
        const { href } = new URL(file, base);
        if (!asked.has(href)) asked.set(href, fetchAhead(href));
        return asked.get(href);
      }),
    );
    return await load();
  } catch (error) {
    dispatchEvent(new Event('vite:preloadError'));
    throw error;
  }
}
