import type { Listing } from '../../play/listing.ts';
import { t } from '../../words/message.ts';
import { duelKind } from './duel/kinds.ts';
import { DUEL } from './duel/words/named.ts';
import { linkDuelKind } from './link/kinds.ts';
import { dailyPuzzleKind, soloKind } from './solo/kinds.ts';
import { Art } from './ui/Art.tsx';
import { PENNANT } from './ui/shapes.ts';

export const minesListing: Listing = {
  ...DUEL,
  tagline: t('Two players, the computer, or solo'),
  icon: PENNANT,
  Art,
  accent: { light: '#0b7468', dark: '#5fd3c2' },
  kinds: [duelKind, soloKind, dailyPuzzleKind, linkDuelKind],
  links: [
    { types: [1, 2], load: async () => (await import('./challenge/ui/links.ts')).links },
    { types: [8, 10], load: async () => (await import('./link/ui/OpenedDuel.tsx')).duelLinks },
  ],
  settings: async () => (await import('./solo/ui/SoloSettings.tsx')).SoloSettings,
};
