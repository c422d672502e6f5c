import type { Listing } from '../play/listing.ts';

/** The style that gives an element of the class `tinted` a game's accent colour. */
export const tint = ({ accent }: Listing): Record<string, string> => ({
  '--accent-light': accent.light,
  '--accent-dark': accent.dark,
});
