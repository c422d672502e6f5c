import { useState } from 'preact/hooks';

let issued = 0;

/** An id that nothing else on the page has. Preact's `useId` counts afresh in each root, and a dialog is a root. */
export function useUniqueId(): string {
  return useState(() => `id-${++issued}`)[0];
}
