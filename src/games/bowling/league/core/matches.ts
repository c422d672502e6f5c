import { grouped, groupsByKey } from '../../../../engine/lists.ts';
import { type Seat, seatKey } from '../../../../engine/seat.ts';
import type { NightFacts } from '../../lane/core/facts.ts';
import type { Average, Totals } from '../../lane/core/state.ts';
import { isTotalsOnly } from '../../lane/core/teams.ts';
import { FRAMES } from '../../scoring/frames.ts';
import type { Card } from '../../statistics/history.ts';
import { type LeagueSeason, teamCalled } from './leagues.ts';

// Who played whom on one date, from the team nights that were scored here and the results that were typed or imported.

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
  /** By their numbers in the series: the team's bowlers, or for one that was entered as totals alone, those. */
  readonly games: ReadonlyMap<number, readonly Slot[] | Totals>;
}

/** A team that met nobody has a match to itself, for its pins. */
export type Match = readonly [Side] | readonly [Side, Side];

/** A league, with all that its table is worked out from. */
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
  const games = grouped(cards, ({ gameId }) => gameId).map((own) => {
    const { number, night } = own[0] as Card;
    return { number, night: night as NightFacts, own };
  });
  const nights = games.flatMap(({ number, night, own }) =>
    night.teams.map((team) => {
      const slots = [
        ...own.filter(({ seat }) => team.seats.includes(seat)).map(slotOf),
        ...team.absent.map(({ player, average }) => blindSlot(seatKey(book.seatToday(player)), average)),
      ];
      return { team: teamToday(team.name, book), number, game: isTotalsOnly(team) ? night.opponents : slots };
    }),
  );
  return [...groupsByKey(nights, ({ team }) => team)].map(([team, own]) => ({
    team,
    games: new Map(own.flatMap(({ number, game }) => (game ? [[number, game] as const] : []))),
  }));
}

/** The sides whose scores were not bowled as a team night here. Whoever misses one of their team's games scores a blind. */
function typedSides(cards: readonly Card[], matchDay: MatchDay | undefined, book: Book): Map<string, Side> {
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
  return new Map([...byTeam.keys(), ...absent.keys()].map((team) => [team, sideOf(team)]));
}

const hasBowlers = ({ games }: Side) => [...games.values()].some(Array.isArray);

/** Whether a match is this one as the other team's phone scored it, which a restore has brought here. */
const isMirrorOf = ([home, away]: Match, own: Side, other: Side) =>
  home.team === other.team && away?.team === own.team && !hasBowlers(away) && !hasBowlers(other);

/** The matches of one date, given its cards. */
export function matchesOn(cards: readonly Card[], matchDay: MatchDay | undefined, book: Book): Match[] {
  const unmatched = typedSides(cards, matchDay, book);
  const take = (team: string) => {
    const side = unmatched.get(team);
    unmatched.delete(team);
    return side;
  };
  const matches: Match[] = [];
  for (const series of grouped(
    cards.filter(({ night }) => night),
    (card) => card.series,
  )) {
    // A team's totals give way to its bowlers' own scores, once those are typed.
    const [home, away] = sidesOfNight(series, book).map((side) => (!hasBowlers(side) && take(side.team)) || side) as [
      Side,
      Side?,
    ];
    const mirror = away && matches.find((match) => isMirrorOf(match, home, away));
    if (mirror) matches[matches.indexOf(mirror)] = [mirror[0], home];
    else if (away) matches.push([home, away]);
    else if (unmatched.has(home.team)) matches.push([home]);
    else unmatched.set(home.team, home);
  }
  for (const pair of matchDay?.pairs ?? []) {
    const teams = pair.map((name) => teamToday(name, book));
    if (teams.every((team) => unmatched.has(team))) matches.push(teams.map(take) as [Side, Side]);
  }
  return [...matches, ...[...unmatched.values()].map((side): Match => [side])];
}

/** Whether several teams bowled on a date and met nobody; one alone has a bye. A spreadsheet may not name their teams. */
export function hasUnpairedTeams(matches: readonly Match[], cards: readonly Card[], { teams }: Book): boolean {
  const withNoTeam = new Set(cards.filter(({ team }) => !team).map(({ who }) => who));
  const unnamed = teams.filter(({ members }) => members.some(({ player }) => withNoTeam.has(seatKey(player))));
  return matches.filter((match) => match.length === 1).length + unnamed.length > 1;
}
