import { grouped, sum } from '../../../engine/lists.ts';
import { nameKey } from '../../../engine/seat.ts';
import type { Topic } from '../lane/core/notebook.ts';
import { type Card, counts } from './history.ts';
import { type Scores, scoresOf } from './statistics.ts';

/** With fewer games than this, one good night would decide a comparison. */
export const ENOUGH_GAMES = 10;

/** A gap of fewer standard errors than this is often luck. */
const SIGNIFICANT_GAP = 2;

/** The games with one ball, or at one centre. */
export interface Group extends Scores {
  readonly name: string;
  readonly cards: readonly Card[];
}

/** The games that count, by what their notes say of a topic, the highest average first. */
export function groupsBy(topic: Topic, cards: readonly Card[]): Group[] {
  const nameOf = (card: Card | undefined) => card?.notes?.[topic] ?? '';
  const noted = cards.filter((card) => counts(card) && nameOf(card));
  return grouped(noted, (card) => nameKey(nameOf(card)))
    .map((group) => ({ name: nameOf(group.at(-1)), cards: group, ...scoresOf(group) }))
    .sort((a, b) => b.average - a.average);
}

/** The square of the standard error of a group's mean. */
function varianceOfMean({ cards, games, pins }: Group): number {
  const variance = sum(cards.map(({ score }) => (score - pins / games) ** 2)) / (games - 1);
  return variance / games;
}

export type Finding =
  { readonly type: 'too-few' } | { readonly type: 'too-close' | 'better'; readonly best: Group; readonly next: Group };

/** What can be said of the best two groups that have enough games. */
export function findingOf(groups: readonly Group[]): Finding {
  const [best, next] = groups.filter(({ games }) => games >= ENOUGH_GAMES);
  if (!best || !next) return { type: 'too-few' };
  const isSignificant =
    best.average - next.average > SIGNIFICANT_GAP * Math.sqrt(varianceOfMean(best) + varianceOfMean(next));
  return { type: isSignificant ? 'better' : 'too-close', best, next };
}
