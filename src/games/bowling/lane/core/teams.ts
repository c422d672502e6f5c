import { sum } from '../../../../engine/lists.ts';
import { isSamePerson, type Seat } from '../../../../engine/seat.ts';
import { FRAMES } from '../../scoring/frames.ts';
import {
  type Average,
  type Bowler,
  frameOf,
  gameNumber,
  handicapOf,
  type League,
  type LeagueRules,
  nextUp,
  type Setup,
  type State,
  scratchOf,
  sumTotals,
  type Team,
  type Totals,
  teamsOf,
  withHandicap,
} from './state.ts';

export const isTotalsOnly = ({ seats, absent }: Team): boolean => seats.length + absent.length === 0;

/** The number of a bowler's team, from 0; -1 where there are no teams. */
export const teamOf = ({ seat }: Bowler, setup: Setup): number =>
  teamsOf(setup).findIndex(({ seats }) => seats.includes(seat));

export const blindScore = (average: number, { blind }: LeagueRules): number => Math.max(0, average - blind);

/** A bowler who drops out before their first ball was absent after all. */
export function blindOf({ isOut, line, average }: Bowler, { league }: Setup): number | undefined {
  return league && isOut && line.length === 0 && average !== null ? blindScore(average, league) : undefined;
}

/** How many frames a bowler's blind stands in for: those that they had not begun when they left their team. */
export function framesMissed({ isOut, hasPartBlind, line, frames }: Bowler, { league }: Setup): number {
  return league && isOut && (hasPartBlind || line.length === 0) ? frames - line.length : 0;
}

/** A tenth of a blind for each frame missed, rounded down. Without an average there is none. */
export const blindFor = (missed: number, average: Average, rules: LeagueRules): number =>
  average === null ? 0 : Math.floor((blindScore(average, rules) * missed) / FRAMES);

/** The blind for the frames that a bowler has missed, apart from those that the lane has still to bowl. */
export function partBlindOf(bowler: Bowler, setup: Setup, framesToCome = 0): number {
  const missed = Math.max(0, framesMissed(bowler, setup) - framesToCome);
  return setup.league ? blindFor(missed, bowler.average, setup.league) : 0;
}

/** What a bowler's seat counts for, which may be a blind. */
export const totalsAtSeat = (bowler: Bowler, setup: Setup, framesToCome = 0): Totals => ({
  scratch: scratchOf(bowler) + partBlindOf(bowler, setup, framesToCome),
  handicap: handicapOf(bowler, setup),
});

/** The team and the average of someone who is marked absent. */
export function absenceOf(player: Seat, setup: Setup): { team: number; average: number } | undefined {
  const absences = teamsOf(setup).flatMap(({ absent }, team) =>
    absent.filter((each) => isSamePerson(each.player, player)).map(({ average }) => ({ team, average })),
  );
  return absences[0];
}

/** The players, and then the absent. */
export const peopleIn = ({ players, setup }: State): Seat[] => [
  ...players,
  ...teamsOf(setup).flatMap(({ absent }) => absent.map(({ player }) => player)),
];

/** The game under other names, one for each of `peopleIn`. */
export function withPeople(state: State, people: readonly Seat[]): State {
  const { players, bowlers, setup } = state;
  return {
    ...state,
    players: players.map((player, seat) => people[seat] ?? player),
    bowlers: bowlers.map((bowler) => ({ ...bowler, player: people[bowler.seat] ?? bowler.player })),
    setup: setup.league ? { ...setup, league: withAbsentees(setup.league, people.slice(players.length)) } : setup,
  };
}

export interface TeamScore extends Team {
  /** Undefined until a team that is entered as totals alone has been given them. */
  readonly totals: Totals | undefined;
}

