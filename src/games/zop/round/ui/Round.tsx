import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Match } from '../../../../engine/match.ts';
import { ok, refuse } from '../../../../engine/result.ts';
import { isUnnamed, type Seat, seatKey } from '../../../../engine/seat.ts';
import { Resumed } from '../../../../play/Resumed.tsx';
import { askToName } from '../../../../players/ui/ask-to-name.ts';
import { Face } from '../../../../players/ui/Face.tsx';
import { useSeats } from '../../../../players/ui/use-people.ts';
import { wasOpenedFromHome } from '../../../../ui/route.ts';
import { Screen } from '../../../../ui/Screen.tsx';
import { say } from '../../../../ui/toast.ts';
import { t } from '../../../../words/message.ts';
import { nameAt } from '../../../../words/seats.ts';
import { noteOpen, remember } from '../../practice/store/memories.ts';
import { languageOfQuestion, picturesIn, type Question } from '../../questions/question.ts';
import { readingSwitch, useChoices } from '../../store/choices.ts';
import { rememberFirstLevel } from '../../store/levels.ts';
import { loadPictures } from '../../ui/QuestionPicture.tsx';
import { GROWN_UP_READS, isVoiceless, useDialogsRead, useReading, useSpeechUnlocked } from '../../ui/speech.ts';
import { answerShowing, type Move, questionNumber, type State } from '../core/round.ts';
import { levelOfSeat, questionsIn, type Setup } from '../core/setup.ts';
import type { Answer, Turn } from '../core/turn.ts';
import type { zop } from '../definition.ts';
import { announcement, headline, SECOND_TRY, spokenLines, titleOf, whereWeAre } from '../words/commentary.ts';
import { Options, QuestionCard } from './Asking.tsx';
import { HandOver } from './HandOver.tsx';
import { More } from './More.tsx';
import { lookOf } from './mode-looks.tsx';
import { Recap } from './Recap.tsx';
import { cueAnswer } from './sounds.ts';
import { useRevisions, type ZopSession } from './use-revisions.ts';
import { Verdict } from './Verdict.tsx';
import '../../ui/zop.css';
import './round.css';

/** Notes what the players have seen and missed. A failure has its own notice, and the next move tries again. */
function useMemories(match: Match<Setup, Move, State>, players: readonly Seat[]): void {
  const { id, game } = match.saved;
  const isOpen = !match.outcome;
  useEffect(() => {
    if (isOpen) noteOpen(id, game).catch(() => undefined);
  }, [id, game, isOpen]);
  useEffect(() => {
    remember(match).catch(() => undefined);
  }, [match, players.map(seatKey).join()]);
}

/** A seat can be given to someone in mid-round, or after it, and its level goes with it. */
function useFirstLevels(setup: Setup, players: readonly Seat[]): void {
  useEffect(() => {
    for (const [seat, player] of players.entries()) {
      const level = levelOfSeat(setup, seat);
      if (level) rememberFirstLevel(player, level);
    }
  }, [players.map(seatKey).join()]);
}

/** A child who cannot read is told whose turn it is and who won, as well as the question. With no `turn`, the round is over. */
function toBeRead(state: State, turn: Turn | Answer | undefined, isRead: (question: Question) => boolean): string[] {
  if (!turn) return state.answers.some(({ question }) => isRead(question)) ? [headline(state)] : [];
  if (!isRead(turn.question)) return [];
  return state.phase === 'hand-over'
    ? [t('Pass to {name}.', { name: nameAt(state.players, turn.seat) })]
    : spokenLines(turn);
}

