import type { JSX } from 'preact';
import * as v from 'valibot';
import type { DailyStanding } from '../../../../play/DailyWeek.tsx';
import { AgainstUsual, DailyWeek, nextDaily, streakLine, useDailyStanding } from '../../../../play/DailyWeek.tsx';
import { ChallengeEnding } from '../../../../play/links/ui/ChallengeEnding.tsx';
import { finishedGames } from '../../../../players/history.ts';
import { PEOPLE_KEYS } from '../../../../players/people.ts';
import { useSeats } from '../../../../players/ui/use-people.ts';
import { useStored } from '../../../../storage/use-stored.ts';
import { addressOf, shareText } from '../../../../ui/files.ts';
import { replace } from '../../../../ui/route.ts';
import { useToday } from '../../../../ui/today.ts';
import { t } from '../../../../words/message.ts';
import { boardChallenge, dailyPuzzleChallenge } from '../../challenge/ui/challenges.ts';
import { Board } from '../../ui/board/Board.tsx';
import { plainLooks } from '../../ui/board/looks.ts';
import { useFit } from '../../ui/board/zoom.tsx';
import { bestTime } from '../core/best-times.ts';
import { sizeOf } from '../core/puzzle.ts';
import type { SoloState } from '../core/rules.ts';
import { clockTime } from '../core/time.ts';
import { solo } from '../definition.ts';
import { GRADE_NAMES, SIZE_NAMES } from '../words/names.ts';
import { helpLine, textToShare } from '../words/report.ts';
import type { SoloSession } from './clock.tsx';
import { helpFor, parentPath, showCalendar, titleOf } from './navigation.ts';

const FLAG = { kind: 'flag' } as const;

/** The ending's buttons. */
function nextSteps(state: SoloState, today: string, standing: DailyStanding | undefined) {
  const { day } = state.setup;
  if (!day) return { next: { label: t('Another board'), onClick: () => replace('/mines/solo/new') } };
  const path = `/mines/daily/${day}`;
  const share = {
    label: t('Share'),
    onClick: () =>
      shareText(textToShare(state, day, [streakLine(standing), addressOf(path)].filter(Boolean).join('\n'))),
  };
  if (day === today && standing?.next) return { next: nextDaily(standing.next, state.players), others: [share] };
  if (day === today) return { next: share, others: [{ label: t('Past puzzles'), onClick: showCalendar }] };
  return { next: { label: t('Today’s puzzle'), onClick: () => replace('/mines/daily') }, others: [share] };
}

function againstUsual(seconds: number, usual: number): string {
  const by = Math.abs(seconds - usual);
  if (by === 0) return t('Just your usual time');
  return seconds < usual
    ? t('{by, plural, one {# second} other {# seconds}} faster than usual', { by })
    : t('{by, plural, one {# second} other {# seconds}} slower than usual', { by });
}

/** The end of a solo or daily game. */
export function Cleared({ session }: { session: SoloSession }): JSX.Element {
  const { state, saved, results } = session.match.value;
  const { setup, ms } = state;
  const { board, grade, day } = setup;
  const seats = useSeats(state.players);
  const today = useToday();
  const fit = useFit(board, 0);
  const size = sizeOf(board);
  const seconds = Math.floor(ms / 1000);
  const standing = useDailyStanding(saved, ({ outcome }) =>
    v.is(v.object({ grade: v.literal(grade) }), outcome?.facts),
  );
  const best = useStored(PEOPLE_KEYS, async () => {
    const games = day ? [] : await finishedGames(solo.id).catch(() => []);
    const seat = games.find(({ id }) => id === saved.id)?.players[0];
    const ranked = games.filter(({ outcome }) => outcome?.ranked);
    return seat && bestTime(ranked, seat, size);
  });

  const record =
    best !== undefined &&
    (best === ms
      ? t('Your best on {sizeName}!', { sizeName: SIZE_NAMES[size] })
      : t('Your best is {clockTime}', { clockTime: clockTime(best) }));

  return (
    <ChallengeEnding
      kind={day ? dailyPuzzleChallenge : boardChallenge}
      state={state}
      title={titleOf(setup, today)}
      parent={parentPath()}
      help={helpFor(state.setup)}
      class="mines-result"
      result={t('Cleared in {clockTime}!', { clockTime: clockTime(ms) })}
      detail={
        <>
          {t('{gradeName}, with {helpLine}', { gradeName: GRADE_NAMES[grade], helpLine: helpLine(state) })}
          {record && <span class={best === ms ? 'pill gold mines-best' : 'pill mines-best'}>{record}</span>}
        </>
      }
      finishers={seats.map((seat) => ({ seat, place: 1 }))}
      game={saved}
      endedAt={results[0]?.at}
      {...nextSteps(state, today, standing)}
    >
      {standing?.usual !== undefined && (
        <AgainstUsual
          headline={againstUsual(seconds, standing.usual)}
          score={seconds}
          usual={standing.usual}
          show={(time) => clockTime(1000 * time)}
        />
      )}
      {standing && <DailyWeek standing={standing} />}
      {!day && (
        <Board
          grid={board}
          looks={plainLooks(state.cells.map((cell) => (cell.kind === 'hidden' ? FLAG : cell)))}
          fit={fit}
        />
      )}
    </ChallengeEnding>
  );
}
