// Which of a file's games are here already, though the file or the games here may have been corrected since.
import type { Day } from '../../../engine/calendar.ts';
import { grouped, groupsByKey, timesBefore } from '../../../engine/lists.ts';
import { fingerprint } from '../../../engine/same.ts';
import { nameKey, type Seat, seatKey } from '../../../engine/seat.ts';
import { middayOf } from '../../../engine/timestamps.ts';
import type { Card } from '../statistics/history.ts';
import type { ScoredGame } from './read-scores.ts';

/** One of the file's games, as it would be stored. */
export interface Incoming {
  readonly game: ScoredGame;
  readonly seat: Seat;
  readonly day: Day;
  readonly id: string;
  /** The card that it has here already. */
  readonly same: Card | undefined;
}

/** A game of the file, and whose it is. */
type Owned = Pick<Incoming, 'game' | 'seat'>;

/** It sorts by the date, as ids must, and is the same on every phone, so that a restore does not double an import. */
function idFor(day: Day | undefined, identity: unknown): string {
  const time = Math.max(0, day ? middayOf(day) : 0).toString(36);
  return `${time.padStart(9, '0')}-${fingerprint(identity)}`;
}

/** How many of the games, from the first, are a `run` of cards that is here. One in three may have been changed or deleted since. */
function lengthOfCopy(games: readonly ScoredGame[], run: readonly Card[], fewest: number): number {
  let at = 0;
  let matches = 0;
  for (const { score } of run) {
    if (at >= games.length) break;
    if (games[at]?.total !== score && games[at + 1]?.total === score) at++;
    if (games[at++]?.total === score) matches++;
  }
  return matches >= fewest && 3 * matches >= 2 * at ? at : 0;
}

/** A list with no dates may be a longer copy of one that was imported before. Those games keep the date that they were given then. */
function earlierDays(games: readonly Owned[], cards: readonly Card[]): Map<ScoredGame, Day> {
  const days = new Map<ScoredGame, Day>();
  const undated = games.filter(({ game }) => !game.date);
  const undatedHere = cards.filter(({ wasUndated }) => wasUndated);
  const runs = grouped(undatedHere, ({ who, day }) => `${who}/${day}`);
  for (const own of grouped(undated, ({ seat, game }) => `${seatKey(seat)}/${game.season}`)) {
    let rest = own.map(({ game }) => game);
    for (const run of runs) {
      const { who, day } = run[0] as Card;
      if (who !== seatKey((own[0] as Owned).seat)) continue;
      // One equal score proves nothing, unless the list has matched so far.
      const length = lengthOfCopy(rest, run, rest.length < own.length ? 1 : 2);
      for (const game of rest.slice(0, length)) days.set(game, day);
      rest = rest.slice(length);
    }
  }
  return days;
}

const scoreKey = (who: string, day: Day, total: number) => `${who}/${day}/${total}`;

/**
 * A game is here already if its bowler has that score on that date, as many times as the file has had it so far, or
 * if it was imported and has since been corrected.
 */
export function incomingGames(
  games: readonly Owned[],
  cards: readonly Card[],
  undated: (season?: string) => Day,
): Incoming[] {
  const whole = cards.filter(({ isWhole }) => isWhole);
  const here = groupsByKey(whole, ({ who, day, score }) => scoreKey(who, day, score));
  const byId = new Map(cards.map((card) => [card.gameId, card]));
  const givenBefore = earlierDays(games, cards);
  const repeats = new Map<string, number>();
  return games.map(({ game, seat }) => {
    const day = game.date ?? givenBefore.get(game) ?? undated(game.season);
    const key = scoreKey(seatKey(seat), day, game.total);
    const repeat = timesBefore(repeats, key);
    const id = idFor(game.date, [nameKey(seat.name), day, game.total, repeat]);
    return { game, seat, day, id, same: here.get(key)?.[repeat] ?? byId.get(id) };
  });
}

/**
 * For each game that seems to correct a card here, that card: the same game of a series that both have, the only game
 * of its date, or one of a series with the same scores and another date. `importOf` says which import a game came by.
 */
export function conflictsOf(
  incoming: readonly Incoming[],
  visits: ReadonlyMap<Card, Card[]>,
  importOf: (gameId: string) => string | undefined,
): Map<Incoming, Card> {
  const matched = new Set(incoming.flatMap(({ same }) => same ?? []));
  const sharedImports = new Set([...matched].map(({ gameId }) => importOf(gameId)));
  const unmatched = [...new Set(visits.values())].filter((visit) => !visit.some((card) => matched.has(card)));

  const byScores = groupsByKey(unmatched, (visit) => `${visit[0]?.who}/${visit.map(({ score }) => score)}`);
  const byDay = groupsByKey(unmatched, (visit) => `${visit[0]?.who}/${visit[0]?.day}/${visit.length}`);

  function conflictsIn(series: readonly Incoming[]): readonly (Card | undefined)[] {
    const shared = series.findLast(({ same }) => same)?.same;
    if (shared) {
      const visit = visits.get(shared) as Card[];
      return series.map(({ game, same }) => {
        const rival = visit.find((card) => card.number === game.number && card.isWhole);
        // Of two equal scores, either may be the one that the file still has.
        return !same && visit.some((card) => card.score === rival?.score && !matched.has(card)) ? rival : undefined;
      });
    }
    const { seat, day } = series[0] as Incoming;
    const redated = byScores.get(`${seatKey(seat)}/${series.map(({ game }) => game.total)}`);
    if (series.length > 1) return redated?.shift() ?? [];
    // A lone score often comes again, so it is doubted only if it has gone from a sheet that is otherwise the same.
    const wasInThisSheet = ([card]: Card[]) => card !== undefined && sharedImports.has(importOf(card.gameId));
    return byDay.get(`${seatKey(seat)}/${day}/1`)?.shift() ?? redated?.find(wasInThisSheet) ?? [];
  }

  return new Map(
    grouped(incoming, ({ game, seat }) => `${seatKey(seat)}/${game.series}`).flatMap((series) =>
      conflictsIn(series).flatMap((card, index) => (card ? [[series[index] as Incoming, card] as const] : [])),
    ),
  );
}
