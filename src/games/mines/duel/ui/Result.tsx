import lens from 'picture:magnifying-glass-tilted-left';
import type { JSX } from 'preact';
import { Ending, type NextAction } from '../../../../play/Ending.tsx';
import { pathOf } from '../../../../play/listing.ts';
import { PEOPLE_KEYS } from '../../../../players/people.ts';

import { useStored } from '../../../../storage/use-stored.ts';
import { go } from '../../../../ui/route.ts';
import { t } from '../../../../words/message.ts';
import { nameAt } from '../../../../words/seats.ts';
import { Board } from '../../ui/board/Board.tsx';
import { plainLooks } from '../../ui/board/looks.ts';
import { useFit } from '../../ui/board/zoom.tsx';
import { Tip } from '../../ui/Tip.tsx';
import { useThought } from '../../ui/think.ts';
import { winnerOf } from '../core/state.ts';
import { ratingsAfter } from '../store/ratings.ts';
import { headline, seriesLine } from '../words/commentary.ts';
import { type MinesSession, startRematch, useDuel } from './session.ts';

const LEFT = { kind: 'left' } as const;

interface Props {
  session: MinesSession;
  /** The ways on, in place of a rematch on this device. The first is the main one. */
  steps?: readonly [NextAction, ...NextAction[]];
}

/** The end of a duel: who won, the mines that were left, and the game's one lesson. */
export function Result({ session, steps }: Props): JSX.Element {
  const { definition, past, saved, outcome, results } = session.match.value;
  const state = useDuel(session);
  const { players, setup } = state;
  const fit = useFit(setup.board, 0);
  const ratings = useStored(PEOPLE_KEYS, () => ratingsAfter(saved.id).catch(() => []));
  const lesson = useThought('lesson', players.map(({ name }) => name).join('\n'), () => ({ past, end: state }));
  const winner = winnerOf(state);
  const review = `${pathOf(saved.game)}/review/${saved.id}`;
  const [next, ...others] = steps ?? [{ label: t('Rematch'), onClick: () => startRematch(session) }];
  const champion = winner === undefined ? undefined : players[winner];

  const finishers = players.map((seat, side) => {
    const rating = ratings?.[side];
    return { seat, place: 1, ...outcome?.seats[side], ...(rating && { rating }) };
  });
  const cells = state.cells.map((cell, at) => (cell.kind === 'hidden' && setup.layout.includes(at) ? LEFT : cell));
  const details = [
    state.resigned !== undefined && t('{name} resigned', { name: nameAt(players, state.resigned) }),
    seriesLine(state),
    !outcome?.ranked && t('Unranked'),
  ];

  return (
    <Ending
      title={definition.name}
      parent="/mines"
      class="mines-result"
      result={headline(state)}
      detail={details.filter(Boolean).join(' · ')}
      finishers={finishers}
      mood={champion?.computer || champion?.rival ? 'quiet' : 'cheer'}
      endedAt={results[0]?.at}
      next={next}
      others={[{ label: t('Review'), onClick: () => go(review) }, ...others]}
      game={saved}
    >
      <Board grid={setup.board} looks={plainLooks(cells)} fit={fit} players={players} />
      <Tip
        picture={lens}
        action={
          lesson?.canBeTried && (
            <a class="button small" href={`#${review}/try`}>
              {t('Try it')}
            </a>
          )
        }
      >
        <p>
          {lesson?.text ??
            (state.shots.length > 0 ? t('Review shows the odds of every move.') : t('No move was made.'))}
        </p>
      </Tip>
    </Ending>
  );
}
