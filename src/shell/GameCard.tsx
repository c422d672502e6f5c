import type { JSX } from 'preact';
import type { Listing } from '../play/listing.ts';
import { hasAny } from '../storage/has-any.ts';
import { unsaved } from '../storage/health.ts';
import { SUMMARIES } from '../storage/keys.ts';
import { Icon } from '../ui/Icon.tsx';
import { useStored } from '../ui/use-stored.ts';
import { tint } from './tint.ts';

/** A first visit has nothing to tell, so it is spared the code that reads and checks saved games. */
async function lineFor(game: Listing): Promise<string | undefined> {
  if (unsaved.peek().size === 0 && !(await hasAny(['']))) return undefined;
  return import('./latest-line.ts').then(({ latestLine }) => latestLine(game)).catch(() => undefined);
}

export function GameCard({ game }: { game: Listing }): JSX.Element {
  const line = useStored([SUMMARIES], () => lineFor(game));
  return (
    <a class="card game-card tinted" style={tint(game)} href={`#/${game.id}`}>
      <span class="art">
        <Icon path={game.icon} />
      </span>
      <span class="game-card-text">
        <b>{game.name}</b> <small>{game.tagline}</small> {line && <span class="chip">{line}</span>}
      </span>
    </a>
  );
}
