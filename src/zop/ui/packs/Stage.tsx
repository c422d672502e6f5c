import type { ComponentChildren, JSX } from 'preact';
import { useFocus } from '../use-focus.ts';

/** The heading of a step that has replaced another. It takes the focus, and so is read out. */
export function Stage({ children }: { children: ComponentChildren }): JSX.Element {
  const heading = useFocus<HTMLHeadingElement>();
  return (
    <h2 ref={heading} tabIndex={-1}>
      {children}
    </h2>
  );
}
