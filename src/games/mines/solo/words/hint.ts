import { sentences } from '../../../../words/lists.ts';
import { t } from '../../../../words/message.ts';
import type { SoloHint } from '../core/hint.ts';

/** What to say while only the clues are lit. */
export function wordNudge({ isOfWrongFlag, clues }: SoloHint): string {
  const count = clues.length;
  if (isOfWrongFlag) return sentences(t('One of your flags is wrong.'), count > 0 && t('Look near the light.'));
  return count > 0
    ? t('Look at the lit {count, plural, one {clue} other {clues}}.', { count })
    : t('Count the mines left.');
}
