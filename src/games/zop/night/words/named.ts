import type { Described, Progress } from '../../../../engine/rules.ts';
import { t } from '../../../../words/message.ts';

// Apart from the rules, which the home screen does without.

const NAME = t('Quiz night');

function wordProgress({ title: own, step, round, rounds = 0 }: Progress): string {
  const title = own || NAME;
  if (round) return rounds > 1 ? t('{title}: round {round} of {rounds}', { title, round, rounds }) : title;
  return step === 'welcome' ? t('{title}: ready to begin', { title }) : t('{title}: a tie', { title });
}

export const NIGHT: Described = { id: 'zop-host', name: NAME, wordProgress };
