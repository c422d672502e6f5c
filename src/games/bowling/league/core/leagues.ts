import { firstOfEach } from '../../../../engine/lists.ts';
import { fingerprint } from '../../../../engine/same.ts';
import { nameKey, type Seat, seatKey } from '../../../../engine/seat.ts';
import { DEFAULT_LABEL, type LeagueRules } from '../../lane/core/state.ts';
import { type Card, latestOfEach } from '../../statistics/history.ts';
import {
  bySeason,
  type LeagueTeam,
  type LeagueTerms,
  type Past,
  type Season,
  seasonKey,
} from '../../statistics/seasons.ts';

/** A league with its terms and teams filled in, and its games, oldest first. */
export interface LeagueSeason extends Required<Season> {
  /** Names the league in its address. */
  readonly id: string;
  readonly cards: readonly Card[];
  /** Whether it has been set up, or is known only from its games. */
  readonly isStored: boolean;
}

export const USUAL_RULES: LeagueRules = { games: 3, gamePoints: 2, seriesPoints: 2, blind: 10 };

const NOT_LEAGUES = [DEFAULT_LABEL, 'Practice', 'Party'].map(nameKey);

export const leagueId = (season: Season): string => fingerprint(seasonKey(season));

export const namesOf = ({ name, formerNames = [] }: LeagueTeam): string[] => [name, ...formerNames];

export const playersOf = ({ members }: LeagueTeam): Seat[] => members.map(({ player }) => player);

/** The team that has, or once had, a name. */
export function teamCalled(name: string, teams: readonly LeagueTeam[]): LeagueTeam | undefined {
  const key = nameKey(name);
  return teams.find((team) => nameKey(team.name) === key || team.formerNames?.some((old) => nameKey(old) === key));
}

/** The terms of the latest games that had any. */
function termsIn(cards: readonly Card[]): LeagueTerms {
  const { games, gamePoints, seriesPoints, blind } = cards.findLast(({ night }) => night)?.night ?? USUAL_RULES;
  const handicap = cards.findLast(({ terms }) => terms)?.terms;
  return { games, gamePoints, seriesPoints, blind, ...(handicap && { handicap }) };
}

/** The name of every team that is in these games. */
export const teamNamesIn = (cards: readonly Card[]): string[] =>
  firstOfEach(
    [...new Set(cards.flatMap(({ team, night }) => night?.teams.map(({ name }) => name) ?? team ?? []))],
    nameKey,
  );

/** The teams that were set up, and then any other in the games, with those who last bowled for it. */
function teamsIn({ teams = [] }: Season, cards: readonly Card[]): LeagueTeam[] {
  const others = teamNamesIn(cards).filter((name) => !teamCalled(name, teams));
  if (others.length === 0) return [...teams];
  const latest = latestOfEach(
    cards.filter(({ team }) => team),
    ({ who }) => who,
  ).reverse();
  const membersOf = (name: string) =>
    latest
      .filter(({ team }) => nameKey(team as string) === nameKey(name))
      .map(({ player }) => ({ player, average: null }));
  return [...teams, ...others.map((name) => ({ name, members: membersOf(name) }))];
}

/** Every league, the one that was last bowled or begun first. The season of any label but a casual one is a league. */
export function leaguesOf({ cards, seasons }: Past): LeagueSeason[] {
  const lastDayOf = (league: LeagueSeason) => league.cards.at(-1)?.day ?? league.from;
  const unplayed = seasons.map((season) => ({ season, cards: [] }));
  return firstOfEach([...bySeason(cards, seasons), ...unplayed], ({ season }) => seasonKey(season))
    .filter(({ season }) => seasons.includes(season) || !NOT_LEAGUES.includes(nameKey(season.label)))
    .map(({ season, cards: own }) => ({
      ...season,
      id: leagueId(season),
      terms: season.terms ?? termsIn(own),
      teams: teamsIn(season, own),
      cards: own,
      isStored: seasons.includes(season),
    }))
    .sort((a, b) => lastDayOf(b).localeCompare(lastDayOf(a)));
}

export const isInSeason = (day: string, { from, until }: Season): boolean => from <= day && day <= until;

/** The leagues that a game of this date could be in. Where dates that were set overlap a bowling year, they stand. */
export const leaguesOn = (day: string, past: Past): LeagueSeason[] =>
  firstOfEach(
    leaguesOf(past)
      .filter((league) => isInSeason(day, league))
      .sort((a, b) => Number(b.isStored) - Number(a.isStored)),
    ({ label }) => nameKey(label),
  );

/**
 * The league that a spreadsheet of these bowlers is likely to be of: one that has most of them, or else one that has
 * nobody yet. One bowler's own scores may be from anywhere.
 */
export function likelyLeague(bowlers: readonly Seat[], leagues: readonly LeagueSeason[]): LeagueSeason | undefined {
  if (bowlers.length < 2) return undefined;
  const bowlersIn = ({ teams, cards }: LeagueSeason) =>
    new Set([...teams.flatMap(({ members }) => members), ...cards].map(({ player }) => seatKey(player)));
  const hasMost = (own: Set<string>) => 2 * bowlers.filter((seat) => own.has(seatKey(seat))).length > bowlers.length;
  return leagues.find((league) => hasMost(bowlersIn(league))) ?? leagues.find((league) => bowlersIn(league).size === 0);
}
