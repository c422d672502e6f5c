import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { anew } from './anew.tsx';

/** Why something was refused. It is on the page even while empty, or a screen reader would miss what comes into it. */
export function Problem({ children }: { children: ComponentChildren }): JSX.Element {
  const line = useRef<HTMLParagraphElement>(null);
  // Enter can send a form whose end is off the screen.
  useLayoutEffect(() => {
    if (children) line.current?.scrollIntoView({ block: 'nearest' });
  }, [children]);
  return (
    <p ref={line} class="problem" role="alert">
      {children}
    </p>
  );
}

/** Why the last try failed, to be shown in a live region such as `Problem`. An empty reason clears it. */
export function useProblem(): [problem: JSX.Element | undefined, setProblem: (reason: string) => void] {
  const [problem, show] = useState<JSX.Element>();
  return [problem, (reason) => show(anew(reason))];
}
