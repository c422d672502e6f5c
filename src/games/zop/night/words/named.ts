import type { Described, Progress } from '../../../../engine/rules.ts';
import { t } from '../../../../words/message.ts';

// The night's name and progress are in a file of their own, so that Home need not load the rules.

const NAME = t('Quiz night');

function wordProgress({ title: own, step, round, rounds = 0 }: Progress): string {
  const title = String(own || NAME);
  if (round) return rounds === 1 ? title : t('{title}: round {round} of {rounds}', { title, round, rounds });
  return step === 'welcome' ? t('{title}: ready to begin', { title }) : t('{title}: a tie', { title });
}

export const NIGHT: Described = { id: 'zop-host', name: NAME, wordProgress };
