import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Seated } from '../../../engine/rules.ts';
import type { SavedGame } from '../../../engine/saved-game.ts';
import type { Seat } from '../../../engine/seat.ts';
import { askToName } from '../../../players/ui/ask-to-name.ts';
import { usePeople } from '../../../players/ui/use-people.ts';
import { useStored } from '../../../storage/use-stored.ts';
import { labelled, sentences } from '../../../words/lists.ts';
import { t } from '../../../words/message.ts';
import { nameAt } from '../../../words/seats.ts';
import { codeOf, payloadOf } from '../core/envelope.ts';
import { challengeCodec } from '../core/results.ts';
import { puzzleKey, saveChallengeGame } from '../store/challenges.ts';
import { formerIdOf, senderOf } from '../store/senders.ts';
import type { ChallengeKind } from '../types.ts';
import { puzzleLine } from './Comparison.tsx';
import { SendSheet } from './SendSheet.tsx';

function Code({ kind, puzzle }: { kind: ChallengeKind; puzzle: unknown }): JSX.Element | null {
  const named = useStored([], () => kind.codeOf(puzzle).catch(() => undefined));
  if (named === undefined) return null;
  const code = codeOf({ type: kind.id, bits: kind.codeCodec.write(named) });
  return (
    <div class="card stack">
      <b>{t('Or read out this code')}</b>
      <input class="input link-code" aria-label={t('Code')} readOnly value={code.replace(/.{4}(?!$)/g, '$& ')} />
      <small>{t('They choose “Enter a code” on the home screen.')}</small>
    </div>
  );
}

interface Props {
  kind: ChallengeKind;
  saved: SavedGame;
  state: Seated;
  /** Whether the link goes back to a friend who has already played. */
  isReply: boolean;
  onClose: () => void;
}

/** Sends a finished game's puzzle and result. */
export function ChallengeSheet({ kind, saved, state, isReply, onClose }: Props): JSX.Element | null {
  const people = usePeople();
  const puzzle = kind.puzzleOf(state);
  // The game is recorded under its puzzle, so that a friend's reply finds it.
  useEffect(() => void saveChallengeGame(puzzleKey(kind, puzzle), saved.id).catch(() => undefined), [saved.id]);
  if (!people) return null;

  const seat = saved.players[0] as Seat;
  const sender = senderOf(people, seat);
  const figures = kind.figuresOf(state);
  const bits = challengeCodec(kind.puzzleCodec).write({ sender, figures, puzzle, formerId: formerIdOf(seat, sender) });
  // In their own message, someone with no name cannot be called "Friend".
  const feat = sender.name
    ? kind.wordFeat(nameAt([sender], 0), figures, puzzle)
    : `${labelled(puzzleLine(kind, puzzle), kind.wordFigures(figures, puzzle)[0])}.`;
  return (
    <SendSheet
      title={isReply ? t('Send your result') : t('Challenge a friend')}
      message={sentences(feat, !isReply && t('Can you beat it?'))}
      payload={payloadOf({ type: kind.id, bits })}
      onClose={onClose}
      onName={sender.name ? undefined : () => askToName(saved, 0)}
    >
      {!isReply && <Code kind={kind} puzzle={puzzle} />}
    </SendSheet>
  );
}
