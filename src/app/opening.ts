// Runs inside the page, before anything is painted. It applies the theme and the language, and asks for all the
// scripts that the address needs, which would otherwise be found one import after another.

import { early, openDatabase } from '../storage/open.ts';
import { HAS_TYPEFACE, PREFERENCES_COPY } from '../ui/preference-keys.ts';
import { bestLanguage, CHOSEN_LANGUAGE, manifestOf } from '../words/choice.ts';

/** What the build has found out. */
export interface Plan {
  readonly languages: readonly string[];
  /** The names of the scripts. The first is the app's own. */
  readonly files: readonly string[];
  /** The places in `files` of what every screen but Home needs. */
  readonly shared: readonly number[];
  /** For each address, the places of what else its screen needs. The first is that of the first game. */
  readonly screens: Readonly<Record<string, readonly number[]>>;
}

declare const PLAN: Plan;

const { languages, files, shared, screens } = PLAN;
const { head, documentElement: root } = document;

function stored(key: string): string | undefined {
  try {
    return localStorage[key];
  } catch {
    return undefined;
  }
}

const language = bestLanguage([stored(CHOSEN_LANGUAGE) ?? '', ...navigator.languages], languages);
const isHome = !location.hash[2];
const isFirstVisit = !stored(HAS_TYPEFACE);

function add(tag: string, properties: object): void {
  head.append(Object.assign(document.createElement(tag), { crossOrigin: '' }, properties));
}

const pathOf = (place: number) => `assets/${language}/${files[place]}`;
const asked = new Set<number>();

function askFor(places: readonly number[]): void {
  for (const place of places) {
    if (!asked.has(place)) add('link', { rel: 'modulepreload', href: pathOf(place) });
    asked.add(place);
  }
}

/** At Home, it asks for the first game. */
function askForScreen(): void {
  const addresses = Object.keys(screens);
  const [longest = addresses[0] ?? ''] = addresses
    .filter((address) => location.hash.startsWith(address, 1))
    .sort()
    .reverse();
  askFor([...shared, ...(screens[longest] ?? [])]);
}

// From the offline copy, a deeper address has only blank frames to paint until the app runs, and they would slow it.
add('script', { type: 'module', src: pathOf(0), blocking: isHome || isFirstVisit ? '' : 'render' });
addEventListener('hashchange', askForScreen);

if (isFirstVisit) {
  // What is asked for together arrives together. With a head start, the shared code runs while the rest is coming.
  askFor(shared);
  addEventListener('DOMContentLoaded', () => requestAnimationFrame(() => setTimeout(askForScreen)));
} else {
  if (!isHome) askForScreen();
  root.dataset.type = '';
  // So that the first screen is laid out in it, and only once.
  addEventListener('DOMContentLoaded', () => document.fonts.load('1em Nunito').catch(() => undefined));
}

// The home screen that is drawn in the page is in English.
root.dataset.opened = isHome && language === 'en' ? 'home' : 'deep';
root.dataset.theme = /"theme":"(\w+)/.exec(stored(PREFERENCES_COPY) ?? '')?.[1] ?? 'system';
add('link', { rel: 'manifest', href: manifestOf(language) });

// The database is slow to open, which can be done while the scripts are coming. The app says so if it fails.
early.connection = openDatabase();
early.connection.catch(() => undefined);
