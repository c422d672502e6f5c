import * as v from 'valibot';
import { firstOfEach, grouped } from '../../../engine/lists.ts';
import { nameKey, type Seat, seatKey } from '../../../engine/seat.ts';
import type { Summary } from '../../../engine/summary.ts';
import { dayStamp } from '../../../engine/timestamps.ts';
import { LONGEST_BREAK } from '../lane/core/days.ts';
import { type CardFacts, factsSchema, type NightFacts } from '../lane/core/facts.ts';
import { type Notes, TOPICS } from '../lane/core/notebook.ts';
import type { SeriesPlace } from '../lane/core/state.ts';
import { FRAMES } from '../scoring/frames.ts';
import type { Terms } from '../scoring/handicap.ts';

/** One bowler's part in a finished game. */
export interface Card extends CardFacts {
  readonly gameId: string;
  readonly seat: number;
  readonly player: Seat;
  /** The player's `seatKey`. */
  readonly who: string;
  readonly day: string;
  readonly at: number;
  readonly score: number;
  readonly label: string;
  readonly series: string;
  readonly number: number;
  readonly noTap: boolean;
  readonly isParty: boolean;
  readonly wasUndated: boolean;
  readonly frames: number;
  /** The base and percentage of its handicap. */
  readonly terms: Terms | undefined;
  readonly night: NightFacts | undefined;
}

type Finished = Pick<Summary, 'id' | 'at' | 'day' | 'players' | 'outcome'>;

function cardsOfGame({ id, at, day = dayStamp(at), players, outcome }: Finished): Card[] {
  if (!outcome || !v.is(factsSchema, outcome.facts)) return [];
  const { cards, series = id, label, number, noTap, isParty = false, wasUndated = false, frames } = outcome.facts;
  const { terms, night } = outcome.facts;
  return players.flatMap((player, seat) => {
    const card = cards[seat];
    const placing = outcome.seats[seat];
    if (!card || !placing) return [];
    // Spreading a stored object into this one would take longer than all else in ranking a long history.
    const { isWhole, handicap, average, balls, team, missed, notes } = card;
    const who = seatKey(player);
    return {
      gameId: id,
      seat,
      player,
      who,
      day,
      at,
      score: placing.score,
      label,
      series,
      number,
      noTap,
      isParty,
      wasUndated,
      frames,
      isWhole,
      handicap,
      average,
      balls,
      terms,
      night,
      team,
      missed,
      notes,
    };
  });
}

const compareText = (one: string, other: string) => Number(one > other) - Number(one < other);

/**
 * A bowler's results may be typed for their team, and a restore then bring the night as it was scored. If most of the
 * scores agree, these are the same games, and the night's stand.
 */
function withoutTypedCopies(cards: readonly Card[]): Card[] {
  const placeOf = ({ who, day, number }: Card) => `${who}/${day}/${number}`;
  const scored = new Map(cards.filter(({ night }) => night).map((card) => [placeOf(card), card.score]));
  const agrees = (card: Card) => card.score === scored.get(placeOf(card));
  const typed = cards.filter((card) => card.team && !card.night && scored.has(placeOf(card)));
  const copies = new Set(
    grouped(typed, ({ who, day }) => `${who}/${day}`)
      .filter((own) => 2 * own.filter(agrees).length > own.length)
      .flat(),
  );
  return cards.filter((card) => !copies.has(card));
}

/** Every card of these games, oldest first. Old games of one day are in the order in which they were entered. */
export const cardsOf = (games: readonly Finished[]): Card[] =>
  withoutTypedCopies(games.flatMap(cardsOfGame)).sort(
    (a, b) => compareText(a.day, b.day) || a.at - b.at || compareText(a.gameId, b.gameId),
  );

/** Averages and high games take only whole, standard games. One bowler's card may count though another's does not. */
export function whyNotCounted(card: Card): 'unfinished' | 'short' | 'party' | 'no-tap' | undefined {
  const { isWhole, noTap, isParty, frames } = card;
  if (!isWhole) return 'unfinished';
  if (frames < FRAMES) return 'short';
  if (isParty) return 'party';
  return noTap ? 'no-tap' : undefined;
}

export const counts = (card: Card): boolean => whyNotCounted(card) === undefined;

interface Filter {
  readonly who?: string | undefined;
  readonly label?: string | undefined;
  /** The first and last dates to include. */
  readonly from?: string | undefined;
  readonly until?: string | undefined;
  readonly notes?: Notes;
}

export function filtered(cards: readonly Card[], { who, label, from, until, notes = {} }: Filter): Card[] {
  const wanted = TOPICS.filter((topic) => notes[topic]);
  return cards.filter(
    (card) =>
      (!who || card.who === who) &&
      (!label || nameKey(card.label) === nameKey(label)) &&
      (!from || card.day >= from) &&
      (!until || card.day <= until) &&
      wanted.every((topic) => nameKey(card.notes?.[topic] ?? '') === nameKey(notes[topic] as string)),
  );
}

/** The cards series by series. Games that were chained across different visits to the lanes are told apart. */
export function bySeries(cards: readonly Card[]): Card[][] {
  return grouped(cards, ({ series }) => series).flatMap((chain) => {
    const visits: Card[][] = [];
    for (const [index, card] of chain.entries()) {
      const before = chain[index - 1];
      const isSameVisit = before && (card.day === before.day || card.at - before.at < LONGEST_BREAK);
      if (isSameVisit) visits.at(-1)?.push(card);
      else visits.push([card]);
    }
    return visits;
  });
}

/** The place for one more game in a bowler's last series of a date and label: that of one that is missing, or else its end. */
export function nextPlaceOn(day: string, player: Seat, label: string, cards: readonly Card[]): SeriesPlace {
  const own = filtered(cards, { who: seatKey(player), label, from: day, until: day });
  const series = own.at(-1)?.series;
  const games = own.filter((card) => card.series === series).sort((a, b) => a.number - b.number);
  let number = 1;
  while (games.some((game) => game.number === number)) number++;
  const before = games.filter((game) => game.number < number).map(({ gameId }) => gameId);
  return { earlier: series ? [...new Set([series, ...before])] : [], number };
}

/** The ids of the finished games of one visit to the lanes, in their order, given that of any one. */
export function visitOf(gameId: string, cards: readonly Card[]): string[] {
  const series = cards.find((card) => card.gameId === gameId)?.series;
  const visit = bySeries(cards.filter((card) => card.series === series)).find((games) =>
    games.some((card) => card.gameId === gameId),
  );
  return [...new Set(visit?.sort((a, b) => a.number - b.number).map((card) => card.gameId))];
}

/** The last card of each kind, latest first: the way to list the bowlers or the labels. */
export const latestOfEach = (cards: readonly Card[], keyOf: (card: Card) => string): Card[] =>
  firstOfEach(cards.toReversed(), keyOf);

/** The seats of a game that beat everything their bowlers had bowled before. A first game beats nothing. */
export function personalBests(cards: readonly Card[], gameId: string): number[] {
  const counted = cards.filter(counts);
  const isBest = (card: Card) => {
    const before = counted.slice(0, counted.indexOf(card)).filter(({ who }) => who === card.who);
    return before.length > 0 && before.every(({ score }) => score < card.score);
  };
  return counted.filter((card) => card.gameId === gameId && isBest(card)).map(({ seat }) => seat);
}

/** A card's entry in the "In average" column of an export, which is the same in every language. */
export function inAverage(card: Card): string {
  const reason = whyNotCounted(card);
  if (!reason) return 'Yes';
  return `No: ${reason === 'short' ? `${card.frames} frames` : reason}`;
}
