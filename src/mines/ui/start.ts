import type { Seat } from '../../engine/seat.ts';
import { startGame } from '../../play/start.ts';
import { mines } from '../core/definition.ts';
import { rematch } from '../core/series.ts';
import type { Setup } from '../core/setup.ts';
import type { State } from '../core/state.ts';

export const start = (players: readonly Seat[], setup: Setup): Promise<void> =>
  startGame(mines, players, setup, async ({ state }) => (await import('./requests.ts')).askToLeave(state));

export async function startRematch(state: State): Promise<void> {
  const { readmit } = await import('../../players/ui/readmit.ts');
  const players = await readmit(state.players);
  if (players) await start(players, rematch(state, Math.random));
}