/** Each team's pins in one game. Handicaps count in full, and so do blinds unless there are `framesToCome`. */
export function teamScores({ bowlers, setup, opponents }: State, framesToCome = 0): TeamScore[] {
  const { league } = setup;
  if (!league) return [];
  return league.teams.map((team) => {
    if (isTotalsOnly(team)) return { ...team, totals: opponents };
    const present = bowlers.filter(({ seat }) => team.seats.includes(seat));
    const bowled = present.map((bowler) => totalsAtSeat(bowler, setup, framesToCome));
    const blinds = team.absent.map((each) => ({
      scratch: blindFor(FRAMES - framesToCome, each.average, league),
      handicap: handicapOf(each, setup),
    }));
    return { ...team, totals: sumTotals([...bowled, ...blinds]) };
  });
}

/** Each team's pins during a game, where a blind keeps pace with the bowler who is furthest on. */
export const runningScores = (state: State): TeamScore[] =>
  teamScores(state, FRAMES - Math.max(...state.bowlers.map(frameOf)));

/** Whether a team that is entered as totals alone has yet to be given them. */
export const isAwaitingTotal = (state: State): boolean => teamsOf(state.setup).some(isTotalsOnly) && !state.opponents;

export interface Lead {
  readonly ahead: TeamScore;
  readonly behind: TeamScore;
  /** With handicap. At 0 the teams are level. */
  readonly by: number;
}

/** Undefined unless two teams have scores. */
export function leadOf([one, other]: readonly TeamScore[]): Lead | undefined {
  if (!one?.totals || !other?.totals) return undefined;
  const gap = withHandicap(one.totals) - withHandicap(other.totals);
  return gap >= 0 ? { ahead: one, behind: other, by: gap } : { ahead: other, behind: one, by: -gap };
}

export interface TeamNight extends TeamScore {
  readonly totals: Totals;
  /** One for each game so far. `totals` is their sum. */
  readonly games: readonly (Totals | undefined)[];
  readonly points: number;
}

/** A team's share of some points: all for the higher score, and half for a tie. */
export function pointsFor(points: number, own: Totals, other: Totals): number {
  const gap = withHandicap(own) - withHandicap(other);
  if (gap === 0) return points / 2;
  return gap > 0 ? points : 0;
}

function share(points: number, scores: readonly TeamScore[], team: number): number {
  const own = scores[team]?.totals;
  const other = scores[1 - team]?.totals;
  return own && other ? pointsFor(points, own, other) : 0;
}

/** Whether the series' last game is over, and none of its games or totals is missing. */
export function isNightOver(state: State, earlier: readonly State[]): boolean {
  const games = [...earlier, state];
  const isSettled = (game: State) => !nextUp(game) && !isAwaitingTotal(game);
  return (
    games.length === state.setup.league?.games && games.length === gameNumber(state.setup) && games.every(isSettled)
  );
}

/** Each team's series so far. A game's points are given when it ends, and those for total pins after the last. */
export function teamNights(state: State, earlier: readonly State[]): TeamNight[] {
  const { league } = state.setup;
  if (!league) return [];
  const games = [...earlier, state].map((game) => ({ scores: teamScores(game), isOver: !nextUp(game) }));
  const series = league.teams.map((team, index) => {
    const each = games.map(({ scores }) => scores[index]?.totals);
    return { ...team, games: each, totals: sumTotals(each.filter((totals) => totals !== undefined)) };
  });
  return series.map((team, index) => ({
    ...team,
    points:
      sum(games.map(({ scores, isOver }) => (isOver ? share(league.gamePoints, scores, index) : 0))) +
      (isNightOver(state, earlier) ? share(league.seriesPoints, series, index) : 0),
  }));
}

/** Gives the absent, team by team, these names and averages. Where a list runs out, they keep their own. */
export function withAbsentees(league: League, people: readonly Seat[], averages: readonly Average[] = []): League {
  const peopleLeft = [...people];
  const averagesLeft = [...averages];
  const teams = league.teams.map((team) => ({
    ...team,
    absent: team.absent.map(({ player, average }) => ({
      player: peopleLeft.shift() ?? player,
      average: averagesLeft.shift() ?? average,
    })),
  }));
  return { ...league, teams };
}
