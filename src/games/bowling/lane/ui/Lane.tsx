import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { shortNames } from '../../../../players/short-names.ts';
import { askToName } from '../../../../players/ui/ask-to-name.ts';
import { useSeats } from '../../../../players/ui/use-people.ts';
import { useWakeLock, useWide } from '../../../../ui/display.ts';
import { focusHeading, useKeys } from '../../../../ui/keyboard.ts';
import { Screen } from '../../../../ui/Screen.tsx';
import { say } from '../../../../ui/toast.ts';
import { t } from '../../../../words/message.ts';
import { useEarlierGames } from '../../store/past.ts';
import { labelName } from '../../words/labels.ts';
import { modeOf } from '../core/modes.ts';
import { type Bowler, bySeat, gameNumber, labelOf, nextUp } from '../core/state.ts';
import { peopleIn, withPeople } from '../core/teams.ts';
import { prompt, spokenFrame } from '../words/commentary.ts';
import { headline } from '../words/report.ts';
import { BallPad, handlePadKey } from './BallPad.tsx';
import { Correction } from './Correction.tsx';
import { GameOver } from './GameOver.tsx';
import { LaneMenu } from './LaneMenu.tsx';
import { modeLookOf } from './mode-looks.ts';
import { type BowlingSession, mayCorrect, play, useBalls } from './moves.ts';
import type { CardActions } from './ScoreCard.tsx';
import { Share } from './Share.tsx';
import { LaneDisplay, Sheet } from './Sheet.tsx';
import { Call, Shout, TeamTotals } from './Stage.tsx';
import { askOpponents, correctTotal } from './totals.tsx';
import './lane.css';

type Open = 'menu' | 'share' | { seat: number; frame: number };

/** What fits before "to bowl" on a small phone. */
const LONGEST_NAME = 10;

/** A game's one screen, from its first ball to its record. */
export function Lane({ session }: { session: BowlingSession }): JSX.Element {
  const played = session.match.value;
  const { saved, past, outcome } = played;
  const people = useSeats(peopleIn(played.state));
  // `people` is a new array at each render, so the memos go by what it holds.
  const peopleKey = JSON.stringify(people);
  const state = useMemo(() => withPeople(played.state, people), [played.state, peopleKey]);
  const names = useMemo(() => shortNames(state.players, LONGEST_NAME), [peopleKey, state.players.length]);
  const { setup } = state;
  const match = { ...played, state };
  const turn = nextUp(state);
  const isOver = !turn;

  const [open, setOpen] = useState<Open>();
  const [isUnlocked, setUnlocked] = useState(false);
  const isLocked = isOver && !isUnlocked;
  const { onBall, last, shout } = useBalls(session, state);
  const earlier = useEarlierGames(played);
  const isWide = useWide();

  const close = () => setOpen(undefined);
  const takeBack = () => play(session, { type: 'undo', steps: 1 });
  const undo = past.length > 0 && !isLocked ? takeBack : undefined;
  const cardActions: CardActions = {
    onPick(bowler: Bowler, frame: number) {
      if (isLocked) say(t('This game is finished. Unlock it to correct it.'));
      else if (bowler.total !== undefined) correctTotal(session, bowler);
      else if (bowler.line[frame]) setOpen({ seat: bowler.seat, frame });
      else play(session, { type: 'call', seat: bowler.seat });
    },
    onName: ({ seat }) => askToName({ game: saved.game, players: played.state.players }, seat),
  };

  useWakeLock(!isOver);
  useKeys((event) => open || handlePadKey(event, setup, onBall, undo));
  useLayoutEffect(() => {
    setUnlocked(false);
    scrollTo(0, 0);
  }, [isOver]);
  // The focus is lost when one bowler's card is replaced by the next.
  useEffect(() => {
    if (!open && document.activeElement === document.body) focusHeading();
  });

  const move = saved.moves.at(-1);
  // A correction is announced once its dialog has closed, since a screen reader ignores what is behind one.
  const corrected = typeof open !== 'object' && move?.type === 'correct' && bySeat(state)[move.seat];
  const changed = last ?? corrected;
  const look = modeLookOf(setup);
  const Cards = isWide ? LaneDisplay : Sheet;
  const where = [
    isWide && modeOf(setup).isSerious && labelName(labelOf(setup)),
    t('Game {gameNumber}', { gameNumber: gameNumber(setup) }),
    setup.noTap && t('no-tap'),
  ];
  return (
    <>
      {turn ? (
        <Screen
          title={t('Frame {frame}', { frame: turn.frame + 1 })}
          parent="/bowling"
          note={where.filter(Boolean).join(' · ')}
          layout="play"
          class={['bowling-lane', isWide && 'bowling-wide', look.class].filter(Boolean).join(' ')}
          onMore={() => setOpen('menu')}
          stage={
            <>
              {shout ? (
                <Shout key={saved.moves.length} cheer={shout} />
              ) : (
                <Call turn={turn} name={names[turn.bowler.seat]} />
              )}
              {look.isOfTeams && <TeamTotals state={state} onEnter={() => askOpponents(session)} />}
            </>
          }
        >
          <Cards state={state} names={names} earlier={earlier} held={shout && last} {...cardActions} />
          <BallPad
            setup={setup}
            rack={turn.rack}
            seat={turn.bowler.seat}
            ballKey={`${turn.bowler.seat}/${turn.bowler.line.flat().length}`}
            onBall={onBall}
            onUndo={undo}
          />
        </Screen>
      ) : (
        <GameOver
          match={match}
          earlier={earlier}
          isLocked={isLocked}
          onLock={async () => setUnlocked(isLocked && (await mayCorrect(played)))}
          onUndo={undo}
          onShare={() => setOpen('share')}
          onMore={() => setOpen('menu')}
          onOpponents={async () => (await mayCorrect(played, !state.opponents)) && askOpponents(session)}
          {...cardActions}
        />
      )}
      <p class="unseen" role="status">
        {/* A new element for each move, so that the same words are said again. */}
        <span key={saved.moves.length}>
          {changed
            ? spokenFrame(changed, corrected ? move.frame : undefined)
            : move?.type === 'undo' && t('Taken back.')}{' '}
        </span>
        {turn
          ? t('{name}, frame {frame}. {prompt}.', {
              name: turn.bowler.player.name,
              frame: turn.frame + 1,
              prompt: prompt(turn),
            })
          : outcome && t('Game over.')}
        {outcome && state.opponents && ` ${headline(state, outcome)}`}
      </p>
      {open === 'menu' && (
        <LaneMenu
          session={session}
          state={state}
          isLocked={isLocked}
          onShare={() => setOpen('share')}
          onClose={close}
        />
      )}
      {open === 'share' && <Share match={match} earlier={earlier} onClose={close} />}
      {typeof open === 'object' && <Correction session={session} state={state} {...open} onClose={close} />}
    </>
  );
}
