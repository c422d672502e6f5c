import { bestLanguage } from '../../words/choice.ts';
import { LANGUAGES } from '../../words/language.ts';

// The service worker. It answers for the app's own files and nothing else, since it may share its host with others.
// Each language has its scripts in a folder of its own, and only the languages that the device uses are kept.

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: { url: string; revision: string | null }[] };

/** Never change it: a new version finds the files of the old one here, and reuses or deletes them. */
const cacheName = `workbox-precache-v2-${self.registration.scope}`;

/** Where each file is kept, by its address. A name that has no hash of its own is given one. */
const keys = new Map(
  self.__WB_MANIFEST.flatMap(({ url, revision }) =>
    // Only the English scripts are listed, since each language's have the same names.
    LANGUAGES.map((language) => {
      const { href } = new URL(url.replace('/en/', `/${language}/`), location.href);
      return [href, revision ? `${href}?${revision}` : href] as const;
    }),
  ),
);

const folderOf = (url: string) => /([^/]+)\/[^/]+\.js$/.exec(url)?.[1];

async function keptKeys(): Promise<string[]> {
  const cache = await caches.open(cacheName);
  return (await cache.keys()).map(({ url }) => url);
}

async function keptLanguages(): Promise<string[]> {
  const kept = (await keptKeys()).map(folderOf);
  return LANGUAGES.filter((language) => kept.includes(language));
}

/** Few enough to leave room on the line for what the page asks for. */
const AT_ONCE = 3;

/** Fetches whatever the copy lacks for these languages. A browser or a neighbour can empty it at any time. */
async function fill(languages: readonly string[]): Promise<void> {
  const [cache, kept] = await Promise.all([caches.open(cacheName), keptKeys()]);
  const isNeeded = (url: string) => [undefined, ...languages].includes(folderOf(url));
  const queue = [...keys].filter(([url, key]) => isNeeded(url) && !kept.includes(key)).values();
  const work = async () => {
    for (const [url, key] of queue) {
      const response = await fetch(url, { cache: url === key ? 'default' : 'reload' });
      if (!response.ok) throw new Error(`${url} could not be fetched.`);
      // A page cannot be opened from a response that was redirected, but it can from a copy of one.
      await cache.put(key, new Response(response.body, response));
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
}

async function install(): Promise<void> {
  const languages = await keptLanguages();
  await fill(languages.length > 0 ? languages : [bestLanguage(navigator.languages, LANGUAGES)]);
}

async function activate(): Promise<void> {
  const [cache, kept] = await Promise.all([caches.open(cacheName), keptKeys()]);
  const current = new Set(keys.values());
  await Promise.all(kept.filter((key) => !current.has(key)).map((key) => cache.delete(key)));
  // Without this, a first visit cannot load its lazy screens offline.
  await self.clients.claim();
}

async function answer(request: Request, key: string): Promise<Response> {
  const kept = await caches.match(key, { cacheName }).catch(() => undefined);
  return kept ?? fetch(request).catch(() => inKeptLanguage(key));
}

/** When the device's language is changed with no network, the app opens in the one that it has. */
async function inKeptLanguage(key: string): Promise<Response> {
  const [language] = await keptLanguages();
  const other = key.replace(/[^/]+(?=\/[^/]+\.js$)/, String(language));
  const kept = await caches.match(other, { cacheName });
  return kept ?? Response.error();
}

self.addEventListener('install', (event) => event.waitUntil(install()));

self.addEventListener('activate', (event) => event.waitUntil(activate()));

self.addEventListener('fetch', (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const key = keys.get(origin + pathname.replace(/\/$/, '/index.html'));
  if (key && event.request.method === 'GET') event.respondWith(answer(event.request, key));
});

self.addEventListener('message', (event) => {
  if (event.data?.type === 'SKIP_WAITING') self.skipWaiting();
  if (event.data?.type !== 'REFILL') return;
  const reply = (isWhole: boolean) => () => event.ports[0]?.postMessage(isWhole);
  event.waitUntil(fill([event.data.language]).then(reply(true), reply(false)));
});
