import fire from 'picture:fire';
import trophy from 'picture:trophy';
import type { JSX } from 'preact';
import { type Seat, seatKey } from '../../engine/seat.ts';
import type { Listing } from '../../play/listing.ts';
import { personPath } from '../../players/person-path.ts';
import { Face } from '../../players/ui/Face.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Picture } from '../../ui/Picture.tsx';
import { replace } from '../../ui/route.ts';
import { alphabetically } from '../../words/lists.ts';
import { t } from '../../words/message.ts';
import type { SeatTally, Streaks } from './tally.ts';

interface Props {
  seat: Seat;
  streaks: Streaks;
  /** Everyone who has played what the page is showing. */
  others: readonly SeatTally[];
  only: Listing | undefined;
}

function currentStreak({ verdict, length }: NonNullable<Streaks['current']>): string {
  if (verdict === 'won') return t('Current streak: {length, plural, one {# win} other {# wins}}', { length });
  return verdict === 'lost'
    ? t('Current streak: {length, plural, one {# loss} other {# losses}}', { length })
    : t('Current streak: {length, plural, one {# draw} other {# draws}}', { length });
}

const SWAP = 'M15 3l6 5-6 5V9.5H5v-3h10zM9 11v3.5h10v3H9V21l-6-5z';

/** Their face, which turns the page to someone else. A league's bowlers are many, so the list is the browser's own. */
function FacePicker({ seat, others, only }: Omit<Props, 'streaks'>): JSX.Element {
  const rest = others.filter(({ key }) => key !== seatKey(seat)).map((other) => other.seat);
  if (rest.length === 0) return <Face seat={seat} />;
  const seats = [seat, ...rest].sort((a, b) => alphabetically(a.name, b.name));
  return (
    <label class="button quiet">
      <Face seat={seat} />
      <Icon path={SWAP} />
      <select
        aria-label={t('Whose records')}
        value={personPath(seat, only?.id)}
        onChange={({ currentTarget }) => replace(currentTarget.value)}
      >
        {seats.map((each) => (
          <option key={seatKey(each)} value={personPath(each, only?.id)}>
            {each.name}
          </option>
        ))}
      </select>
    </label>
  );
}

/** The top of a person's page: their face and their streaks. */
export function Portrait({ streaks: { current, mostWins }, ...props }: Props): JSX.Element {
  // One loss is no streak, and is no way to be greeted.
  const isRun = current !== undefined && (current.verdict === 'won' || current.length > 1);
  return (
    <div class="records-portrait">
      <FacePicker {...props} />
      <p>
        {isRun && (
          <span class={current.verdict === 'won' ? 'pill gold' : 'pill'}>
            {current.verdict === 'won' && <Picture of={fire} />} {currentStreak(current)}
          </span>
        )}
        {mostWins > 0 && (
          <span class="pill">
            <Picture of={trophy} /> {t('Best streak: {mostWins, plural, one {# win} other {# wins}}', { mostWins })}
          </span>
        )}
      </p>
    </div>
  );
}
