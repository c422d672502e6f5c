import type { ComponentType } from 'preact';
import type { Ranking } from '../engine/ranking.ts';
import type { Definition } from '../engine/rules.ts';
import type { Collection } from '../storage/collection.ts';

/** A screen is given the parts of the address after its own: `['play', id]` for `#/mines/play/<id>`. */
export type RoutedScreen = ComponentType<{ path: readonly string[] }>;

/** How a game describes itself to the app. The home screen needs only the plain fields; the rest loads on demand. */
export interface Listing {
  readonly id: string;
  readonly name: string;
  readonly tagline: string;
  /** An SVG path on a 24 by 24 grid. */
  readonly icon: string;
  readonly accent: { readonly light: string; readonly dark: string };
  definition(): Promise<Definition>;
  /** It must show the saved game `id`, finished or not, at the path `play/<id>`. */
  screen(): Promise<RoutedScreen>;
  ranking?(): Promise<Ranking>;
  /** What the game stores besides its games, so that a backup can check it. */
  collections?(): Promise<readonly Collection[]>;
  /** A few words for the home card about something that waits, such as practice that is due. */
  reminder?(): Promise<string | undefined>;
}
