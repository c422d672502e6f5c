import { sum } from '../../../engine/lists.ts';
import type { Average } from '../lane/core/state.ts';
import { pinsOf } from '../scoring/leaves.ts';
import type { Leave } from '../scoring/pins.ts';
import type { Rate, Tally } from '../scoring/tally.ts';
import { bySeries, type Card, counts } from './history.ts';

export interface Scores {
  readonly games: number;
  readonly pins: number;
  /** Rounded down, as leagues do. */
  readonly average: number;
  readonly highGame: number;
}

export interface Statistics extends Scores {
  readonly highSeries: { readonly total: number; readonly games: number } | undefined;
  /** Of all racks. */
  readonly strikes: Rate;
  /** Of the racks that had a second ball. */
  readonly spares: Rate;
  /** Of all racks. */
  readonly opens: Rate;
  /** How many were made, of those that were left. */
  readonly splits: Rate;
  readonly singlePins: Rate;
  /** For the first, second and third games of a series. */
  readonly byGame: readonly (Scores | undefined)[];
  readonly firstBallAverage: number | undefined;
  /** The most common first. */
  readonly leaves: readonly (Rate & { readonly leave: Leave })[];
}

const SERIES_LENGTH = 3;

const scores = (cards: readonly Card[]) => cards.map(({ score }) => score);

const meanOf = (pins: number, games: number) => Math.floor(pins / games);

/** The figures of one or more cards that count. Every average and high game that the app shows comes from here. */
export function scoresOf(cards: readonly Card[]): Scores {
  const pins = sum(scores(cards));
  const highGame = cards.reduce((high, { score }) => Math.max(high, score), 0);
  return { games: cards.length, pins, average: meanOf(pins, cards.length), highGame };
}

/** Until a bowler has this many games in a season, their entering average stands. */
export const ESTABLISHED = 3;

/** What a bowler's games of a season come to, for the next one's handicap. */
export interface Progress {
  readonly games: number;
  readonly pins: number;
  readonly entering: Average;
}

export const withCard = ({ games, pins, entering }: Progress, card: Card): Progress => ({
  games: games + Number(counts(card)),
  pins: pins + (counts(card) ? card.score : 0),
  entering: card.average ?? entering,
});

/** The average that a handicap or a blind is worked out from. */
export function averageToBring({ games, pins, entering }: Progress): Average {
  if (games < ESTABLISHED && entering !== null) return entering;
  return games > 0 ? meanOf(pins, games) : null;
}

/** Null without a game that counts. */
export function averageOf(cards: readonly Card[]): number | null {
  const counted = cards.filter(counts);
  return counted.length > 0 ? scoresOf(counted).average : null;
}

/** The average that a card's bowler had before it. `cards` are the whole history, with it among them. */
export const averageBefore = (card: Card, cards: readonly Card[]): number | null =>
  averageOf(cards.slice(0, cards.indexOf(card)).filter(({ who }) => who === card.who));

/** The average after each game. */
export function averages(cards: readonly Card[]): number[] {
  let total = 0;
  return cards.filter(counts).map(({ score }, before) => {
    total += score;
    return meanOf(total, before + 1);
  });
}

/** The best two or three games in a row of one series, so that a long evening does not outdo a league's three. */
export function highSeries(cards: readonly Card[]): Statistics['highSeries'] {
  const runs = bySeries(cards).flatMap((games) =>
    games
      .toSorted((a, b) => a.number - b.number)
      .map((first, start, inOrder) =>
        inOrder.slice(start, start + SERIES_LENGTH).filter(({ number }, place) => number === first.number + place),
      ),
  );
  return runs
    .filter((run) => run.length > 1)
    .map((run) => ({ total: sum(scores(run)), games: run.length }))
    .sort((a, b) => b.total - a.total)[0];
}

function conversions(tallies: readonly Tally[]): Statistics['leaves'] {
  const leaves = new Map<string, Rate>();
  const note = (name: string, converted: number) => {
    const { times, chances } = leaves.get(name) ?? { times: 0, chances: 0 };
    leaves.set(name, { times: times + converted, chances: chances + 1 });
  };
  for (const { made, missed } of tallies) {
    for (const name of made) note(name, 1);
    for (const name of missed) note(name, 0);
  }
  return [...leaves]
    .map(([name, rate]) => ({ ...rate, leave: pinsOf(name) }))
    .sort((a, b) => b.chances - a.chances || a.leave.length - b.leave.length);
}

/** One bowler's statistics. Undefined if no card counts. A game entered as a total is in the scores, not in the rates. */
export function statistics(cards: readonly Card[]): Statistics | undefined {
  const counted = cards.filter(counts);
  if (counted.length === 0) return undefined;
  const tallies = counted.flatMap(({ balls }) => balls ?? []);
  const all = (figure: Exclude<keyof Tally, 'made' | 'missed' | 'splits' | 'singlePins'>) =>
    sum(tallies.map((tally) => tally[figure]));
  const rate = (of: 'splits' | 'singlePins'): Rate => ({
    times: sum(tallies.map((tally) => tally[of].times)),
    chances: sum(tallies.map((tally) => tally[of].chances)),
  });
  const racks = all('racks');
  const byGame = Array.from({ length: SERIES_LENGTH }, (_, index) =>
    counted.filter(({ number }) => number === index + 1),
  );
  return {
    ...scoresOf(counted),
    highSeries: highSeries(counted),
    strikes: { times: all('strikes'), chances: racks },
    spares: { times: all('spares'), chances: all('spares') + all('opens') },
    opens: { times: all('opens'), chances: racks },
    splits: rate('splits'),
    singlePins: rate('singlePins'),
    byGame: byGame.map((games) => (games.length > 0 ? scoresOf(games) : undefined)),
    firstBallAverage: racks > 0 ? all('firstBallPins') / racks : undefined,
    leaves: conversions(tallies),
  };
}
