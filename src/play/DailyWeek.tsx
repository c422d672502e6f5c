import fire from 'picture:fire';
import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Day } from '../engine/calendar.ts';
import type { SavedGame } from '../engine/saved-game.ts';
import type { Seat } from '../engine/seat.ts';
import { seatKey } from '../engine/seat.ts';
import type { Summary } from '../engine/summary.ts';
import { rememberLineUp } from '../players/last-line-up.ts';
import { PEOPLE_KEYS } from '../players/people.ts';
import { useSeats } from '../players/ui/use-people.ts';
import { summaryKey } from '../storage/keys.ts';
import { useStored } from '../storage/use-stored.ts';
import { Icon, TICK } from '../ui/Icon.tsx';
import { Picture } from '../ui/Picture.tsx';
import { replace } from '../ui/route.ts';
import { useToday } from '../ui/today.ts';
import { dayInWords } from '../words/dates.ts';
import { t } from '../words/message.ts';
import { DAILY_PLAYER, dailyGames, progressOn } from './daily.ts';
import { bestStreak, usualScore, weekOf } from './daily-standing.ts';
import type { NextAction } from './Ending.tsx';
import type { Kind } from './listing.ts';
import { DailyKinds, pathOf } from './listing.ts';
import './daily-week.css';

/** How a finished daily stands among its player's others. */
export interface DailyStanding {
  readonly day: Day;
  readonly kept: readonly Day[];
  readonly streak: number;
  /** Their score in the earlier games that are like this one. */
  readonly usual: number | undefined;
  /** Another of today's dailies, which they have not finished. */
  readonly next: Kind | undefined;
}

/** Undefined until it has been read, and for a game that is no daily. */
export function useDailyStanding(
  { id, game, daily, players }: SavedGame,
  isAlike: (other: Summary) => boolean = () => true,
): DailyStanding | undefined {
  const kinds = useContext(DailyKinds);
  const today = useToday();
  const [seat] = useSeats(players);
  return useStored([today, summaryKey('finished'), seat ? seatKey(seat) : '', ...PEOPLE_KEYS], async () => {
    if (!daily || !seat) return undefined;
    const [{ kept, streak, finished }, games] = await Promise.all([
      progressOn(
        today,
        kinds.map((kind) => kind.id),
        seat,
      ),
      dailyGames(game, seat),
    ]);
    const earlier = games.slice(games.findIndex((other) => other.id === id) + 1).filter(isAlike);
    const next = kinds.find((kind, index) => kind.id !== game && !finished[index]);
    return { day: daily.day, kept, streak, usual: usualScore(earlier), next };
  });
}

/** The key that leads on to the other daily, for the same person. */
export const nextDaily = ({ id, name }: Kind, players: readonly Seat[]): NextAction => ({
  label: t('Next: {name}', { name }),
  onClick: () => rememberLineUp(DAILY_PLAYER.id, players).then(() => replace(pathOf(id))),
});

/** A line for the text that is shared. Empty for a streak too short to tell of. */
export const streakLine = (standing: DailyStanding | undefined): string =>
  standing && standing.streak > 1
    ? `🔥 ${t('{streak, plural, one {# day} other {# days}} in a row', { streak: standing.streak })}`
    : '';

interface ComparisonProps {
  headline: string;
  score: number;
  usual: number;
  show: (score: number) => string;
}

/** This game's score beside the usual one. */
export function AgainstUsual({ headline, score, usual, show }: ComparisonProps): JSX.Element {
  const bars = [
    { label: t('This time'), value: score },
    { label: t('Your usual'), value: usual },
  ];
  return (
    <section class="card daily-usual">
      <h3>{headline}</h3>
      {bars.map(({ label, value }) => (
        <p key={label}>
          <span>{label}</span> <i style={{ width: `${(100 * value) / Math.max(score, usual, 1)}%` }} />{' '}
          <b>{show(value)}</b>
        </p>
      ))}
    </section>
  );
}

/** The game's week, with a tick on each day that kept the streak. */
export function DailyWeek({ standing: { day, kept, streak } }: { standing: DailyStanding }): JSX.Element {
  const best = bestStreak(kept);
  return (
    <section class="card daily-week">
      <h3>
        <Picture of={fire} />{' '}
        {streak > 0
          ? t('{streak, plural, one {# day} other {# days}} in a row', { streak })
          : t('Play today’s to start a streak')}
      </h3>
      {best > streak && <small>{t('Your best is {best}', { best })}</small>}
      <ol>
        {weekOf(day).map((one) => (
          <li
            key={one}
            class={kept.includes(one) ? 'is-kept' : undefined}
            aria-current={one === day ? 'date' : undefined}
          >
            {dayInWords(one, { weekday: 'short' })}
            <span role="img" aria-label={t('done')} aria-hidden={!kept.includes(one)}>
              {kept.includes(one) && <Icon path={TICK} />}
            </span>
          </li>
        ))}
      </ol>
    </section>
  );
}
