import { useLayoutEffect } from 'preact/hooks';

/** Hears the keys pressed anywhere on the screen, except shortcuts and those meant for a field or a dialog. */
export function useKeys(onKey: (event: KeyboardEvent) => void): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => {
      const isTaken = event.target instanceof Element && event.target.closest('input, textarea, select, dialog');
      if (!(isTaken || event.ctrlKey || event.metaKey || event.altKey || event.repeat)) onKey(event);
    };
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, [onKey]);
}
