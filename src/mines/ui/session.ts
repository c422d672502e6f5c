import type { Session } from '../../play/session.ts';
import type { Setup } from '../core/setup.ts';
import type { Move, State } from '../core/state.ts';

export type MinesSession = Session<Setup, Move, State>;
