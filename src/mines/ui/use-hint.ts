import { useEffect, useState } from 'preact/hooks';
import type { Hint } from '../ai/hint.ts';
import { isOver, type State } from '../core/state.ts';

/** The hint, once it has been granted and worked out, and the words to show meanwhile. */
export function useHint(state: State): { hint?: Hint; line?: string } {
  const [answer, setAnswer] = useState<{ to: State; hint?: Hint; line: string }>();
  const isGranted = state.hint === 'showing' && !isOver(state);

  useEffect(() => {
    if (!isGranted) return;
    Promise.all([import('./think.ts'), import('../core/turn.ts')])
      .then(([{ think }, { turnOf }]) => think('hint', turnOf(state)))
      .then(
        (hint) => setAnswer({ to: state, hint, line: hint.reason }),
        () => setAnswer({ to: state, line: 'The hint could not be worked out. Press Hint to try again.' }),
      );
  }, [state, isGranted]);

  if (!isGranted) return {};
  return answer?.to.cells === state.cells ? answer : { line: 'Working out the odds…' };
}
