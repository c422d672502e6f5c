import envelope from 'picture:envelope';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { ok } from '../../../../engine/result.ts';
import type { Seat } from '../../../../engine/seat.ts';
import { pathOf, playPath } from '../../../../play/listing.ts';
import { readmit } from '../../../../players/ui/admit.ts';
import { askToName } from '../../../../players/ui/ask-to-name.ts';
import { ask } from '../../../../ui/Dialog.tsx';
import { useOneAtATime } from '../../../../ui/double-tap.ts';
import { replace, up } from '../../../../ui/route.ts';
import { Screen } from '../../../../ui/Screen.tsx';
import { attempt, say } from '../../../../ui/toast.ts';
import { sentences } from '../../../../words/lists.ts';
import { t } from '../../../../words/message.ts';
import { nameAt } from '../../../../words/seats.ts';
import { rivalOf } from '../../duel/core/setup.ts';
import type { State } from '../../duel/core/state.ts';
import { Controls } from '../../duel/ui/Controls.tsx';
import { looksOf } from '../../duel/ui/looks.ts';
import { statusLine, useCues, useTyping } from '../../duel/ui/Play.tsx';
import { Result } from '../../duel/ui/Result.tsx';
import { Scores } from '../../duel/ui/Scores.tsx';
import { type MinesSession, useDuel } from '../../duel/ui/session.ts';
import { useShots } from '../../duel/ui/use-shots.ts';
import { describeRules, headline, scoreLine } from '../../duel/words/commentary.ts';
import { Board } from '../../ui/board/Board.tsx';
import { mark } from '../../ui/board/looks.ts';
import { useFit, ZoomButton } from '../../ui/board/zoom.tsx';
import { Tip } from '../../ui/Tip.tsx';
import { hasMoved, isRivalUnaware, latestTurn, ownSide, rematchByLink } from '../core/rules.ts';
import { definition } from '../definition.ts';
import { loadSide, newMatch, saveWith } from '../store/games.ts';
import { sendGame, sendLabel } from './sending.tsx';
import { usePlayback } from './use-playback.ts';

export const DUEL_HELP = 'a-duel-by-link';

/** Until the rival has moved there is no game to lose, so it can be scrapped. */
async function showMore(session: MinesSession, typing: (readonly [string, () => void])[]): Promise<void> {
  const { state } = session.match.peek();
  const seat = ownSide(state);
  const end = async (move: Parameters<MinesSession['play']>[0]) => {
    const made = await session.play(move);
    if (!made.ok) say(made.reason);
    else if (move.type === 'abandon') up(pathOf(definition.id));
  };
  const act = await ask<() => void>({
    title: t('This game'),
    text: sentences(describeRules(state.setup), t('Whoever resigns loses, whatever the score.')),
    choices: [
      [t('Pause the game'), () => up('/mines')],
      ...typing,
      hasMoved(state, rivalOf(seat))
        ? [t('Resign'), () => end({ type: 'resign', seat })]
        : [t('Scrap the game'), () => end({ type: 'abandon' })],
    ],
    no: t('Play on'),
  });
  act?.();
}

interface Props {
  session: MinesSession;
  /** An earlier position, while the rival's turn is played back. */
  earlier: State | undefined;
  onSkip: () => void;
}

