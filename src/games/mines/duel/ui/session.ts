import type { Seat } from '../../../../engine/seat.ts';
import type { Session } from '../../../../play/session.ts';
import { startGame } from '../../../../play/start.ts';
import { readmit, usualSeats } from '../../../../players/ui/admit.ts';
import { useSeats } from '../../../../players/ui/use-people.ts';
import { rematch } from '../core/outcome.ts';
import type { Setup } from '../core/setup.ts';
import type { Move, State } from '../core/state.ts';
import { mines } from '../definition.ts';
import { lineUpFor, type Opponent } from '../store/choices.ts';
import { computerSeat } from '../words/names.ts';

export type MinesSession = Session<Setup, Move, State>;

/** The game as it stands, with its seats as the people that they are today. */
export function useDuel(session: MinesSession): State {
  const { state } = session.match.value;
  return { ...state, players: useSeats(state.players) };
}

export const seated = (people: readonly Seat[], opponent: Opponent): readonly Seat[] =>
  opponent === 'person' ? people : [...people, computerSeat(opponent)];

/** Undefined if a player whose sign-in has lapsed does not give their PIN. */
export async function lastPlayers(opponent: Opponent): Promise<readonly Seat[] | undefined> {
  const seats = await usualSeats(lineUpFor(opponent));
  return seats && seated(seats, opponent);
}

export async function startRematch(session: MinesSession): Promise<void> {
  const { state } = session.match.peek();
  const players = await readmit(state.players);
  if (players) await startGame(mines, players, rematch(state, Math.random));
}
