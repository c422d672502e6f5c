import swords from 'picture:crossed-swords';
import type { JSX } from 'preact';
import * as v from 'valibot';
import { type Codec, decode } from '../../../../engine/codec.ts';
import { ok, type Result, refuse } from '../../../../engine/result.ts';
import type { Seat } from '../../../../engine/seat.ts';
import type { Sender } from '../../../../play/links/core/sender.ts';
import { isSentBy } from '../../../../play/links/store/senders.ts';
import type { LinkType } from '../../../../play/links/types.ts';
import { Invitation } from '../../../../play/links/ui/Invitation.tsx';
import { WhoIsPlaying } from '../../../../play/links/ui/WhoIsPlaying.tsx';
import { pathOf, playPath } from '../../../../play/listing.ts';
import { LINE_UP_KEYS, shownSeats } from '../../../../players/last-line-up.ts';
import { loadPeople } from '../../../../players/people.ts';
import { admitSeated, readmit, usualSeats } from '../../../../players/ui/admit.ts';
import { useSeats } from '../../../../players/ui/use-people.ts';
import { gameKey } from '../../../../storage/keys.ts';
import { useStored } from '../../../../storage/use-stored.ts';
import { t } from '../../../../words/message.ts';
import { nameAt } from '../../../../words/seats.ts';
import { rivalOf, type Side } from '../../duel/core/setup.ts';
import { isOver, type Move, type State } from '../../duel/core/state.ts';
import { boardLine, describeRules } from '../../duel/words/commentary.ts';
import { replayed, type SentGame } from '../core/format.ts';
import { newMovesIn, type WhyUnchanged } from '../core/new-moves.ts';
import { gameIdOf, hasMoved, ownSide } from '../core/rules.ts';
import { definition } from '../definition.ts';
import { LINK_PLAYER, type LinkMatch, loadBefore, loadSide, newMatch, saveWith } from '../store/games.ts';
import { DUEL_LINK, type DuelLink, duelLinkCodec, REMATCH_LINK, rematchLinkCodec } from './sending.tsx';

interface Arrival {
  readonly sender: Sender;
  readonly from: Side;
  readonly sent: State;
  /** How the game before it ended, if the link says. */
  readonly sentBefore?: State;
}

/** What this device has of the game: the receiver's side, the sender's, and the game that it is the rematch of. */
async function loadKnown({ sender, from, sent: { setup } }: Arrival) {
  const [here, sendersSide, before, people, [seat]] = await Promise.all([
    loadSide(setup, rivalOf(from)),
    loadSide(setup, from),
    loadBefore(setup, rivalOf(from)),
    loadPeople(),
    shownSeats(LINK_PLAYER),
  ]);
  const isOwn = !here && (sendersSide || isSentBy(people, seat as Seat, sender));
  return { here, sendersSide, before, isOwn };
}

const gamePath = ({ saved }: LinkMatch) => playPath(definition.id, saved.id);

const MOVED_ON = refuse(t('This game has just changed in another tab. Open the link again.'));

async function catchUp(match: LinkMatch, { sent, sender }: Arrival): Promise<Result<string>> {
  const admitted = await admitSeated(match.state.players);
  if (!admitted.ok) return admitted;
  const newMoves = newMovesIn(match.state, sent, sender);
  return (await saveWith(match, newMoves.ok ? newMoves.value : [])) ? ok(gamePath(match)) : MOVED_ON;
}

/** The last moves of the game before a rematch, if they had not reached this device. */
function unseenEnd({ sentBefore, sender }: Arrival, before: LinkMatch | undefined): Move[] | undefined {
  if (!before || before.abandoned || !sentBefore) return undefined;
  const newMoves = newMovesIn(before.state, sentBefore, sender);
  return newMoves.ok ? newMoves.value : undefined;
}

/** A rematch is between the same two as the game `before` it, whose end is shown first if it has not been seen here. */
async function join(arrival: Arrival, before: LinkMatch | undefined): Promise<Result<string | undefined>> {
  const { sender, from, sent } = arrival;
  const lastOwn = before?.state.players[rivalOf(from)];
  const lastRival = before?.state.players[from];
  const [own] = (await (lastOwn ? readmit([lastOwn]) : usualSeats(LINK_PLAYER))) ?? [];
  if (!own) return ok(undefined);
  const rival = lastRival?.name ? lastRival : sender;
  const joined = await catchUp(newMatch(sent.setup, from === 0 ? [rival, own] : [own, rival]), arrival);
  const end = unseenEnd(arrival, before);
  return joined.ok && before && end && (await saveWith(before, end)) ? ok(gamePath(before)) : joined;
}

