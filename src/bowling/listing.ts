import type { Listing } from '../play/listing.ts';

export const bowlingListing: Listing = {
  id: 'bowling',
  name: 'Bowling',
  tagline: 'Keep score for the whole lane.',
  icon: 'M9.8 5.8C8.8 3 9.8 1 12 1s3.2 2 2.2 4.8zm.3 1h3.8v1.4h-3.8zm-.2 2.4h4.2c3.6 4.6 3 9 .7 13.8H9.2C6.9 18.2 6.3 13.8 9.9 9.2',
  accent: { light: '#945206', dark: '#f2b85e' },
  definition: async () => (await import('./core/definition.ts')).bowling,
  screen: async () => (await import('./ui/Bowling.tsx')).Bowling,
  ranking: async () => (await import('./core/ranking.ts')).ranking,
  collections: async () => (await import('./ui/habits.ts')).collections,
};
