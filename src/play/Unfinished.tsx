import type { JSX } from 'preact';
import type { Summary } from '../engine/summary.ts';
import { listed } from '../engine/words.ts';
import { summaryKey } from '../storage/keys.ts';
import { useStored } from '../ui/use-stored.ts';
import { playPath } from './path.ts';
import { loadUnfinished } from './unfinished-games.ts';

/** A game's unfinished games, latest first. Undefined until they have been read. */
export function useUnfinished(game: string): Summary[] | undefined {
  return useStored([summaryKey('unfinished', game)], () => loadUnfinished(game));
}

export const whoAndWhere = ({ players, line }: Summary): string =>
  `${listed(players.map(({ name }) => name))} · ${line}`;

/** Links to the unfinished games of other line-ups. */
export function OtherGames({ games }: { games: readonly Summary[] }): JSX.Element | null {
  if (games.length === 0) return null;
  return (
    <section class="stack">
      <h2>Other unfinished games</h2>
      {games.map(({ id, game, players, line }) => (
        <a key={id} class="card list-link" href={`#${playPath(game, id)}`}>
          <b>{listed(players.map(({ name }) => name))}</b>
          <span class="chip">{line}</span>
        </a>
      ))}
    </section>
  );
}
