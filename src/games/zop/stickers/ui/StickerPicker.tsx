import type { JSX } from 'preact';
import { isolated } from '../../../../engine/names.ts';
import { ok } from '../../../../engine/result.ts';
import { Picture } from '../../../../ui/Picture.tsx';
import { attempt, say } from '../../../../ui/toast.ts';
import { sentences } from '../../../../words/lists.ts';
import { t } from '../../../../words/message.ts';
import { nowReading, useSpokenScreen } from '../../ui/speech.ts';
import { offerFor, type Prize, type Stuck } from '../core/album.ts';
import { pickSticker, type StickerAlbum } from '../store/stickers.ts';
import { STICKER_NAMES } from '../words/names.ts';
import { STICKER_PICTURES } from './pictures.ts';
import './stickers.css';

interface Props {
  prize: Prize;
  album: StickerAlbum;
  /** Said first, since this reading cuts short the ending's own. */
  praise?: string;
  onPicked?: () => void;
}

/** Three stickers, each of which lights up as its name is read. */
export function StickerPicker({ prize, album, praise, onPicked }: Props): JSX.Element {
  const offer = offerFor(
    prize,
    album.owned.map(({ value }) => value.sticker),
  );
  const heading = t('Pick a sticker, {name}!', { name: isolated(prize.seat.name) });
  useSpokenScreen([sentences(praise, heading), ...offer.map(({ sticker }) => STICKER_NAMES[sticker])]);
  const pick = async (stuck: Stuck) => {
    const saved = await attempt(() => pickSticker(prize, stuck).then(ok));
    if (saved.ok) onPicked?.();
    else say(saved.reason);
  };
  return (
    <section class="zop-sticker-picker">
      <h2>{heading}</h2>
      <div>
        {offer.map((stuck, index) => (
          <button
            key={stuck.sticker}
            type="button"
            class={nowReading.value === index + 1 ? 'key heard' : 'key'}
            onClick={() => pick(stuck)}
          >
            <Picture of={STICKER_PICTURES[stuck.sticker]} alt={STICKER_NAMES[stuck.sticker]} />
          </button>
        ))}
      </div>
    </section>
  );
}
