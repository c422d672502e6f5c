import type { JSX } from 'preact';
import type { Summary } from '../../../engine/summary.ts';
import { unfinishedGames } from '../../../players/history.ts';
import { PEOPLE_KEYS } from '../../../players/people.ts';
import { Face } from '../../../players/ui/Face.tsx';
import { summaryKey } from '../../../storage/keys.ts';
import { useStored } from '../../../storage/use-stored.ts';
import { t } from '../../../words/message.ts';
import { nameAt } from '../../../words/seats.ts';
import { playPath } from '../../listing.ts';
import './links.css';

const isOwnTurn = ({ players, turn = 0 }: Summary) => !players[turn]?.rival;

function WaitingGame({ game }: { game: Summary }): JSX.Element {
  const { players } = game;
  const side = players.findIndex(({ rival }) => rival);
  const rival = players[side];
  const name = nameAt(players, side);
  return (
    <a class="card key link-game" href={`#${playPath(game.game, game.id)}`}>
      {rival && <Face seat={rival} />}
      <b class="grow">
        {isOwnTurn(game) ? t('Your turn against {name}', { name }) : t('Waiting for {name}', { name })}
      </b>{' '}
      {!players[1 - side]?.unnamed && <bdi class="chip">{players[1 - side]?.name}</bdi>}
    </a>
  );
}

interface Props {
  kinds: readonly string[];
  /** Leaves out the games that wait for the friend. */
  isOnlyOwnTurn?: boolean;
}

/** The games by link that are under way, latest first. */
export function WaitingGames({ kinds, isOnlyOwnTurn = false }: Props): JSX.Element | null {
  const games = useStored([...kinds.map((kind) => summaryKey('unfinished', kind)), ...PEOPLE_KEYS], async () =>
    (await Promise.all(kinds.map((kind) => unfinishedGames(kind)))).flat(),
  );
  const shown = games?.filter((game) => !isOnlyOwnTurn || isOwnTurn(game)) ?? [];
  if (shown.length === 0) return null;
  return (
    <nav class="stack link-games" aria-label={t('Games by link')}>
      {shown.map((game) => (
        <WaitingGame key={game.id} game={game} />
      ))}
    </nav>
  );
}