const goTo = (label: string, path: string) => ({ label, run: async () => ok(path) });

/** With no game here, the link was made elsewhere by whoever would play, and someone else may take it up. */
function OwnLink({ game }: { game: LinkMatch | undefined }): JSX.Element {
  return (
    <Invitation
      picture={swords}
      headline={t('This is your own link')}
      detail={t('It is your friend’s to open.')}
      action={game && !game.abandoned ? goTo(t('See the game'), gamePath(game)) : goTo(t('Home'), '/')}
    >
      {!game && <WhoIsPlaying lineUp={LINK_PLAYER} />}
    </Invitation>
  );
}

/** What the screen says of a link that changes nothing, and where it leads. */
function wordUnchanged(here: LinkMatch, why: WhyUnchanged | 'scrapped') {
  const { state } = here;
  const action = goTo(t('See the game'), gamePath(here));
  if (why === 'scrapped')
    return {
      headline: t('You scrapped this game'),
      detail: t('Your friend has not been told.'),
      action: goTo(t('New game'), pathOf(definition.id)),
    };
  if (why === 'rewritten')
    return {
      headline: t('This link does not fit your game'),
      detail: t('It changes moves that were already made, so it is refused. The game here is kept.'),
      action,
    };
  // People come back to a game by tapping its last link again.
  if (!isOver(state) && state.turn === ownSide(state))
    return {
      headline: t('Your turn against {name}', { name: nameAt(state.players, rivalOf(state.turn)) }),
      action: goTo(t('Play'), gamePath(here)),
    };
  return { headline: t('This is an old link'), detail: t('Nothing has changed.'), action };
}

/** The headline rests on the link alone, since a game that is under way may be new to this browser. */
function wordArrival({ sent, from }: Arrival, name: string): string {
  if (sent.resigned !== undefined) return t('{name} resigned', { name });
  if (isOver(sent) || hasMoved(sent, rivalOf(from))) return t('{name} has moved', { name });
  return sent.setup.series ? t('{name} wants a rematch', { name }) : t('{name} challenges you to a duel', { name });
}

function OpenedDuel({ arrival }: { arrival: Arrival }): JSX.Element | null {
  const { sender, from, sent } = arrival;
  const own = rivalOf(from);
  const known = useStored([gameKey(gameIdOf(sent.setup, own)), ...LINE_UP_KEYS], () => loadKnown(arrival));
  const [rival] = useSeats([sender]) as [Seat];
  if (!known) return null;
  const { here, sendersSide, before, isOwn } = known;
  if (isOwn) return <OwnLink game={sendersSide} />;

  const invitation = {
    from: rival,
    picture: swords,
    headline: wordArrival(arrival, nameAt([rival], 0)),
    detail: `${definition.name} · ${boardLine(sent.setup)}`,
  };
  const label = isOver(sent) ? t('See how it ended') : t('Play');
  if (!here)
    return (
      <Invitation
        {...invitation}
        action={{
          label: unseenEnd(arrival, before) ? t('See how the last game ended') : label,
          run: () => join(arrival, before),
        }}
      >
        {!before && (
          <>
            <p>{describeRules(sent.setup)}</p>
            <WhoIsPlaying lineUp={LINK_PLAYER} />
          </>
        )}
      </Invitation>
    );

  const newMoves = here.abandoned ? refuse('scrapped' as const) : newMovesIn(here.state, sent, sender);
  if (!newMoves.ok) return <Invitation picture={swords} {...wordUnchanged(here, newMoves.reason)} />;
  return (
    <Invitation {...invitation} action={{ label, run: () => catchUp(here, arrival) }}>
      {newMoves.value.some((move) => 'cell' in move && move.seat === own) && (
        <p class="card">
          {t(
            'This link also has moves of yours that were not made here. Go on only if you made them in another browser.',
          )}
        </p>
      )}
    </Invitation>
  );
}

const stateOf = (game: SentGame) => (v.is(definition.setupSchema, game.setup) ? replayed(game) : undefined);

const linkType = (id: number, codec: Codec<DuelLink>): LinkType => ({
  id,
  async open(bits) {
    const link = decode(codec, bits);
    const sent = link && stateOf(link.game);
    if (!link || !sent) return refuse('damaged');
    const sentBefore = link.before && stateOf(link.before);
    return ok(<OpenedDuel arrival={{ sender: link.sender, from: link.game.from, sent, sentBefore }} />);
  },
});

export const duelLinks: readonly LinkType[] = [
  linkType(DUEL_LINK, duelLinkCodec),
  linkType(REMATCH_LINK, rematchLinkCodec),
];
