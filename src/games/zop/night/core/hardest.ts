import { handsAt, hasShown, isStruck, type Night, questionAt, type Spot, scoredSpotsIn } from './night.ts';
import { markOf, sum } from './scores.ts';

/** Whether it is known who scored on a question. Where totals are typed, it is only if someone was ticked. */
export function isMarked(night: Night, spot: Spot): boolean {
  if (isStruck(night, spot)) return false;
  const isTicked = night.teams.some((team) => markOf(team, spot) > 0);
  return isTicked || (night.setup.pace === 'question' && hasShown(night, 'answer', spot));
}

/** How many teams scored on a question, if that is known. */
export const rightCount = (night: Night, spot: Spot): number | undefined =>
  isMarked(night, spot) ? night.teams.filter((team) => markOf(team, spot) > 0).length : undefined;

/** How the room did on a question. */
export interface RoomScore {
  readonly spot: Spot;
  readonly right: number;
  readonly of: number;
}

/** A round's scores, by hands where they were counted, or else by ticks. With no tick at all, nobody was marking. */
function roomScoresIn(night: Night, round: number): RoomScore[] {
  const spots = scoredSpotsIn(night, round);
  const wasMarking = spots.some((spot) => rightCount(night, spot));
  return spots.flatMap((spot) => {
    const hands = handsAt(night, spot);
    if (sum(hands) > 0) return { spot, right: Number(hands[questionAt(night, spot).answer]), of: sum(hands) };
    const isKnown = wasMarking && hasShown(night, 'answer', spot);
    return isKnown ? { spot, right: rightCount(night, spot) ?? 0, of: night.teams.length } : [];
  });
}

const MOST_SHOWN = 5;

/** The questions that fewest had right, the hardest first. One that everyone had right is never among them. */
export const hardest = (night: Night): RoomScore[] =>
  night.setup.rounds
    .flatMap((_, round) => roomScoresIn(night, round))
    .filter(({ right, of }) => right < of)
    .sort((a, b) => a.right / a.of - b.right / b.of)
    .slice(0, MOST_SHOWN);
