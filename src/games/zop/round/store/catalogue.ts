import type { KindCatalogue } from '../../../../play/listing.ts';
import { packCollections } from '../../packs/store/packs.ts';
import { waitingImport } from '../../packs/store/unsaved-import.ts';
import { mergingProgress } from '../../practice/store/merge.ts';
import { stickers } from '../../stickers/store/stickers.ts';
import { choices } from '../../store/choices.ts';
import { levels } from '../../store/levels.ts';
import { zop, zopDaily } from '../definition.ts';
import { ranking } from '../words/ranking.ts';

export const roundCatalogue: KindCatalogue = {
  definition: zop,
  collections: [...mergingProgress, choices, levels, ...packCollections, waitingImport, stickers],
  ranking,
};

export const dailyCatalogue: KindCatalogue = { definition: zopDaily };
