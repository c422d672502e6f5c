import { type Codec, fields } from '../../../../engine/codec.ts';
import type { Seat } from '../../../../engine/seat.ts';
import { payloadOf } from '../../../../play/links/core/envelope.ts';
import { type Sender, senderCodec } from '../../../../play/links/core/sender.ts';
import { senderOf } from '../../../../play/links/store/senders.ts';
import { SendSheet } from '../../../../play/links/ui/SendSheet.tsx';
import { askToName } from '../../../../players/ui/ask-to-name.ts';
import { usePeople } from '../../../../players/ui/use-people.ts';
import { useStored } from '../../../../storage/use-stored.ts';
import { showDialog } from '../../../../ui/Dialog.tsx';
import { t } from '../../../../words/message.ts';
import { rivalOf } from '../../duel/core/setup.ts';
import { isOver, type State } from '../../duel/core/state.ts';
import { type SentGame, sentGameCodec, sentGameOf } from '../core/format.ts';
import { hasMoved, ownSide } from '../core/rules.ts';
import { definition } from '../definition.ts';
import { loadBefore } from '../store/games.ts';

export const DUEL_LINK = 8;
export const REMATCH_LINK = 10;

export interface DuelLink {
  readonly sender: Sender;
  readonly game: SentGame;
  /** The game that it is the rematch of, whose end the rival may not have been sent. */
  readonly before?: SentGame;
}

const parts = { sender: senderCodec, game: sentGameCodec };

export const duelLinkCodec: Codec<DuelLink> = fields<Omit<DuelLink, 'before'>>(parts);
export const rematchLinkCodec: Codec<DuelLink> = fields<Required<DuelLink>>({ ...parts, before: sentGameCodec });

/** A rematch that the rival starts is sent before any move. */
export function sendLabel(state: State): string {
  if (isOver(state)) return t('Send your result');
  return hasMoved(state, ownSide(state)) ? t('Send your move') : t('Send the rematch');
}

function DuelSheet({ state, onClose }: { state: State; onClose: () => void }) {
  const { players, setup } = state;
  const game = sentGameOf(state);
  const people = usePeople();
  const earlier = useStored([], async () => {
    const match = hasMoved(state, rivalOf(game.from)) ? undefined : await loadBefore(setup, game.from);
    return { before: match && sentGameOf(match.state) };
  });
  if (!people || !earlier) return null;
  const sender = senderOf(people, players[game.from] as Seat);
  const message = earlier.before
    ? { type: REMATCH_LINK, bits: rematchLinkCodec.write({ sender, game, ...earlier }) }
    : { type: DUEL_LINK, bits: duelLinkCodec.write({ sender, game }) };
  return (
    <SendSheet
      title={sendLabel(state)}
      message={isOver(state) ? t('See how our game of Mine Sweeper ended.') : t('Your turn at Mine Sweeper!')}
      payload={payloadOf(message)}
      onClose={onClose}
      onName={sender.name ? undefined : () => askToName({ game: definition.id, players }, game.from)}
    />
  );
}

/** Offers the whole game as a link. `state` has its seats as they were played. */
export const sendGame = (state: State): Promise<unknown> =>
  showDialog((answer) => <DuelSheet state={state} onClose={() => answer()} />);
