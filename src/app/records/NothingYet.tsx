import trophy from 'picture:trophy';
import type { JSX } from 'preact';
import { games as listings } from '../../games/index.ts';
import type { Listing } from '../../play/listing.ts';
import { Picture } from '../../ui/Picture.tsx';
import { t } from '../../words/message.ts';
import { GameArt } from './GameArt.tsx';

/** In place of records: the way to each game, or to the `only` one that was asked about. */
export function NothingYet({ only }: { only?: Listing | undefined }): JSX.Element {
  return (
    <div class="stack records-nothing">
      <p class="empty">
        <Picture of={trophy} />
        {t('No finished games yet. Play one to the end, and its result will be here.')}
      </p>
      {(only ? [only] : listings).map((game) => (
        <a key={game.id} class="card key row" href={`#/${game.id}`}>
          <GameArt game={game} /> <b>{t('Play {name}', { name: game.name })}</b>
        </a>
      ))}
    </div>
  );
}
