import * as v from 'valibot';
import { firstOfEach } from '../../../../engine/lists.ts';
import { type Seat, seatKey } from '../../../../engine/seat.ts';
import type { Summary } from '../../../../engine/summary.ts';
import type { NumberedLevel } from '../../questions/levels.ts';
import { type LevelResult, levelResultSchema, TO_WIN } from './solo.ts';

export interface LevelRecord {
  readonly played: number;
  readonly cleared: number;
  readonly perfect: number;
  readonly best: LevelResult | undefined;
}

const starsSchema = v.object({ starsBySeat: v.array(v.number()) });

type SeatResult = LevelResult & { readonly seat: Seat };

const levelResults = (games: readonly Summary[]): SeatResult[] =>
  games.flatMap(({ players: [seat], outcome }) => {
    const facts = outcome?.facts;
    return seat && v.is(levelResultSchema, facts) ? [{ ...facts, seat }] : [];
  });

export const resultsOf = (games: readonly Summary[], person: string): SeatResult[] =>
  levelResults(games).filter(({ seat }) => seatKey(seat) === person);

const isCleared = ({ right }: LevelResult) => right === TO_WIN;

export const isPerfect = (result: LevelResult): boolean => isCleared(result) && result.wrong === 0;

/** Any win is above any loss, or merely starting level 3 would beat clearing level 2. */
function bestFirst(a: LevelResult, b: LevelResult): number {
  return b.right - a.right || b.level - a.level || a.wrong - b.wrong;
}

/** How one person, named by their `seatKey`, has done at a level. */
export function levelRecord(games: readonly Summary[], person: string, level: NumberedLevel): LevelRecord {
  const results = resultsOf(games, person).filter((result) => result.level === level);
  const wins = results.filter(isCleared);
  const perfect = wins.filter(isPerfect).length;
  return { played: results.length, cleared: wins.length, perfect, best: results.sort(bestFirst)[0] };
}

/** The stars that one person, named by their `seatKey`, has collected on Kids, alone or in a party. */
export const starsCollected = (games: readonly Summary[], person: string): number =>
  games.reduce((sum, { players, outcome }) => {
    const facts = outcome?.facts;
    const seat = players.findIndex((player) => seatKey(player) === person);
    return sum + ((v.is(starsSchema, facts) && facts.starsBySeat[seat]) || 0);
  }, 0);

/** Each person's best result, the best first. */
export const bestResults = (games: readonly Summary[]): SeatResult[] =>
  firstOfEach(levelResults(games).sort(bestFirst), ({ seat }) => seatKey(seat));
