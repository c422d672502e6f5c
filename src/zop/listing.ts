import type { Listing } from '../play/listing.ts';

export const zopListing: Listing = {
  id: 'zop',
  name: 'Zop',
  tagline: 'Ten right answers before five wrong ones.',
  icon: 'M14.5 1 13 9.5h7L9.5 23l1.5-8.5H4z',
  accent: { light: '#6b3fc9', dark: '#bba0ff' },
  definition: async () => (await import('./core/definition.ts')).zop,
  screen: async () => (await import('./ui/Zop.tsx')).Zop,
  ranking: async () => (await import('./core/ranking.ts')).ranking,
  collections: async () => (await import('./ui/collections.ts')).collections,
  reminder: async () => (await import('./ui/progress/reminder.ts')).reminder(),
};
