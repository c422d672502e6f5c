import { grouped, groupsByKey } from '../../../../engine/lists.ts';
import { type Seat, seatKey } from '../../../../engine/seat.ts';
import type { NightFacts } from '../../lane/core/facts.ts';
import type { Average, Totals } from '../../lane/core/state.ts';
import { isTotalsOnly } from '../../lane/core/teams.ts';
import { FRAMES } from '../../scoring/frames.ts';
import type { Card } from '../../statistics/history.ts';
import { type LeagueSeason, teamCalled } from './leagues.ts';

// Who played whom in one week, from the team nights that were scored here and the results that were typed or imported.

/** What a date's results say besides their scores, which are games like any other. */
export interface MatchDay {
  readonly label: string;
  readonly day: string;
  /** The names of the teams that met. */
  readonly pairs: readonly (readonly [string, string])[];
  readonly absent: readonly { readonly team: string; readonly player: Seat }[];
}

/** One bowler's place in one game of a team. */
export interface Slot {
  readonly who: string;
  readonly pins: number;
  /** How many frames their blind stands in for. */
  readonly missed: number;
  /** The average that the game itself gives them. */
  readonly average: Average;
  /** The handicap that a team night or a spreadsheet gave them. A typed score has none. */
  readonly handicap: number | undefined;
}

export interface Side {
  readonly team: string;
  /** Each game under its number in the series: the team's bowlers, or its totals if only those were entered. */
  readonly games: ReadonlyMap<number, readonly Slot[] | Totals>;
}

/** A team that met nobody has a match to itself, for its pins. */
export type Match = readonly [Side] | readonly [Side, Side];

/** A league's record book: all that its table is worked out from. */
export interface Book extends LeagueSeason {
  readonly matchDays: readonly MatchDay[];
  /** Who has a stored seat today, after any renaming or joining. */
  seatToday(seat: Seat): Seat;
}

export const teamToday = (name: string, { teams }: LeagueSeason): string => teamCalled(name, teams)?.name ?? name;

const slotOf = ({ who, score, missed = 0, average, handicap, night }: Card): Slot => ({
  who,
  pins: score,
  missed,
  average,
  handicap: night || handicap ? handicap : undefined,
});
const blindSlot = (who: string, average: Average): Slot => ({ who, pins: 0, missed: FRAMES, average, handicap: 0 });

/** The sides of a team night, from the cards of its series. */
function sidesOfNight(cards: readonly Card[], book: Book): Side[] {
  const games = grouped(cards, ({ gameId }) => gameId).flatMap((own) => {
    const { number, night } = own[0] as Card & { night: NightFacts };
    return night.teams.map((team) => {
      const slots = [
        ...own.filter(({ seat }) => team.seats.includes(seat)).map(slotOf),
        ...team.absent.map(({ player, average }) => blindSlot(seatKey(book.seatToday(player)), average)),
      ];
      return { team: teamToday(team.name, book), number, game: isTotalsOnly(team) ? night.opponents : slots };
    });
  });
  return [...groupsByKey(games, ({ team }) => team)].map(([team, own]) => ({
    team,
    games: new Map(own.flatMap(({ number, game }) => (game ? [[number, game] as const] : []))),
  }));
}

/** The sides whose scores were not bowled as a team night here. Whoever misses one of their team's games scores a blind. */
function typedSides(cards: readonly Card[], matchDay: MatchDay | undefined, book: Book): Side[] {
  const teams = grouped(
    cards.filter(({ team, night }) => team && !night),
    ({ team }) => team as string,
  );
  const byTeam = groupsByKey(teams, ([first]) => teamToday((first as Card).team as string, book));
  const absent = groupsByKey(matchDay?.absent ?? [], ({ team }) => teamToday(team, book));
  const numbersIn = (some: readonly Card[]) => [...new Set(some.map(({ number }) => number))];
  const sideOf = (team: string): Side => {
    const own = byTeam.get(team)?.flat() ?? [];
    const away = (absent.get(team) ?? []).map(({ player }) => seatKey(book.seatToday(player)));
    const lineUp = [...new Set([...own.map(({ who }) => who), ...away])];
    const slotsIn = (number: number) => {
      const bowled = own.filter((card) => card.number === number).map(slotOf);
      const missing = lineUp.filter((who) => bowled.every((slot) => slot.who !== who));
      return [...bowled, ...missing.map((who) => blindSlot(who, null))];
    };
    // A team that is wholly absent has a blind in each game that anyone bowled.
    const numbers = numbersIn(own.length > 0 ? own : cards);
    return { team, games: new Map(numbers.map((number) => [number, slotsIn(number)])) };
  };
  return [...new Set([...byTeam.keys(), ...absent.keys()])].map(sideOf);
}

