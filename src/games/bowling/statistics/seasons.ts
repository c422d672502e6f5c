import { isDay } from '../../../engine/calendar.ts';
import { grouped } from '../../../engine/lists.ts';
import { ok, type Result, refuse } from '../../../engine/result.ts';
import { nameKey, type Seat, seatKey } from '../../../engine/seat.ts';
import { t } from '../../../words/message.ts';
import { type Average, type LeagueRules, labelOf, type Setup, tidyLabel } from '../lane/core/state.ts';
import type { Terms } from '../scoring/handicap.ts';
import { labelName } from '../words/labels.ts';
import { type Card, filtered } from './history.ts';
import { averageToBring, withCard } from './statistics.ts';

export interface LeagueTerms extends LeagueRules {
  /** Left out of a scratch league. */
  readonly handicap?: Terms;
}

interface Member {
  readonly player: Seat;
  /** The one that they enter the season on. */
  readonly average: Average;
}

export interface LeagueTeam {
  readonly name: string;
  readonly members: readonly Member[];
  /** Games that were bowled under these names are its own. */
  readonly formerNames?: readonly string[];
}

/** The games of one label between two dates, both included. A league is a season, and its name is the label. */
export interface Season {
  readonly label: string;
  readonly from: string;
  readonly until: string;
  /** Until these two are set, they are read from the season's games. */
  readonly terms?: LeagueTerms;
  readonly teams?: readonly LeagueTeam[];
}

const sameLabel = (one: Season, label: string) => nameKey(one.label) === nameKey(label);

/** The season of a game. Where none has been set, it is the bowling year, from August to July. */
export function seasonOn(day: string, label: string, seasons: readonly Season[]): Season {
  const set = seasons.find((season) => sameLabel(season, label) && season.from <= day && day <= season.until);
  const year = Number(day.slice(0, 4)) - (day.slice(5) < '08' ? 1 : 0);
  return set ?? { label, from: `${year}-08-01`, until: `${year + 1}-07-31` };
}

export const seasonKey = ({ label, from, until }: Season): string => `${from}/${until}/${nameKey(label)}`;

/** "League 2025–26", or "Summer 2026". */
export function seasonName({ label, from, until }: Season): string {
  const first = from.slice(0, 4);
  const last = until.slice(0, 4);
  return `${labelName(label)} ${first}${first === last ? '' : `–${last.slice(2)}`}`;
}

/** The cards season by season, the latest first. */
export function bySeason(cards: readonly Card[], seasons: readonly Season[]): { season: Season; cards: Card[] }[] {
  const seasonOf = ({ day, label }: Card) => seasonOn(day, label, seasons);
  // A league night is a run of hundreds of cards with one date and label, whose season is found once.
  let run: { card: Card; key: string } | undefined;
  const keyOf = (card: Card) => {
    if (run?.card.day !== card.day || run.card.label !== card.label) run = { card, key: seasonKey(seasonOf(card)) };
    return run.key;
  };
  return grouped(cards, keyOf)
    .map((group) => ({ season: seasonOf(group[0] as Card), cards: group }))
    .sort((a, b) => b.season.from.localeCompare(a.season.from));
}

export function readSeason(typed: Season, others: readonly Season[]): Result<Season> {
  const season = { ...typed, label: tidyLabel(typed.label) };
  if (!isDay(season.from) || !isDay(season.until)) return refuse(t('Choose the season’s first and last dates.'));
  if (season.until < season.from) return refuse(t('A season cannot end before it begins.'));
  const clash = others.find(
    (other) => sameLabel(other, season.label) && other.from <= season.until && season.from <= other.until,
  );
  return clash ? refuse(t('Those dates overlap {seasonName}.', { seasonName: seasonName(clash) })) : ok(season);
}

/** All that a new game's averages are worked out from. */
export interface Past {
  readonly cards: readonly Card[];
  readonly seasons: readonly Season[];
}

export const NO_PAST: Past = { cards: [], seasons: [] };

export interface SeasonAverage {
  readonly average: Average;
  /** How many of the season's games count. */
  readonly games: number;
}

/** The average that a bowler is down to enter a season on. */
export const enteringAverage = (who: string, { teams = [] }: Season): Average =>
  teams.flatMap(({ members }) => members).find(({ player, average }) => seatKey(player) === who && average !== null)
    ?.average ?? null;

/** The average that a bowler brings to a game. With too few games, it is the one that they entered the season on. */
export function seasonAverageOf(player: Seat, label: string, day: string, { cards, seasons }: Past): SeasonAverage {
  const who = seatKey(player);
  const season = seasonOn(day, label, seasons);
  const progress = filtered(cards, { who, label, until: day })
    .filter((card) => seasonKey(seasonOn(card.day, label, seasons)) === seasonKey(season))
    .reduce(withCard, { games: 0, pins: 0, entering: enteringAverage(who, season) });
  return { games: progress.games, average: averageToBring(progress) };
}

/** A series keeps the averages that it began with. The next begins with those that the season has made since. */
export function withFreshAverages(setup: Setup, players: readonly Seat[], past: Past): Setup {
  const { day, averages, earlier } = setup;
  if (!day || !averages || earlier) return setup;
  return { ...setup, averages: players.map((player) => seasonAverageOf(player, labelOf(setup), day, past).average) };
}
