import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isUnnamed, type Seat } from '../../engine/seat.ts';
import { personPath } from '../../players/person-path.ts';
import { Face } from '../../players/ui/Face.tsx';
import { t } from '../../words/message.ts';
import { isHere, type SeatTally } from './tally.ts';

const pageOf = (seat: Seat) => `#${personPath(seat)}`;

/** A face and a name that lead to that person's records. The computer and friends elsewhere have none. */
export function PersonLink({ seat }: { seat: Seat }): JSX.Element {
  const who = (
    <>
      <Face seat={seat} />
      <bdi>{seat.name}</bdi>
    </>
  );
  if (!isHere(seat)) return <span class="records-who">{who}</span>;
  return (
    <a class="records-who" href={pageOf(seat)}>
      {who}
    </a>
  );
}

const FEW = 6;

/** A card for each person who has played, leading to their page. Seats that nobody named come last. */
export function People({ tallies }: { tallies: readonly SeatTally[] }): JSX.Element {
  const [isExpanded, setExpanded] = useState(false);
  const all = tallies.toSorted((a, b) => Number(isUnnamed(a.seat)) - Number(isUnnamed(b.seat)));
  return (
    <>
      <ul class="records-people" aria-label={t('People')}>
        {(isExpanded ? all : all.slice(0, FEW)).map(({ key, seat, played, won }, index) => (
          <li key={key}>
            <a class="card key" href={pageOf(seat)} aria-label={seat.name} aria-describedby={`records-tally-${index}`}>
              <Face seat={seat} />
              <b>
                <bdi>{seat.name}</bdi>
              </b>{' '}
              <small id={`records-tally-${index}`}>
                <span>{t('{played, plural, one {# game} other {# games}}', { played })}</span>{' '}
                {won > 0 && <span>{t('{won, plural, one {# win} other {# wins}}', { won })}</span>}
              </small>
            </a>
          </li>
        ))}
      </ul>
      {all.length > FEW && (
        <button type="button" class="button quiet small" onClick={() => setExpanded(!isExpanded)}>
          {isExpanded ? t('Show fewer people') : t('Show all {count} people', { count: all.length })}
        </button>
      )}
    </>
  );
}
