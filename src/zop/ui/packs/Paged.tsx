import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';

const PAGE_SIZE = 20;

interface Props<T> {
  label: string;
  items: readonly T[];
  /** Gives the list item for one of them. */
  children: (item: T) => ComponentChildren;
}

/** A list that may be thousands long, a page at a time. */
export function Paged<T>({ label, items, children }: Props<T>): JSX.Element {
  const [wanted, setWanted] = useState(0);
  const last = Math.max(0, Math.ceil(items.length / PAGE_SIZE) - 1);
  const page = Math.min(wanted, last);
  const turn = (words: string, to: number) => (
    <button
      type="button"
      class="button"
      aria-disabled={to < 0 || to > last}
      onClick={() => setWanted(Math.max(0, Math.min(to, last)))}
    >
      {words}
    </button>
  );
  return (
    <>
      {last > 0 && (
        <nav class="pack-pager" aria-label={`Pages of ${label.toLowerCase()}`}>
          {turn('Previous', page - 1)}
          <small role="status">
            Page {page + 1} of {(last + 1).toLocaleString('en-GB')}
          </small>
          {turn('Next', page + 1)}
        </nav>
      )}
      <ul class="pack-list stack" aria-label={label}>
        {items.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE).map(children)}
      </ul>
    </>
  );
}
