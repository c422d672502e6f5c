import { firstOfEach } from '../../../../engine/lists.ts';
import { type Seat, seatKey } from '../../../../engine/seat.ts';
import type { Card } from '../../statistics/history.ts';
import { playersOf } from './leagues.ts';
import { type Book, teamToday } from './matches.ts';

// One date's results as a form holds them.

export interface Row {
  readonly player: Seat;
  /** One for each game, as typed. */
  readonly scores: readonly string[];
  readonly isAbsent: boolean;
  /** Their games are known ball by ball, so they are corrected on their cards. */
  readonly isFixed: boolean;
}

export interface TeamGrid {
  /** Empty for the bowlers who have no team. */
  readonly team: string;
  /** Empty for nobody. */
  readonly opponent: string;
  readonly rows: readonly Row[];
  /** A team night that was scored here has settled who they played. */
  readonly isOpponentFixed: boolean;
  /** The games of that night, which are corrected on their own cards. */
  readonly nightGames: readonly Pick<Card, 'gameId' | 'number'>[];
}

export type Grid = readonly TeamGrid[];

/** The cards of a date that its grid shows. */
export const cardsInGrid = (book: Book, day: string): Card[] =>
  book.cards.filter((card) => card.day === day && !card.night && card.isWhole);

export const emptyRow = (player: Seat, { terms }: Book): Row => ({
  player,
  scores: Array(terms.games).fill(''),
  isAbsent: false,
  isFixed: false,
});

export function gridOf(book: Book, day: string): Grid {
  const cards = cardsInGrid(book, day);
  const nights = book.cards.filter((card) => card.day === day && card.night);
  const matchDay = book.matchDays.find((each) => each.day === day);
  const today = (team: string) => teamToday(team, book);
  const rosterOf = (who: string) =>
    book.teams.find(({ members }) => members.some(({ player }) => seatKey(player) === who));
  const teamOf = ({ team, who }: Card) => (team ? today(team) : (rosterOf(who)?.name ?? ''));
  const nightPairs = nights.flatMap(({ night }) =>
    night?.teams.length === 2 ? [night.teams.map(({ name }) => today(name))] : [],
  );
  const pairs = [...nightPairs, ...(matchDay?.pairs ?? []).map((pair) => pair.map(today))];

  const teamGrid = (team: string, regulars: readonly Seat[]): TeamGrid => {
    const own = cards.filter((card) => teamOf(card) === team);
    const absent = (matchDay?.absent ?? [])
      .filter((each) => today(each.team) === team)
      .map(({ player }) => book.seatToday(player));
    const rowOf = (player: Seat): Row => {
      const bowled = own.filter(({ who }) => who === seatKey(player));
      return {
        player,
        scores: emptyRow(player, book).scores.map((_, game) =>
          String(bowled.find(({ number }) => number === game + 1)?.score ?? ''),
        ),
        isAbsent: bowled.length === 0 && absent.some((other) => seatKey(other) === seatKey(player)),
        isFixed: bowled.some(({ balls }) => balls),
      };
    };
    const nightGames = firstOfEach(
      nights.filter((card) => teamOf(card) === team),
      ({ gameId }) => gameId,
    );
    const players = firstOfEach([...regulars, ...own.map(({ player }) => player), ...absent], seatKey);
    return {
      team,
      opponent: pairs.find((pair) => pair.includes(team))?.find((other) => other !== team) ?? '',
      rows: nightGames.length > 0 ? [] : players.map(rowOf),
      isOpponentFixed: nightPairs.some((pair) => pair.includes(team)),
      nightGames,
    };
  };

  const teams = book.teams.map((team) => teamGrid(team.name, playersOf(team)));
  const others = teamGrid('', teams.length > 0 ? [] : book.cards.map(({ player }) => player));
  return teams.length > 0 && others.rows.length === 0 ? teams : [...teams, others];
}

/** Pairs two teams, and frees whoever either was down to play. With no `opponent`, the team meets nobody. */
export const withOpponent = (grid: Grid, team: string, opponent: string): Grid =>
  grid.map((each) => {
    if (each.team === team) return { ...each, opponent };
    if (opponent && each.team === opponent) return { ...each, opponent: team };
    return [team, opponent].includes(each.opponent) ? { ...each, opponent: '' } : each;
  });

export const hasScores = ({ scores }: Row): boolean => scores.some((score) => score.trim());

/** Those who count for their team: whoever has a score, or is marked absent. */
export const lineUpOf = ({ rows }: TeamGrid): Row[] => rows.filter((row) => row.isAbsent || hasScores(row));

/** A grid with what was typed into an earlier copy of it. Teams and bowlers may have joined the league in between. */
export const withTyping = (grid: Grid, typed: Grid): Grid =>
  grid.map((fresh) => {
    const own = typed.find(({ team }) => team === fresh.team) ?? fresh;
    const rows = firstOfEach([...own.rows, ...fresh.rows], ({ player }) => seatKey(player));
    return {
      ...fresh,
      opponent: fresh.isOpponentFixed ? fresh.opponent : own.opponent,
      rows: fresh.nightGames.length > 0 ? [] : rows,
    };
  });
