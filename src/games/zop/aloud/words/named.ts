import type { Described } from '../../../../engine/rules.ts';
import { t } from '../../../../words/message.ts';

export const READ_OUT: Described = {
  id: 'zop-aloud',
  name: t('Read out'),
  wordProgress: ({ asked = 0 }) => t('Resume reading at question {number}', { number: Number(asked) + 1 }),
};
