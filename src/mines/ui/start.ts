import type { Seat } from '../../engine/seat.ts';
import { startGame } from '../../play/start.ts';
import { mines } from '../core/definition.ts';
import type { Setup } from '../core/setup.ts';

export const start = (players: readonly Seat[], setup: Setup): Promise<void> =>
  startGame(mines, players, setup, async ({ state }) => (await import('./requests.ts')).askToLeave(state));
