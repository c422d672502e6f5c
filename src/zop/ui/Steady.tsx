import { useLayoutEffect } from 'preact/hooks';

const DOUBLE_TAP_MS = 350;

/**
 * Makes the screen ignore taps for a moment whenever `step` changes, so that the second half of a double tap cannot
 * land on what has just appeared under the finger. Keys are not held up. Put it before anything that takes the
 * focus, so that the screen's styles are worked out once and not twice.
 */
export function Steady({ step }: { step: string }): null {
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
  return null;
}