function Playing({ session }: { session: ZopSession }): JSX.Element | null {
  const match = session.match.value;
  const { saved, outcome } = match;
  const players = useSeats(match.state.players);
  const state = { ...match.state, players };
  const [recapAt, setRecapAt] = useState(outcome && saved.times.at(-1));
  const [isMoreOpen, setIsMoreOpen] = useState(false);
  const [choices, choose] = useChoices();
  useMemories(match, players);
  useFirstLevels(saved.setup, players);
  useEffect(() => {
    loadPictures(questionsIn(saved.setup).flatMap(picturesIn));
  }, [saved.setup]);

  const { setup } = state;
  const number = questionNumber(state);
  const answer = answerShowing(state);
  const turn = recapAt === undefined ? (answer ?? state.turn) : undefined;
  const isRead = (question: Question) => choices?.[readingSwitch(question)] ?? false;
  useReading(
    toBeRead(state, turn, isRead),
    turn && state.phase !== 'hand-over' ? languageOfQuestion(turn.question) : undefined,
  );
  useSpeechUnlocked(isMoreOpen || questionsIn(setup).some(isRead));
  useDialogsRead(setup.mode === 'kids' && turn !== undefined && isRead(turn.question));

  const parent = setup.mode === 'daily' && wasOpenedFromHome() ? '/' : '/zop';
  if (!turn) return <Recap state={state} saved={saved} parent={parent} endedAt={recapAt} />;
  if (!choices) return null;

  const play = async (move: Move) => {
    // A second press while the first is being saved is the same move, not a mistake to report.
    const result = await session.playFrom((now) => (now === match.state ? ok(move) : refuse('')));
    if (result.ok && move.type === 'answer') cueAnswer(result.value);
    if (!result.ok && result.reason) say(result.reason);
  };
  const name = (seat: number) => askToName({ game: saved.game, players: match.state.players }, seat);
  const { seat, question } = turn;
  if (state.phase === 'hand-over' && setup.mode === 'party')
    return (
      <HandOver state={state} setup={setup} seat={seat} onName={name} onReady={() => play({ type: 'ready', number })} />
    );

  const player = players[seat];
  const look = lookOf(setup);
  const named = look.heading === 'player' ? player : undefined;
  const key = `${number} ${question.id}`;
  const stage = (
    <>
      <p class="unseen zop-where">{whereWeAre(state)}</p>
      {look.progress(state, seat)}
      <QuestionCard key={key} turn={turn} isReadAloud={isRead(question)} />
    </>
  );
  return (
    <Screen
      title={named?.name ?? titleOf(setup)}
      parent={parent}
      badge={player && look.heading !== 'title' && <Face seat={player} />}
      help={look.help}
      note={look.note?.(state, seat, saved)}
      stage={stage}
      onMore={() => setIsMoreOpen(true)}
      layout="split"
      class={question.difficulty === 'kids' ? 'zop-round zop-kids' : 'zop-round'}
    >
      <Options key={key} turn={turn} onAnswer={(option) => play({ type: 'answer', number, option })} />
      {answer ? (
        <Verdict
          answer={answer}
          action={outcome ? t('See the result') : t('Next question')}
          onNext={() => (outcome ? setRecapAt(Date.now()) : play({ type: 'next', number }))}
        />
      ) : (
        <p class="zop-pending">
          {turn.missed !== undefined ? (
            <b>{SECOND_TRY}</b>
          ) : (
            isRead(question) && isVoiceless.value && <span class="chip">{GROWN_UP_READS}</span>
          )}
        </p>
      )}
      <p class="unseen" role="status">
        {announcement(state)}
      </p>
      {isMoreOpen && (
        <More
          question={question}
          isAnswered={answer !== undefined}
          choices={choices}
          onChoose={choose}
          onName={player && isUnnamed(player) ? () => name(seat) : undefined}
          onClose={() => setIsMoreOpen(false)}
        />
      )}
    </Screen>
  );
}

const Round = ({ session }: { session: ZopSession }): JSX.Element | null =>
  useRevisions(session) ? <Playing session={session} /> : null;

export function SavedRound({ definition, id }: { definition: typeof zop; id: string }): JSX.Element {
  return (
    <Resumed key={id} definition={definition} id={id}>
      {(session) => <Round session={session} />}
    </Resumed>
  );
}
