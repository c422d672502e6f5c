import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Button } from '../../../../ui/Button.tsx';
import { t } from '../../../../words/message.ts';

const PAGE_SIZE = 20;

interface Props<T> {
  items: readonly T[];
  /** Gives the list item for one of them. */
  children: (item: T) => ComponentChildren;
}

/** A list of questions that may be thousands long, a page at a time. */
export function Paged<T>({ items, children }: Props<T>): JSX.Element {
  const list = useRef<HTMLUListElement>(null);
  const [wanted, setWanted] = useState(0);
  const last = Math.max(0, Math.ceil(items.length / PAGE_SIZE) - 1);
  const page = Math.min(wanted, last);
  const turnTo = (to: number) => {
    setWanted(to);
    list.current?.focus({ preventScroll: true });
    list.current?.scrollIntoView();
  };
  return (
    <>
      <ul ref={list} class="pack-list stack" aria-label={t('Questions')} tabIndex={-1}>
        {items.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE).map(children)}
      </ul>
      {last > 0 && (
        <nav class="pack-pager" aria-label={t('Pages of questions')}>
          <Button label={t('Previous')} disabled={page === 0} onClick={() => turnTo(page - 1)} />
          <small role="status">
            {t('Page {page, number} of {pages, number}', { page: page + 1, pages: last + 1 })}
          </small>
          <Button label={t('Next')} disabled={page === last} onClick={() => turnTo(page + 1)} />
        </nav>
      )}
    </>
  );
}
