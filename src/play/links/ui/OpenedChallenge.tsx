import type { JSX } from 'preact';
import { decode } from '../../../engine/codec.ts';
import { ok, type Result, refuse } from '../../../engine/result.ts';
import type { Seat } from '../../../engine/seat.ts';
import { LINE_UP_KEYS, rememberLineUp, shownSeats } from '../../../players/last-line-up.ts';
import { usualSeats } from '../../../players/ui/admit.ts';
import { useSeats } from '../../../players/ui/use-people.ts';
import { useStored } from '../../../storage/use-stored.ts';
import { Button } from '../../../ui/Button.tsx';
import { t } from '../../../words/message.ts';
import { nameAt } from '../../../words/seats.ts';
import { playPath } from '../../listing.ts';
import type { Fault } from '../core/envelope.ts';
import { challengeCodec, type RivalResult, withResults } from '../core/results.ts';
import { accept, type ChallengeGo, findGo, isAnsweredUnnamed, loadChallengeGoes, type Offer } from '../store/goes.ts';
import type { ChallengeKind, LinkType } from '../types.ts';
import { Comparison, contestHeadline, puzzleLine, useContest } from './Comparison.tsx';
import { Invitation } from './Invitation.tsx';
import { WhoIsPlaying } from './WhoIsPlaying.tsx';

async function acceptAs(offer: Offer, seat: Seat | undefined): Promise<Result<string | undefined>> {
  if (!seat) return ok(undefined);
  const game = await accept(offer, seat);
  return game.ok ? ok(playPath(offer.kind.definition.id, game.value)) : game;
}

const play = async (offer: Offer) => acceptAs(offer, (await usualSeats(offer.kind.lineUp))?.[0]);

/** A finished go beside the friends' results. It shows no answers, since a `newcomer` may have yet to play. */
function Compared({ offer, go, newcomer }: { offer: Offer; go: ChallengeGo; newcomer?: Seat }): JSX.Element {
  const { kind, puzzle, result } = offer;
  const results = result && go.hasNewResult ? withResults([result], go.results) : go.results;
  const hasRivals = results.length > 0;
  const contest = useContest(kind, puzzle, { seat: go.seat, figures: kind.figuresOf(go.match.state) }, results);
  return (
    <Invitation
      picture={kind.picture}
      headline={hasRivals ? contestHeadline(contest) : t('You have played this one')}
      detail={puzzleLine(kind, puzzle)}
      action={{
        label: go.hasNewResult ? t('Keep this result') : t('See the game'),
        run: () => acceptAs(offer, go.seat),
      }}
      otherAction={newcomer && { label: t('Play as {name}', { name: nameAt([newcomer], 0) }), run: () => play(offer) }}
    >
      {hasRivals && <Comparison {...contest} />}
      <WhoIsPlaying lineUp={kind.lineUp} />
    </Invitation>
  );
}

/** `finished` are the goes of others on this device, for whom the link may have been meant. */
function Invited({ offer, finished }: { offer: Offer; finished: readonly ChallengeGo[] }): JSX.Element {
  const { kind, puzzle, result } = offer;
  const [from] = useSeats(result ? [result.sender] : []);
  return (
    <Invitation
      from={from}
      picture={kind.picture}
      lead={result && from && kind.wordFeat(nameAt([from], 0), result.figures, puzzle)}
      headline={result ? t('Can you beat it?') : t('Ready to race?')}
      detail={puzzleLine(kind, puzzle)}
      action={{ label: t('Play'), run: () => play(offer) }}
    >
      <WhoIsPlaying lineUp={kind.lineUp} />
      {finished.map(({ seat, match }) => (
        <Button
          key={match.saved.id}
          label={t('See {name}’s result', { name: nameAt([seat], 0) })}
          onClick={() => rememberLineUp(kind.lineUp.id, [seat])}
        />
      ))}
    </Invitation>
  );
}

function OpenedChallenge({ offer }: { offer: Offer }): JSX.Element | null {
  const here = useStored(LINE_UP_KEYS, () => Promise.all([shownSeats(offer.kind.lineUp), loadChallengeGoes(offer)]));
  if (!here) return null;
  const [[seat], goes] = here;
  const finished = goes.filter(({ match }) => match.outcome);
  const own = seat && findGo(seat, goes);
  if (own?.match.outcome) return <Compared offer={offer} go={own} />;
  const unnamed = !own && finished.find(isAnsweredUnnamed);
  if (unnamed) return <Compared offer={offer} go={unnamed} newcomer={seat} />;
  return <Invited offer={offer} finished={finished} />;
}

async function openPuzzle(
  kind: ChallengeKind,
  puzzle: unknown,
  result?: RivalResult,
): Promise<Result<JSX.Element, Fault>> {
  const setup = await kind.setupOf(puzzle);
  return setup.ok ? ok(<OpenedChallenge offer={{ kind, puzzle, setup: setup.value, result }} />) : setup;
}

/** The links and codes of a kind of challenge. */
export const challengeLinks = (kind: ChallengeKind): LinkType => ({
  id: kind.id,
  challenge: kind,
  async open(bits) {
    const challenge = decode(challengeCodec(kind.puzzleCodec), bits);
    if (!challenge || !kind.isPossible(challenge.figures, challenge.puzzle)) return refuse('damaged');
    const { puzzle, ...result } = challenge;
    return openPuzzle(kind, puzzle, result);
  },
  async openCode(bits) {
    const code = decode(kind.codeCodec, bits);
    const puzzle = code === undefined ? undefined : await kind.puzzleNamed(code);
    return puzzle === undefined ? refuse('code-mistyped') : openPuzzle(kind, puzzle);
  },
});
