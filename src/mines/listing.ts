import type { Listing } from '../play/listing.ts';

export const minesListing: Listing = {
  id: 'mines',
  name: 'Mine Sweeper',
  tagline: 'Two players. Find more mines than your rival.',
  icon: 'M6 2h2.2v.8L21 8.5 8.2 14.2V19H12v2.5H2.5V19H6z',
  accent: { light: '#0d7268', dark: '#5fd3c2' },
  definition: async () => (await import('./core/definition.ts')).mines,
  screen: async () => (await import('./ui/Mines.tsx')).Mines,
  ranking: async () => (await import('./core/ranking.ts')).ranking,
  collections: async () => [(await import('./ui/last-choices.ts')).lastChoices],
};
