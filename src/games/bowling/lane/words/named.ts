import type { Described } from '../../../../engine/rules.ts';
import { t } from '../../../../words/message.ts';

// Kept out of the definition, so that the home screen need not load the rules.

export const LANE: Described = {
  id: 'bowling',
  name: t('Bowling'),
  wordProgress: ({ frame, best = 0 }) =>
    frame ? t('Resume at frame {frame}', { frame }) : t('Last game: {best}', { best }),
};
