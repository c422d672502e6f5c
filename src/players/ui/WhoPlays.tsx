import type { JSX } from 'preact';
import type { Seat } from '../../engine/seat.ts';
import { useStored } from '../../storage/use-stored.ts';
import { Icon } from '../../ui/Icon.tsx';
import { listed } from '../../words/lists.ts';
import { t } from '../../words/message.ts';
import { nameAt, namesOf } from '../../words/seats.ts';
import { LINE_UP_KEYS, type LineUp, shownSeats } from '../last-line-up.ts';
import { Face } from './Face.tsx';
import './who-plays.css';

const DOWN = 'M4.6 8.4 6.4 6.6 12 12.2l5.6-5.6 1.8 1.8-7.4 7.4z';

/** With more people than this, the rest are counted. */
const MOST_NAMED = 3;

function namesIn(seats: readonly Seat[]): string {
  if (seats.length <= MOST_NAMED) return namesOf(seats);
  return listed([nameAt(seats, 0), nameAt(seats, 1), t('{count} more', { count: seats.length - 2 })]);
}

/** Shows who is playing, and is the way to change that. */
export function WhoButton({ seats, onClick }: { seats: readonly Seat[]; onClick: () => void }): JSX.Element {
  return (
    <button
      type="button"
      class="who-plays"
      aria-haspopup="dialog"
      aria-description={t('Change who is playing')}
      onClick={onClick}
    >
      {seats.slice(0, MOST_NAMED).map((seat, index) => (
        <Face key={index} seat={seat} />
      ))}
      <span>{namesIn(seats)}</span>
      <Icon path={DOWN} />
    </button>
  );
}

/** Asks who is playing, and remembers the answer. Undefined if it is not given. */
export const askWhoPlays = async (lineUp: LineUp): Promise<Seat[] | undefined> =>
  (await import('./ask-who-plays.tsx')).showPicker(lineUp);

/** A `WhoButton` for the people whom Start would seat. */
export function WhoPlays({ lineUp }: { lineUp: LineUp }): JSX.Element | null {
  const seats = useStored([...LINE_UP_KEYS, lineUp.id], () => shownSeats(lineUp));
  return seats ? <WhoButton seats={seats} onClick={() => askWhoPlays(lineUp)} /> : null;
}
