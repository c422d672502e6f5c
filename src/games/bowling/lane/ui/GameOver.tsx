import trophy from 'picture:trophy';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Outcome } from '../../../../engine/outcome.ts';
import { Ending } from '../../../../play/Ending.tsx';
import { playPath } from '../../../../play/listing.ts';
import type { Finisher } from '../../../../play/Podium.tsx';
import { startGame } from '../../../../play/start.ts';
import { readmit } from '../../../../players/ui/admit.ts';
import { useOneAtATime } from '../../../../ui/double-tap.ts';
import { openedFrom, replace } from '../../../../ui/route.ts';
import { dateInWords } from '../../../../words/dates.ts';
import { t } from '../../../../words/message.ts';
import { personalBests } from '../../statistics/history.ts';
import { withFreshAverages } from '../../statistics/seasons.ts';
import { findLater, loadPast, usePast } from '../../store/past.ts';
import { FigureTable } from '../../ui/FigureTable.tsx';
import { notesInWords } from '../../words/notes.ts';
import { awards } from '../core/awards.ts';
import { modeOf } from '../core/modes.ts';
import { type Recap, recapOf } from '../core/recap.ts';
import { type BowlingMatch, dayOfMatch, nextGame } from '../core/series.ts';
import { bySeat, hasHandicap, type State, scoreWithHandicap } from '../core/state.ts';
import { isAwaitingTotal } from '../core/teams.ts';
import { bowling } from '../definition.ts';
import { wordAward } from '../words/awards.ts';
import { averagesNote, occasion, remarks } from '../words/commentary.ts';
import { nightLine, recapTable } from '../words/recap.ts';
import { headline, scoreline } from '../words/report.ts';
import { HowItWent } from './HowItWent.tsx';
import { modeLookOf } from './mode-looks.ts';
import { type CardActions, ScoreCard } from './ScoreCard.tsx';

/** Everyone's games so far tonight, and each team's. */
function RecapTable({ recap }: { recap: Recap }): JSX.Element {
  const { headings, rows } = recapTable(recap);
  return <FigureTable label={t('Series')} headings={[t('Bowler'), ...headings]} rows={rows} />;
}

export async function goToNextGame(match: BowlingMatch): Promise<void> {
  const [following] = await findLater(match);
  if (following) return replace(playPath(bowling.id, following));
  if (match.state.setup.old) return replace(`/bowling/old/${match.saved.id}`);
  const { players, setup } = nextGame(match, Date.now());
  const seated = await readmit(players);
  if (seated) await startGame(bowling, seated, withFreshAverages(setup, seated, await loadPast()));
}

interface Props extends CardActions {
  match: BowlingMatch;
  earlier: readonly State[];
  isLocked: boolean;
  onLock: () => void;
  onUndo: (() => void) | undefined;
  onShare: () => void;
  onMore: () => void;
  onOpponents: () => void;
}

/** The ending, and under it the night so far and every card. */
export function GameOver(props: Props): JSX.Element {
  const { match, earlier, isLocked, onLock, onUndo, onShare, onMore, onOpponents, ...actions } = props;
  const { state, saved, results } = match;
  const { setup } = state;
  const outcome = match.rules.outcome(state) as Outcome;
  const past = usePast();
  const bests = useMemo(() => personalBests(past?.cards ?? [], saved.id), [past, saved.id]);
  const origin = openedFrom();
  const leaving = useOneAtATime();
  const bowlers = bySeat(state);
  const awardTexts = awards(bowlers).map(wordAward);
  const recap = recapOf(state, earlier);

  const { isOfTeams, ranksEveryone, awardsGo } = modeLookOf(setup);
  const awardsAt = awardsGo(bowlers.length);
  const finishers = bowlers.map(
    (bowler): Finisher => ({
      seat: bowler.player,
      place: outcome.seats[bowler.seat]?.place ?? 1,
      score: scoreWithHandicap(bowler, setup),
      ...(awardsAt === 'under-podium' && { award: awardTexts[bowler.seat] }),
    }),
  );
  const cards = state.bowlers.map((bowler) => (
    <ScoreCard
      key={bowler.seat}
      bowler={bowler}
      notes={[
        ...(bests.includes(bowler.seat) ? [t('★ Personal best')] : []),
        ...remarks(bowler, setup),
        ...(awardsAt === 'on-cards' && bowler.line.length > 0 ? [awardTexts[bowler.seat] as string] : []),
      ]}
      {...actions}
    />
  ));
  const details = [
    scoreline(state),
    !isOfTeams && bowlers.length > 1 && hasHandicap(setup) && t('With handicap'),
    nightLine(recap),
  ];

  return (
    <Ending
      title={bowling.name}
      class="bowling-ending"
      parent={origin?.startsWith('/bowling/league') ? origin : '/bowling'}
      onMore={onMore}
      result={headline(state, outcome)}
      detail={
        details.filter(Boolean).join(' · ') || (bowlers.length === 1 && bests.length > 0 && t('A personal best!'))
      }
      finishers={isOfTeams ? [] : finishers}
      picture={isOfTeams ? trophy : undefined}
      ranksEveryone={ranksEveryone}
      game={{ game: saved.game, players: state.players }}
      endedAt={setup.old ? undefined : results[0]?.at}
      next={
        isAwaitingTotal(state)
          ? { label: t('Their total'), onClick: onOpponents }
          : { label: t('Next game'), onClick: () => leaving.run(() => goToNextGame(match)) }
      }
      others={[
        { label: isLocked ? t('Unlock') : t('Lock'), onClick: onLock },
        onUndo ? { label: t('Undo'), onClick: onUndo } : { label: t('Share'), onClick: onShare },
      ]}
    >
      {modeOf(setup).hasRecap(earlier.length) && <RecapTable recap={recap} />}
      {modeOf(setup).isSerious && <HowItWent bowlers={bowlers} gameId={saved.id} cards={past?.cards} />}
      {!isLocked && <small role="alert">{t('Unlocked: tap a frame to correct it.')}</small>}
      {ranksEveryone ? (
        <div class="bowling-sheet">{cards}</div>
      ) : (
        <details class="bowling-cards" open={!isLocked}>
          <summary>{t('Score cards')}</summary>
          <div class="bowling-sheet">{cards}</div>
        </details>
      )}
      <small>
        <span>
          {dateInWords(dayOfMatch(match))} · {occasion(setup)}
        </span>{' '}
        <span>{averagesNote(state)}</span>
      </small>
      {setup.notes && <small>{notesInWords(setup.notes)}</small>}
    </Ending>
  );
}
