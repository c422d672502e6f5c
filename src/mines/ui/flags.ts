import { minesListing } from '../listing.ts';

/** Each side has its own shape of flag, so that colour is never the only sign. */
export const FLAGS: readonly [string, string] = [
  minesListing.icon,
  'M6 2h2.2v1H21l-4.5 5 4.5 5H8.2v6H12v2.5H2.5V19H6z',
];
