import { useEffect, useState } from 'preact/hooks';
import { isComputer, isOver, type State } from '../core/state.ts';
import type { MinesSession } from './session.ts';

/** Plays the computer's turns for as long as the game is on screen. If one fails, returns the way to try again. */
export function useComputer(session: MinesSession): (() => void) | undefined {
  const { state } = session.match.value;
  const [stuckAt, setStuckAt] = useState<State>();
  const isStuck = stuckAt === state;

  useEffect(() => {
    if (isStuck || isOver(state) || !isComputer(state, state.turn)) return;
    let isWanted = true;
    import('./computer-turn.ts')
      .then(({ playComputerTurn }) => playComputerTurn(session, () => isWanted))
      .catch(() => isWanted && setStuckAt(state));
    return () => {
      isWanted = false;
    };
  }, [session, state, isStuck]);

  return isStuck ? () => setStuckAt(undefined) : undefined;
}
