import type { JSX } from 'preact';
import { isolated } from '../../../../engine/names.ts';
import { type Seat, seatKey } from '../../../../engine/seat.ts';
import { rememberLineUp } from '../../../../players/last-line-up.ts';
import { shortNames } from '../../../../players/short-names.ts';
import { Face } from '../../../../players/ui/Face.tsx';
import { useStored } from '../../../../storage/use-stored.ts';
import { Picture } from '../../../../ui/Picture.tsx';
import { go, replace } from '../../../../ui/route.ts';
import { t } from '../../../../words/message.ts';
import { LINE_UPS } from '../../round/store/line-ups.ts';
import { ALBUM_KEYS, loadAlbum } from '../store/stickers.ts';
import { STICKER_PICTURES } from './pictures.ts';
import { StickerPicker } from './StickerPicker.tsx';

interface Props {
  child: Seat;
  gameId: string;
  /** A party's ending is everyone's, so there the sticker is picked in the album. */
  isParty?: boolean;
}

/** At a child's ending: the sticker to pick, or else the way to the album. */
export function RoundPrize({ child, gameId, isParty }: Props): JSX.Element | null {
  const album = useStored([...ALBUM_KEYS, seatKey(child)], () => loadAlbum(child));
  if (!album) return null;
  const openAlbum = () =>
    rememberLineUp(LINE_UPS.kids.id, [child]).then(() => (isParty ? go : replace)('/zop/stickers'));
  const prize = album.prizes.find((other) => other.gameId === gameId);
  if (isParty)
    return prize ? (
      <button type="button" class="button zop-party-prize" onClick={openAlbum}>
        <Face seat={child} /> {t('Pick a sticker, {name}!', { name: isolated(shortNames([child]).join()) })}{' '}
        <Picture of={STICKER_PICTURES.rainbow} />
      </button>
    ) : null;
  const praise = t('Well done, {name}!', { name: isolated(child.name) });
  if (prize) return <StickerPicker prize={prize} album={album} praise={praise} onPicked={openAlbum} />;
  return (
    <div class="zop-sticker-picker">
      <div>
        <button type="button" class="key" onClick={openAlbum}>
          <Picture of={STICKER_PICTURES[album.owned.at(-1)?.value.sticker ?? 'rainbow']} alt={t('Stickers')} />
        </button>
      </div>
    </div>
  );
}
