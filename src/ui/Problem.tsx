import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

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

/**
 * Why the last try failed, to be shown in a live region such as `Problem`. An empty reason clears it. Each refusal is a
 * new element, since a screen reader is silent if the same words stay in the same one.
 */
export function useProblem(): [problem: JSX.Element | undefined, setProblem: (reason: string) => void] {
  const [problem, show] = useState<JSX.Element>();
  const tries = useRef(0);
  const setProblem = (reason: string) => show(reason ? <span key={++tries.current}>{reason}</span> : undefined);
  return [problem, setProblem];
}
