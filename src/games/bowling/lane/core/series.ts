import type { Match } from '../../../../engine/match.ts';
import { isSamePerson, type Seat } from '../../../../engine/seat.ts';
import { dayStamp, middayOf } from '../../../../engine/timestamps.ts';
import { dayOf, LONGEST_BREAK } from './days.ts';
import { lastingNotes } from './notebook.ts';
import type { Move } from './rules.ts';
import {
  type Bowler,
  gameNumber,
  type League,
  type OldGame,
  type SeriesPlace,
  type Setup,
  type State,
  sumTotals,
  type Totals,
} from './state.ts';
import { isAwaitingTotal, totalsAtSeat } from './teams.ts';

export type BowlingMatch = Match<Setup, Move, State>;

/** What one bowler has scored in these games together, with the blind for any frames that they missed by leaving. */
export function totalsOf({ player }: Pick<Bowler, 'player'>, games: readonly State[]): Totals {
  const own = games.flatMap(({ bowlers, setup }) => {
    const bowler = bowlers.find((other) => isSamePerson(other.player, player));
    return bowler ? totalsAtSeat(bowler, setup) : [];
  });
  return sumTotals(own);
}

export const dayOfMatch = ({ state, saved }: BowlingMatch): string => dayOf(state, saved.times[0] as number);

/** Whether the bowlers could still be at the lanes. */
function isSameVisit(match: BowlingMatch, now: number): boolean {
  const endedAt = match.state.movedTo ?? Math.min(now, ...match.results.map(({ at }) => at));
  return dayOfMatch(match) === dayStamp(now) || now - endedAt < LONGEST_BREAK;
}

/** Whether a game begun `now` would be the next of this game's series. */
const isSeriesOpen = (match: BowlingMatch, now: number): boolean =>
  gameNumber(match.state.setup) !== match.state.setup.league?.games && isSameVisit(match, now);

/** Whether a team night has a game still to bowl, or this game still awaits the other team's total. */
export function isNightOpen(match: BowlingMatch, now: number): boolean {
  if (!match.state.setup.league) return false;
  return isAwaitingTotal(match.state) ? isSameVisit(match, now) : isSeriesOpen(match, now);
}

/** Whoever dropped out is absent from the next game, and scores their blind if they have an average. */
function nextLeague(league: League, bowlers: readonly Bowler[], staying: readonly Bowler[]): League {
  const teams = league.teams.map(({ name, seats, absent }) => ({
    name,
    seats: staying.flatMap(({ seat }, place) => (seats.includes(seat) ? place : [])),
    absent: [
      ...absent,
      ...bowlers
        .filter((bowler) => seats.includes(bowler.seat) && !staying.includes(bowler))
        .flatMap(({ player, average }) => (average === null ? [] : { player, average })),
    ],
  }));
  return { ...league, teams };
}

/** The game to follow: those still there, in their present order, on the same terms. A series keeps its first date. */
export function nextGame(match: BowlingMatch, now: number): { players: Seat[]; setup: Setup } {
  const { state, saved } = match;
  const { bowlers } = state;
  // The first three fields belong to this game alone.
  const { old, number, bowlsFor, notes, handicap, league, earlier = [], ...kept } = state.setup;
  const staying = bowlers.every(({ isOut }) => isOut) ? bowlers : bowlers.filter(({ isOut }) => !isOut);
  const series = isSeriesOpen(match, now) && { day: dayOfMatch(match), earlier: [...earlier, saved.id] };
  return {
    players: staying.map(({ player }) => player),
    setup: {
      ...kept,
      day: dayStamp(now),
      ...series,
      ...(notes && isSameVisit(match, now) && { notes: staying.map(({ seat }) => lastingNotes(notes[seat])) }),
      ...(handicap && { handicap: { base: handicap.base, percent: handicap.percent } }),
      ...((handicap || league) && { averages: staying.map(({ average }) => average) }),
      ...(league && { league: nextLeague(league, bowlers, staying) }),
    },
  };
}

/** A game that is entered afterwards. One of today comes after those already bowled. */
export function oldSetup(
  card: OldGame['card'],
  day: string,
  label: string,
  { earlier, number }: SeriesPlace,
  now: number,
): Setup {
  const playedAt = (day === dayStamp(now) ? now : middayOf(day)) + number - 1;
  return { day, label, old: { playedAt, card, number }, ...(earlier.length > 0 && { earlier }) };
}
