import { type Codec, fields, list, trailing, whole } from '../../../engine/codec.ts';
import { firstOfEach } from '../../../engine/lists.ts';
import type { Verdict } from '../../../engine/outcome.ts';
import { type Sender, senderCodec, senderIdCodec } from './sender.ts';

/** How someone did at a challenge: a few whole numbers, whose meaning its kind gives. */
export type Figures = readonly number[];

/** Below zero if the first is the better result, and zero for a draw. */
export type Compare = (one: Figures, other: Figures) => number;

export interface RivalResult {
  readonly sender: Sender;
  readonly figures: Figures;
  /** If they took a name after playing, the id under which they may have sent this result already. */
  readonly formerId?: number | undefined;
}

export interface Challenge<Puzzle> extends RivalResult {
  readonly puzzle: Puzzle;
}

export const challengeCodec = <Puzzle>(puzzle: Codec<Puzzle>): Codec<Challenge<Puzzle>> =>
  fields<Challenge<Puzzle>>({
    sender: senderCodec,
    figures: list(whole(16), 3),
    puzzle,
    formerId: trailing(senderIdCodec),
  });

export function verdictOf(order: number): Verdict {
  if (order === 0) return 'drawn';
  return order < 0 ? 'won' : 'lost';
}

/** The best first, each with its place. Equals share one. */
export const placed = <Entry extends { readonly figures: Figures }>(
  entries: readonly Entry[],
  compare: Compare,
): (Entry & { readonly place: number })[] =>
  entries
    .map((entry) => ({
      ...entry,
      place: 1 + entries.filter((other) => compare(other.figures, entry.figures) < 0).length,
    }))
    .sort((a, b) => a.place - b.place);

/** A friend has one result, the first that they sent, so that nobody improves on it with the answers known. */
export function withResults(known: readonly RivalResult[], more: readonly RivalResult[]): RivalResult[] {
  const all = [...known, ...more];
  const formerIds = new Set(all.map(({ formerId }) => formerId));
  const current = all.filter(({ sender }) => !formerIds.has(sender.rival.id));
  return firstOfEach(current, ({ sender }) => String(sender.rival.id));
}
