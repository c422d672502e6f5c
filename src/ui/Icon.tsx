import type { JSX } from 'preact';

/** A decorative shape on a 24 by 24 grid, as large as the text around it and of its colour. */
export function Icon({ path }: { path: string }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
