import type { Placing, Verdict } from '../../engine/outcome.ts';
import type { Ranking } from '../../engine/ranking.ts';
import { type Seat, seatKey } from '../../engine/seat.ts';
import type { Summary } from '../../engine/summary.ts';
import { alphabetically } from '../../words/lists.ts';

// Every function here takes finished games, latest first.

/** A game with nothing to win, such as one bowled alone, counts only as played. */
export type Tally = Readonly<Record<'played' | Verdict, number>>;

export interface SeatTally extends Tally {
  readonly key: string;
  readonly seat: Seat;
}

type Verdicts = readonly (Verdict | undefined)[];

export function tallyOf(verdicts: Verdicts): Tally {
  const count = (verdict: Verdict) => verdicts.filter((other) => other === verdict).length;
  return { played: verdicts.length, won: count('won'), lost: count('lost'), drawn: count('drawn') };
}

/** Neither the computer nor a friend elsewhere has records on this device. */
export const isHere = (seat: Seat | undefined): boolean => !seat?.computer && !seat?.rival;

const BEST_FIRST: readonly Verdict[] = ['won', 'drawn', 'lost'];

/** How a game went for the people in it, taken together: it is lost only if all of them lost. */
export function householdVerdict({ players, outcome }: Summary): Verdict | undefined {
  const verdicts = outcome?.seats.filter((_, index) => isHere(players[index])).map(({ verdict }) => verdict);
  return BEST_FIRST.find((verdict) => verdicts?.includes(verdict));
}

export const placingOf = ({ players, outcome }: Summary, key: string): Placing | undefined =>
  outcome?.seats[players.findIndex((seat) => seatKey(seat) === key)];

/** Most games first. Each seat goes by its latest name. */
function tallyBySeat(results: readonly (readonly [Seat, Verdict | undefined])[]): SeatTally[] {
  const seats = new Map<string, { seat: Seat; verdicts: (Verdict | undefined)[] }>();
  for (const [seat, verdict] of results) {
    const key = seatKey(seat);
    const theirs = seats.get(key) ?? { seat, verdicts: [] };
    theirs.verdicts.push(verdict);
    seats.set(key, theirs);
  }
  return [...seats]
    .map(([key, { seat, verdicts }]) => ({ key, seat, ...tallyOf(verdicts) }))
    .sort((a, b) => b.played - a.played || b.won - a.won || alphabetically(a.seat.name, b.seat.name));
}

export function talliesByPerson(games: readonly Summary[]): SeatTally[] {
  const results = games.flatMap(({ players, outcome }) =>
    players.map((seat, index) => [seat, outcome?.seats[index]?.verdict] as const),
  );
  return tallyBySeat(results.filter(([seat]) => isHere(seat)));
}

/**
 * One person's record against each rival, with how their `challenges` went. Among several players, finishing ahead of a
 * rival beats that rival.
 */
export function headToHead(
  games: readonly Summary[],
  key: string,
  challenges: readonly (readonly [Seat, Verdict])[] = [],
): SeatTally[] {
  const results = games.flatMap((game) => {
    const own = placingOf(game, key);
    return game.players.flatMap((rival, index): [Seat, Verdict][] => {
      const theirs = game.outcome?.seats[index];
      if (!own || !theirs || seatKey(rival) === key) return [];
      if (own.place === theirs.place) return [[rival, 'drawn']];
      return [[rival, own.place < theirs.place ? 'won' : 'lost']];
    });
  });
  return tallyBySeat([...results, ...challenges]);
}

export interface Streaks {
  /** The run of one verdict that ends with the latest game. */
  readonly current: { readonly verdict: Verdict; readonly length: number } | undefined;
  readonly mostWins: number;
}

/** Games with nothing to win neither lengthen a streak nor break it. */
export function streaksOf(verdicts: Verdicts): Streaks {
  const runs: { verdict: Verdict; length: number }[] = [];
  for (const verdict of verdicts) {
    const run = runs.at(-1);
    if (run && run.verdict === verdict) run.length++;
    else if (verdict) runs.push({ verdict, length: 1 });
  }
  const wins = runs.filter(({ verdict }) => verdict === 'won');
  return { current: runs[0], mostWins: wins.reduce((most, { length }) => Math.max(most, length), 0) };
}

/** What a `Ranking` is given: one game's ranked results, oldest first. */
export const rankedGames = (games: readonly Summary[], game: string, { takesEveryGame }: Ranking): Summary[] =>
  games.filter((summary) => summary.game === game && (takesEveryGame || summary.outcome?.ranked)).reverse();
