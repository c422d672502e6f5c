import type { ComponentProps, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Seated } from '../../../engine/rules.ts';
import type { SavedGame } from '../../../engine/saved-game.ts';
import type { Seat } from '../../../engine/seat.ts';
import { useSeats } from '../../../players/ui/use-people.ts';
import { useStored } from '../../../storage/use-stored.ts';
import { Button } from '../../../ui/Button.tsx';
import { onDemand } from '../../../ui/deferred.tsx';
import { t } from '../../../words/message.ts';
import { Ending } from '../../Ending.tsx';
import { CHALLENGE_KEYS, loadRivalResults, puzzleKey } from '../store/challenges.ts';
import type { ChallengeKind } from '../types.ts';
import { Comparison, contestHeadline, ownPlace, useContest } from './Comparison.tsx';

const ChallengeSheet = onDemand(async () => (await import('./ChallengeSheet.tsx')).ChallengeSheet);

interface Props extends ComponentProps<typeof Ending> {
  kind: ChallengeKind;
  game: SavedGame;
  state: Seated;
}

/** The ending of a game that can be sent as a challenge. Once a friend has sent a result, it compares the two. */
export function ChallengeEnding({ kind, state, children, ...ending }: Props): JSX.Element {
  const { game, next, others = [] } = ending;
  const puzzle = kind.puzzleOf(state);
  const results =
    useStored(CHALLENGE_KEYS, () => loadRivalResults(puzzleKey(kind, puzzle), game.id).catch(() => [])) ?? [];
  const [seat] = useSeats(game.players);
  const [sheet, setSheet] = useState<'challenge' | 'reply'>();

  const challenge = { label: t('Challenge a friend'), onClick: () => setSheet('challenge') };
  const contest = useContest(kind, puzzle, { seat: seat as Seat, figures: kind.figuresOf(state) }, results);
  const hasRivals = results.length > 0;
  const compared: Partial<Props> = {
    result: contestHeadline(contest),
    detail: ending.result,
    finishers: [],
    mood: ownPlace(contest) === 1 ? 'cheer' : 'quiet',
    next: { label: t('Send your result'), onClick: () => setSheet('reply') },
    others: [next],
  };

  return (
    <Ending {...ending} {...(hasRivals ? compared : { others: [...others, challenge] })}>
      {hasRivals && (
        <>
          <Comparison {...contest} />
          <div class="buttons">
            {[...others, challenge].map(({ label, onClick }) => (
              <Button key={label} class="small" label={label} onClick={onClick} />
            ))}
          </div>
        </>
      )}
      {children}
      {sheet && (
        <ChallengeSheet
          kind={kind}
          saved={game}
          state={state}
          isReply={sheet === 'reply'}
          onClose={() => setSheet(undefined)}
        />
      )}
    </Ending>
  );
}
