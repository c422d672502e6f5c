import type { JSX } from 'preact';
import type { Listing } from '../play/listing.ts';
import { SUMMARIES } from '../storage/keys.ts';
import { lastFinished, listSummaries } from '../storage/summaries.ts';
import { Icon } from '../ui/Icon.tsx';
import { useStored } from '../ui/use-stored.ts';
import { tint } from './tint.ts';

async function latestLine({ id, reminder }: Listing): Promise<string | undefined> {
  const [unfinished] = await listSummaries('unfinished', id);
  return unfinished?.line ?? (await reminder?.().catch(() => undefined)) ?? (await lastFinished(id))?.line;
}

export function GameCard({ game }: { game: Listing }): JSX.Element {
  const line = useStored([SUMMARIES], () => latestLine(game));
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