const hasBowlers = ({ games }: Side) => [...games.values()].some(Array.isArray);

const withGamesOf = (side: Side, other?: Side): Side => ({
  team: side.team,
  games: new Map([...(other?.games ?? []), ...side.games]),
});

/**
 * A team's totals give way to its bowlers' own scores, game by game. Those are typed, or are the same match as that
 * team's phone scored it, which a restore has brought here.
 */
function withOwnScores(matches: readonly Match[]): readonly Match[] {
  let all = matches;
  for (const match of matches) {
    const [home, away] = match;
    if (!away || hasBowlers(away) || !all.includes(match)) continue;
    const ofAway = all.filter(([side]) => side.team === away.team);
    const theirs =
      ofAway.findLast(([, other]) => other?.team === home.team && !hasBowlers(other)) ??
      ofAway.findLast(([, other]) => !other);
    if (!theirs) continue;
    const joined: Match = [withGamesOf(home, theirs[1]), withGamesOf(theirs[0], away)];
    all = all.filter((each) => each !== theirs).map((each) => (each === match ? joined : each));
  }
  return all;
}

/** Makes a match of each pair whose teams have both bowled alone. */
function withPairs(matches: readonly Match[], pairs: MatchDay['pairs'], book: Book): readonly Match[] {
  let all = matches;
  for (const pair of pairs) {
    const [home, away] = pair.map((name) =>
      all.findLast(([side, other]) => !other && side.team === teamToday(name, book)),
    );
    if (home && away) all = [...all.filter((match) => match !== home && match !== away), [home[0], away[0]]];
  }
  return all;
}

/** The matches of one date, given its cards. */
function matchesOn(cards: readonly Card[], matchDay: MatchDay | undefined, book: Book): readonly Match[] {
  const nights = grouped(
    cards.filter(({ night }) => night),
    ({ series }) => series,
  ).map((series) => sidesOfNight(series, book) as [Side] | [Side, Side]);
  const typed = typedSides(cards, matchDay, book).map((side): Match => [side]);
  return withPairs(withOwnScores([...nights, ...typed]), matchDay?.pairs ?? [], book);
}

/** Whether several teams bowled on a date and met nobody; one alone has a bye. A spreadsheet may not name their teams. */
function hasUnpairedTeams(matches: readonly Match[], cards: readonly Card[], { teams }: Book): boolean {
  const withNoTeam = new Set(cards.filter(({ team }) => !team).map(({ who }) => who));
  const unnamed = teams.filter(({ members }) => members.some(({ player }) => withNoTeam.has(seatKey(player))));
  return matches.filter((match) => match.length === 1).length + unnamed.length > 1;
}

/** The matches in a week's cards, and the first date that has teams left to pair. Opponents may bowl on different days. */
export function matchesOfWeek(cards: readonly Card[], book: Book): { matches: readonly Match[]; unpairedDay?: string } {
  const days = [...groupsByKey(cards, ({ day }) => day)].map(([day, own]) => {
    const matchDay = book.matchDays.find((each) => each.day === day);
    return { day, cards: own, pairs: matchDay?.pairs ?? [], matches: matchesOn(own, matchDay, book) };
  });
  const pairs = days.flatMap((day) => day.pairs);
  const sameDay = days.flatMap((day) => day.matches);
  const matches = withOwnScores(withPairs(sameDay, pairs, book));
  const isUnchanged = (match: Match) => matches.includes(match);
  const unpaired = days.find((day) => hasUnpairedTeams(day.matches.filter(isUnchanged), day.cards, book));
  return { matches, unpairedDay: unpaired?.day };
}
