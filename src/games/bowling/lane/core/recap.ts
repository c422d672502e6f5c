import { isSamePerson, type Seat } from '../../../../engine/seat.ts';
import {
  gameNumber,
  handicapOf,
  hasHandicap,
  labelOf,
  type State,
  sumTotals,
  type Totals,
  withHandicap,
} from './state.ts';
import { absenceOf, blindOf, blindScore, isNightOver, partBlindOf, teamNights, teamOf, totalsAtSeat } from './teams.ts';

// A night's games as one table, which the ending, the picture, the text and the CSV all show.

export interface RecapRow {
  readonly name: string;
  /** Left out of a team's own row. */
  readonly player?: Seat;
  readonly team?: string;
  /** One for each game. Undefined for a game that they were not in. */
  readonly games: readonly (Entry | undefined)[];
  readonly series: Totals;
  /** Only on a team's row, where there is another to win them from. */
  readonly points?: number;
}

export interface Entry extends Totals {
  readonly isBlind?: boolean;
}

export interface NightResult {
  /** The team with the most points, or the first of two that are level. */
  readonly leader: string;
  readonly points: readonly [ahead: number, behind: number];
  readonly isOver: boolean;
  /** One of its games was deleted, so total pins cannot be scored. */
  readonly isGameMissing: boolean;
}

export interface Recap {
  readonly label: string;
  /** Each game's number in the series. */
  readonly numbers: readonly number[];
  readonly hasHandicap: boolean;
  /** Each team after its bowlers; with no teams, the highest series first. */
  readonly rows: readonly RecapRow[];
  /** Undefined until a team has won some points. */
  readonly result: NightResult | undefined;
}

function entryOf(player: Seat, { bowlers, setup }: State): Entry | undefined {
  const absent = absenceOf(player, setup);
  if (setup.league && absent) {
    return { scratch: blindScore(absent.average, setup.league), handicap: handicapOf(absent, setup), isBlind: true };
  }
  const bowler = bowlers.find((other) => isSamePerson(other.player, player));
  if (!bowler) return undefined;
  const isBlind = blindOf(bowler, setup) !== undefined || partBlindOf(bowler, setup) > 0;
  return { ...totalsAtSeat(bowler, setup), isBlind };
}

/** Everyone who was in a team, or with -1 in no team, in any of the games. */
function rowsOf(games: readonly State[], team: number): RecapRow[] {
  return games
    .flatMap(({ bowlers, setup }) => [
      ...bowlers.filter((bowler) => teamOf(bowler, setup) === team),
      ...(setup.league?.teams[team]?.absent ?? []),
    ])
    .map(({ player }) => player)
    .filter((player, index, all) => all.findIndex((other) => isSamePerson(other, player)) === index)
    .map((player) => {
      const entries = games.map((game) => entryOf(player, game));
      const series = sumTotals(entries.filter((entry) => entry !== undefined));
      return { name: player.name, player, games: entries, series };
    });
}

function nightResult(state: State, earlier: readonly State[]): NightResult | undefined {
  const [first, second] = teamNights(state, earlier).sort((a, b) => b.points - a.points);
  if (!first || !second || first.points === 0) return undefined;
  return {
    leader: first.name,
    points: [first.points, second.points],
    isOver: isNightOver(state, earlier),
    isGameMissing: earlier.length + 1 < gameNumber(state.setup),
  };
}

export function recapOf(state: State, earlier: readonly State[]): Recap {
  const games = [...earlier, state];
  const teams = teamNights(state, earlier);
  const teamRows = teams.flatMap(({ name, games: each, totals, points }, index) => [
    ...rowsOf(games, index).map((row) => ({ ...row, team: name })),
    { name, team: name, games: each, series: totals, ...(teams.length > 1 && { points }) },
  ]);
  return {
    label: labelOf(state.setup),
    numbers: games.map(({ setup }) => gameNumber(setup)),
    hasHandicap: games.some(({ setup, opponents }) => hasHandicap(setup) || opponents?.handicap),
    rows: [...teamRows, ...rowsOf(games, -1).sort((a, b) => withHandicap(b.series) - withHandicap(a.series))],
    result: nightResult(state, earlier),
  };
}
