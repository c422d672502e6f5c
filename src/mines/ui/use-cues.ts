import { useEffect, useRef } from 'preact/hooks';
import { cue } from '../../ui/feedback.ts';
import { isComputer, isOver, type State, winnerOf } from '../core/state.ts';

/** Sounds each move as it is shown, whoever made it. Opening a game is silent. */
export function useCues(state: State): void {
  const shown = useRef(state);
  useEffect(() => {
    const before = shown.current;
    shown.current = state;
    const shot = state.shots[before.shots.length];
    const winner = winnerOf(state);
    if (isOver(state) && !isOver(before)) cue(winner !== undefined && isComputer(state, winner) ? 'lose' : 'win');
    else if (shot?.type === 'bomb') cue('great');
    else if (shot) cue(shot.found > 0 && !isComputer(state, shot.seat) ? 'good' : 'tap');
  }, [state]);
}