function InPlay({ session, earlier, onSkip }: Props): JSX.Element {
  const played = session.match.value.state;
  const now = useDuel(session);
  const state = earlier ? { ...earlier, players: now.players } : now;
  const { board } = state.setup;
  const fit = useFit(board);
  const shots = useShots(session, fit.isFiddly);
  const [canType, allowTyping] = useTyping();
  const rival = rivalOf(ownSide(state));
  const name = nameAt(state.players, rival);
  const isWaiting = !earlier && state.turn === rival;
  const canMove = !earlier && !isWaiting;

  const send = useRef<HTMLButtonElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    // The control that had the focus may have gone.
    if (document.activeElement === document.body) (canMove ? heading : send).current?.focus();
  }, [isWaiting, Boolean(earlier)]);

  const looks = looksOf(state, { aim: earlier ? undefined : shots.aim });
  const earlierInTurn = latestTurn(state).slice(0, -1);
  for (const { cell, seat } of earlierInTurn) mark(looks, [cell], `is-last by-${seat}`, t('last turn'));
  const turnLine = isWaiting ? t('Waiting for {name}', { name }) : headline(state);
  const bombLine = shots.type === 'bomb' && t('Aim the bomb, then confirm. It ends your turn.');

  return (
    <Screen
      title={definition.name}
      parent="/mines"
      help={DUEL_HELP}
      layout="play"
      class="mines-play"
      stage={
        <Scores state={state} onName={(side) => askToName({ game: definition.id, players: played.players }, side)} />
      }
      onMore={() => showMore(session, canType ? [] : [[t('Type a cell'), allowTyping]])}
    >
      <Board
        grid={board}
        looks={looks}
        fit={fit}
        players={state.players}
        turn={state.turn}
        follow={shots.aim?.cell ?? state.shots.at(-1)?.cell}
        onTap={earlier ? onSkip : shots.tap}
        onPress={earlier ? onSkip : shots.press}
        onStep={shots.step}
      />
      <div class={`mines-foot mines-side-${state.turn}`}>
        <Tip picture={isWaiting ? envelope : undefined}>
          <h2 ref={heading} tabIndex={-1}>
            {earlier ? t('{name}’s turn', { name }) : turnLine}
          </h2>
          <p class={shots.problem ? 'problem' : undefined}>
            {shots.problem || bombLine || statusLine(state, canMove && fit.isFiddly)}
          </p>
          <span class="unseen">{scoreLine(state)}</span>
        </Tip>
        {/* The hidden controls keep their room, so the board stays still. A new `key` takes the focus off them. */}
        <div key={String(canMove)} class="mines-either">
          <div style={{ visibility: canMove ? undefined : 'hidden' }}>
            <Controls session={session} state={state} shots={shots} fit={fit} canType={canType} />
          </div>
          <div class="mines-buttons" style={{ visibility: canMove ? 'hidden' : undefined }}>
            <ZoomButton fit={fit} />
            <button ref={send} type="button" class="button primary" onClick={earlier ? onSkip : () => sendGame(played)}>
              {earlier ? t('Skip') : sendLabel(state)}
            </button>
          </div>
        </div>
      </div>
    </Screen>
  );
}

/** Goes to the rematch, which may have been begun already. If it was scrapped, a new game takes its place. */
async function startRematch(state: State): Promise<void> {
  const side = ownSide(state);
  const setup = rematchByLink(state);
  const [own] = (await readmit([state.players[side] as Seat])) ?? [];
  if (!own) return;
  const match = (await loadSide(setup, side)) ?? newMatch(setup, state.players.with(side, own));
  if (match.abandoned) return replace(pathOf(definition.id));
  const saved = await attempt(() => saveWith(match).then(ok));
  if (saved.ok) replace(playPath(definition.id, match.saved.id));
  else say(saved.reason);
}

function Over({ session }: { session: MinesSession }): JSX.Element {
  const { state } = session.match.value;
  const starting = useOneAtATime();
  const rematch = { label: t('Rematch'), onClick: () => starting.run(() => startRematch(state)) };
  const send = { label: sendLabel(state), onClick: () => sendGame(state) };
  return <Result session={session} steps={isRivalUnaware(state) ? [send, rematch] : [rematch]} />;
}

export function LinkPlay({ session }: { session: MinesSession }): JSX.Element {
  const match = session.match.value;
  const [earlier, skip] = usePlayback(match);
  useCues(match.state);
  if (match.outcome && !earlier) return <Over session={session} />;
  return <InPlay session={session} earlier={earlier} onSkip={skip} />;
}
