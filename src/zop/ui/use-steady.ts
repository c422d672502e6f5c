import { useLayoutEffect } from 'preact/hooks';

const DOUBLE_TAP_MS = 350;

/**
 * Makes the screen ignore taps for a moment whenever `step` changes, so that the second half of a double tap cannot
 * land on what has just appeared under the finger. Keys are not held up.
 */
export function useSteady(step: string): void {
  useLayoutEffect(() => {
    const { classList } = document.body;
    const release = () => classList.remove('zop-steady');
    classList.add('zop-steady');
    const timer = setTimeout(release, DOUBLE_TAP_MS);
    return () => {
      clearTimeout(timer);
      release();
    };
  }, [step]);
}
