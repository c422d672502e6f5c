import { grouped, groupsByKey, sum } from '../../../../engine/lists.ts';
import type { Seat } from '../../../../engine/seat.ts';
import { type Average, sumTotals, type Totals } from '../../lane/core/state.ts';
import { blindFor, pointsFor } from '../../lane/core/teams.ts';
import { handicap } from '../../scoring/handicap.ts';
import { type Card, counts } from '../../statistics/history.ts';
import { enteringAverage, type LeagueTeam, type LeagueTerms } from '../../statistics/seasons.ts';
import {
  averageOf,
  averageToBring,
  highSeries,
  type Progress,
  type Scores,
  scoresOf,
  withCard,
} from '../../statistics/statistics.ts';
import { type Book, type Match, matchesOfWeek, type Side, type Slot } from './matches.ts';
import type { Week } from './weeks.ts';

// Nothing here is stored, so a correction to any week flows on to the later ones.

interface BowlerRow extends Scores {
  readonly player: Seat;
  /** Equals share a place. */
  readonly place: number;
  /** For the week after. */
  readonly handicap: number;
  readonly highSeries: number | undefined;
}

export interface TeamResult {
  readonly team: string;
  readonly points: number;
  /** Scratch, with blinds. */
  readonly pins: number;
}

interface TeamRow extends LeagueTeam {
  /** Undefined until the team has a result. */
  readonly place: number | undefined;
  readonly won: number;
  readonly lost: number;
  readonly pins: number;
}

export interface Best {
  readonly score: number;
  readonly players: readonly Seat[];
}

export interface Standings {
  readonly bowlers: readonly BowlerRow[];
  readonly teams: readonly TeamRow[];
  /** The first date whose points are missing, because nobody has said who played whom. */
  readonly unpaired: { readonly week: number; readonly day: string } | undefined;
  /** These three are of the last week alone. */
  readonly results: readonly (readonly [TeamResult, TeamResult])[];
  readonly bestGame: Best | undefined;
  readonly bestSeries: Best | undefined;
}

const handicapFor = (average: Average, terms: LeagueTerms) =>
  terms.handicap && average !== null ? handicap({ ...terms.handicap, average }) : 0;

/** For a bowler who comes with no average: the handicap that they were given, or else that of their first week's games. */
function firstHandicap({ who, handicap: given }: Slot, { cards }: Week, terms: LeagueTerms): number {
  if (terms.handicap && given !== undefined) return given;
  return handicapFor(averageOf(cards.filter((card) => card.who === who)), terms);
}

/** One result for each side. The points for total pins wait until both have bowled a whole series. */
function resultsOf(match: Match, terms: LeagueTerms, scoreOf: (slot: Slot) => Totals): TeamResult[] {
  const totalsOf = ({ games }: Side) =>
    new Map([...games].map(([number, game]) => [number, 'scratch' in game ? game : sumTotals(game.map(scoreOf))]));
  const sides = match.map(totalsOf);
  return sides.map((own, index) => {
    const other = sides[1 - index];
    const met = [...own].flatMap(([number, ours]) => {
      const theirs = other?.get(number);
      return theirs ? { ours, theirs } : [];
    });
    const forGames = sum(met.map(({ ours, theirs }) => pointsFor(terms.gamePoints, ours, theirs)));
    const seriesOf = (side: 'ours' | 'theirs') => sumTotals(met.map((game) => game[side]));
    const isWhole = met.length >= terms.games;
    const forSeries = isWhole ? pointsFor(terms.seriesPoints, seriesOf('ours'), seriesOf('theirs')) : 0;
    const pins = sumTotals([...own.values()]).scratch;
    return { team: (match[index] as Side).team, points: forGames + forSeries, pins };
  });
}

/** Puts rows in order, and gives each its place. */
function placed<Row>(rows: readonly Row[], compare: (a: Row, b: Row) => number): (Row & { place: number })[] {
  const inOrder = rows.toSorted(compare);
  return inOrder.map((row) => ({ ...row, place: inOrder.findIndex((other) => compare(other, row) === 0) + 1 }));
}

function bestOf(bowlers: readonly Card[][], measure: (cards: readonly Card[]) => number | undefined): Best | undefined {
  const scores = bowlers.map(measure);
  const score = Math.max(-1, ...scores.filter((each) => each !== undefined));
  const players = bowlers.filter((_, index) => scores[index] === score).map(([card]) => (card as Card).player);
  return players.length > 0 ? { score, players } : undefined;
}

const byBowler = (cards: readonly Card[]) => grouped(cards.filter(counts), ({ who }) => who);

function teamRows(teams: readonly LeagueTeam[], matches: readonly TeamResult[][]): TeamRow[] {
  const results = matches.flatMap((sides) =>
    sides.map((side, index) => ({ ...side, lost: sides[1 - index]?.points ?? 0 })),
  );
  const byTeam = groupsByKey(results, ({ team }) => team);
  const rows = teams.map((team) => {
    const total = (figure: 'points' | 'lost' | 'pins') =>
      sum((byTeam.get(team.name) ?? []).map((result) => result[figure]));
    return { ...team, won: total('points'), lost: total('lost'), pins: total('pins') };
  });
  const inOrder = placed(rows, (a, b) => b.won - a.won || b.pins - a.pins);
  return inOrder.map((row) => (byTeam.has(row.name) ? row : { ...row, place: undefined }));
}

/** The table after these weeks, which begin with the first. Each is scored on the averages that stood before it. */
export function standingsOf(book: Book, weeks: readonly Week[]): Standings {
  const { terms } = book;
  const progress = new Map<string, Progress>();
  const progressOf = (who: string): Progress => {
    if (!progress.has(who)) progress.set(who, { games: 0, pins: 0, entering: enteringAverage(who, book) });
    return progress.get(who) as Progress;
  };
  const scoreOf = (slot: Slot, week: Week): Totals => {
    const before = progressOf(slot.who);
    const average = averageToBring({ ...before, entering: slot.average ?? before.entering });
    return {
      scratch: slot.pins + blindFor(slot.missed, average, terms),
      handicap: average === null ? firstHandicap(slot, week, terms) : handicapFor(average, terms),
    };
  };

  let unpaired: Standings['unpaired'];
  const weekly = weeks.map((week) => {
    const { matches, unpairedDay } = matchesOfWeek(week.cards, book);
    if (unpairedDay) unpaired ??= { week: week.number, day: unpairedDay };
    const results = matches.map((match) => resultsOf(match, terms, (slot) => scoreOf(slot, week)));
    for (const card of week.cards) progress.set(card.who, withCard(progressOf(card.who), card));
    return results;
  });

  const bowlers = byBowler(weeks.flatMap(({ cards }) => cards)).map((cards) => {
    const { player, who } = cards.at(-1) as Card;
    const pins = handicapFor(averageToBring(progressOf(who)), terms);
    return { player, ...scoresOf(cards), handicap: pins, highSeries: highSeries(cards)?.total };
  });
  const lastWeek = byBowler(weeks.at(-1)?.cards ?? []);
  return {
    bowlers: placed(bowlers, (a, b) => b.average - a.average || b.highGame - a.highGame),
    teams: teamRows(book.teams, weekly.flat()),
    unpaired,
    results: (weekly.at(-1) ?? []).flatMap(([home, away]) => (home && away ? [[home, away] as const] : [])),
    bestGame: bestOf(lastWeek, (cards) => scoresOf(cards).highGame),
    bestSeries: bestOf(lastWeek, (cards) => highSeries(cards)?.total),
  };
}
