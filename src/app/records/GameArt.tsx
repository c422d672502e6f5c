import type { JSX } from 'preact';
import { type Listing, tint } from '../../play/listing.ts';
import { Icon } from '../../ui/Icon.tsx';

export function GameArt({ game }: { game: Listing }): JSX.Element {
  return (
    <span class="tinted records-art" style={tint(game)}>
      <Icon path={game.icon} />
    </span>
  );
}
