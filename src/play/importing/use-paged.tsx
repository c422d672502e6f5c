import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/Button.tsx';

/** The start of a long list, and a button that shows five times as much of it. */
export function usePaged<T>(items: readonly T[], moreLabel: string, page = 8): [readonly T[], JSX.Element | false] {
  const [shown, setShown] = useState(page);
  const more = items.length > shown && <Button class="small" label={moreLabel} onClick={() => setShown(shown * 5)} />;
  return [items.slice(0, shown), more];
}
