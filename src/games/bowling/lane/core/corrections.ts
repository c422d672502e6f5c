import { ok, type Result, refuse } from '../../../../engine/result.ts';
import type { Seat } from '../../../../engine/seat.ts';
import { middayOf } from '../../../../engine/timestamps.ts';
import type { Notes } from './notebook.ts';
import type { Why } from './refusals.ts';
import { type Average, bySeat, type SeriesPlace, type State, seatedTwice, teamsOf } from './state.ts';
import { withAbsentees } from './teams.ts';

/** Puts right what was said about a game, as against what was bowled in it. Whatever is left out stays as it is. */
export interface Amendment {
  readonly type: 'amend';
  readonly day?: string;
  readonly label?: string;
  /** One a seat. */
  readonly players?: readonly Seat[];
  /** One for each absentee, team by team. */
  readonly absent?: readonly Seat[];
  /** Moves the game to another series. */
  readonly place?: SeriesPlace;
  /** One a seat, and then one for each absentee, team by team. */
  readonly averages?: readonly Average[];
  /** These two have one a seat. */
  readonly bowlsFor?: readonly string[];
  readonly notes?: readonly Notes[];
}

/** Everyone whose average the game holds, in the order of an amendment's `averages`. */
export function averagesOf(state: State): { player: Seat; average: Average }[] {
  const absent = teamsOf(state.setup).flatMap((team) => team.absent);
  return [...bySeat(state), ...absent];
}

export function amend(state: State, amendment: Amendment): Result<State, Why> {
  const { day, label, players = state.players, absent = [], averages, place, bowlsFor, notes } = amendment;
  const { setup, bowlers } = state;
  const isOneEach = players.length === bowlers.length && (!averages || averages.length === averagesOf(state).length);
  if (!isOneEach) return refuse({ type: 'bowlers-changed' });
  const twice = seatedTwice(players);
  if (twice && players !== state.players) return refuse({ type: 'seated-twice', player: twice });
  return ok({
    ...state,
    players,
    bowlers: bowlers.map((bowler) => ({
      ...bowler,
      player: players[bowler.seat] as Seat,
      average: averages ? (averages[bowler.seat] ?? null) : bowler.average,
    })),
    setup: {
      ...setup,
      ...(day && { day }),
      ...(label && { label }),
      ...place,
      ...(bowlsFor && { bowlsFor }),
      ...(notes && { notes }),
      ...(setup.league && { league: withAbsentees(setup.league, absent, averages?.slice(players.length) ?? []) }),
    },
    ...(day && { movedTo: middayOf(day) }),
  });
}
