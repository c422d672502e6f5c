import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ok, refuse } from '../../../../engine/result.ts';
import type { Seat } from '../../../../engine/seat.ts';
import { WaitingGames } from '../../../../play/links/ui/WaitingGames.tsx';
import { WhoIsPlaying } from '../../../../play/links/ui/WhoIsPlaying.tsx';
import { playPath } from '../../../../play/listing.ts';
import { Resumed } from '../../../../play/Resumed.tsx';
import { usualSeats } from '../../../../players/ui/admit.ts';
import { useRemembered } from '../../../../storage/remembered.ts';
import { Form } from '../../../../ui/Form.tsx';
import { Choices } from '../../../../ui/fields.tsx';
import { replace } from '../../../../ui/route.ts';
import { Screen } from '../../../../ui/Screen.tsx';
import { t } from '../../../../words/message.ts';
import { type Board, PRESETS, type PresetId } from '../../duel/core/boards.ts';
import { lastChoices } from '../../duel/store/choices.ts';
import { CustomBoard } from '../../duel/ui/CustomBoard.tsx';
import { BOARDS } from '../../duel/ui/NewGame.tsx';
import { Review } from '../../duel/ui/Review.tsx';
import { describeRules } from '../../duel/words/commentary.ts';
import { checkBoard } from '../../duel/words/refusals.ts';
import { dealByLink } from '../core/rules.ts';
import { definition } from '../definition.ts';
import { LINK_PLAYER, newMatch, saveWith } from '../store/games.ts';
import { DUEL_HELP, LinkPlay } from './LinkPlay.tsx';

/** Whoever answers the first link. */
const FRIEND_TO_COME: Seat = { name: '', rival: { id: 0, animal: 'owl', colour: 'grey' } };

/** Gives the id of the game, or nothing if a PIN is not given. */
async function begin(board: Board): Promise<string | undefined> {
  const [own] = (await usualSeats(LINK_PLAYER)) ?? [];
  if (!own) return undefined;
  const match = newMatch(dealByLink(board, Date.now(), Math.random), [own, FRIEND_TO_COME]);
  await saveWith(match);
  return match.saved.id;
}

function NewDuel(): JSX.Element {
  const [choices, choose, isLoaded] = useRemembered(lastChoices);
  // A mine keeps the turn on Pocket, so a game takes fewer links.
  const [name, setName] = useState<PresetId | 'custom'>('pocket');
  const [typed, setTyped] = useState<Board>();
  const custom = typed ?? choices.custom;
  const board = checkBoard(name === 'custom' ? custom : PRESETS[name]);
  const submit = async () => {
    if (!board.ok) return refuse(board.reason);
    if (name === 'custom') choose({ ...choices, custom });
    return ok(await begin(board.value));
  };

  return (
    <Screen title={definition.name} parent="/mines" help={DUEL_HELP}>
      <WaitingGames kinds={[definition.id]} />
      <h2>{t('New game')}</h2>
      <p>{t('Play your turn, then send it to a friend as a link. They send theirs back.')}</p>
      <Form action={t('Start')} submit={submit} onDone={(id) => id && replace(playPath(definition.id, id))}>
        <Choices legend={t('Board')} choices={BOARDS} value={name} onChange={setName} />
        {name === 'custom' && isLoaded && <CustomBoard board={custom} onChange={setTyped} />}
        {board.ok && <small>{describeRules({ board: board.value })}</small>}
        <WhoIsPlaying lineUp={LINK_PLAYER} />
      </Form>
    </Screen>
  );
}

export function LinkDuel({ path: [page, ...rest] }: { path: readonly string[] }): JSX.Element {
  const [id] = rest;
  if (page === 'review') return <Review path={rest} definition={definition} />;
  if (page !== 'play' || !id) return <NewDuel />;
  return (
    <Resumed key={id} definition={definition} id={id}>
      {(session) => <LinkPlay session={session} />}
    </Resumed>
  );
}
