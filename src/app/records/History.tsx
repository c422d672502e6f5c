import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Definition } from '../../engine/rules.ts';
import type { Summary } from '../../engine/summary.ts';
import { askToDelete } from '../../play/ask-to-delete.ts';
import { playPath } from '../../play/listing.ts';
import { Icon } from '../../ui/Icon.tsx';
import { whenPlayed } from '../../words/dates.ts';
import { t } from '../../words/message.ts';
import { resultLine } from '../../words/report.ts';
import { listingOf, nameOfKind } from '../games.ts';
import { GameArt } from './GameArt.tsx';

const PAGE = 50;
const BIN = 'M9 3h6l1 2h4v2H4V5h4zM6 9h12l-1 12H7z';

interface Props {
  games: readonly Summary[];
  definitions: readonly Definition[];
}

/** Finished games, latest first, a page at a time. Each opens as it was played. */
export function History({ games, definitions }: Props): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  const [wanted, setWanted] = useState(0);
  const pages = Math.ceil(games.length / PAGE);
  const page = Math.min(wanted, pages - 1);

  const turnTo = (next: number) => {
    if (next < 0 || next >= pages) return;
    setWanted(next);
    heading.current?.focus();
  };
  const remove = async ({ game, id }: Summary) => {
    if (await askToDelete(game, id)) heading.current?.focus({ preventScroll: true });
  };

  return (
    <section class="card stack">
      <div class="row records-history-head">
        <h2 ref={heading} class="grow" tabIndex={-1}>
          {t('History')}
        </h2>
        {pages > 1 && (
          <select
            class="input"
            aria-label={t('Games shown')}
            value={page}
            onChange={({ currentTarget }) => setWanted(Number(currentTarget.value))}
          >
            {Array.from({ length: pages }, (_, index) => index * PAGE).map((from) => (
              <option key={from} value={from / PAGE}>
                {t('{first}–{last} of {count}', {
                  first: from + 1,
                  last: Math.min(from + PAGE, games.length),
                  count: games.length,
                })}
              </option>
            ))}
          </select>
        )}
      </div>
      <ul class="records-history" aria-label={t('History')}>
        {games.slice(page * PAGE, (page + 1) * PAGE).map((summary) => {
          const { id, game } = summary;
          const listing = listingOf(game);
          const result = resultLine(summary, definitions);
          return (
            <li key={id} class="row">
              <a class="row grow" href={`#${playPath(game, id)}`}>
                {listing && <GameArt game={listing} />}
                <span>
                  <b>{result}</b>{' '}
                  <small>
                    {nameOfKind(game)} · {whenPlayed(summary)}
                  </small>
                </span>
              </a>
              <button
                type="button"
                class="icon-button"
                aria-label={t('Delete: {result}', { result })}
                onClick={() => remove(summary)}
              >
                <Icon path={BIN} />
              </button>
            </li>
          );
        })}
      </ul>
      {pages > 1 && (
        <div class="records-pair">
          <button type="button" class="button" aria-disabled={page === 0} onClick={() => turnTo(page - 1)}>
            {t('Newer')}
          </button>
          <button type="button" class="button" aria-disabled={page === pages - 1} onClick={() => turnTo(page + 1)}>
            {t('Older')}
          </button>
        </div>
      )}
    </section>
  );
}
