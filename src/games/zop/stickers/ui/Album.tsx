import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Seat, seatKey } from '../../../../engine/seat.ts';
import { LINE_UP_KEYS, shownSeats } from '../../../../players/last-line-up.ts';
import { askWhoPlays, WhoButton } from '../../../../players/ui/WhoPlays.tsx';
import { useStored } from '../../../../storage/use-stored.ts';
import { Icon } from '../../../../ui/Icon.tsx';
import { Picture } from '../../../../ui/Picture.tsx';
import { Screen } from '../../../../ui/Screen.tsx';
import { t } from '../../../../words/message.ts';
import { unnamedSeat } from '../../../../words/seats.ts';
import { LINE_UPS } from '../../round/store/line-ups.ts';
import { PLAY } from '../../ui/shapes.ts';
import { useSpokenScreen } from '../../ui/speech.ts';
import { SCENES, type Scene, sceneOf } from '../core/album.ts';
import { ALBUM_KEYS, loadAlbum, type StickerAlbum } from '../store/stickers.ts';
import { SCENE_NAMES } from '../words/names.ts';
import { STICKER_PICTURES } from './pictures.ts';
import { StickerPicker } from './StickerPicker.tsx';
import { StickerScene } from './StickerScene.tsx';
import { askWhoseAlbum, unnamedWinners } from './whose-album.ts';

const EMBLEMS = { park: STICKER_PICTURES.tree, sea: STICKER_PICTURES.whale, space: STICKER_PICTURES.planet };

async function loadLastAlbum() {
  const [child = unnamedSeat(0)] = await shownSeats(LINE_UPS.kids);
  return { child, album: await loadAlbum(child) };
}

/** The album's scenes, one at a time, starting with that of the newest sticker. */
function Scenes({ album: { owned }, onPlay }: { album: StickerAlbum; onPlay: () => void }): JSX.Element {
  const newest = owned.at(-1)?.value.sticker;
  const [scene, setScene] = useState<Scene>(newest ? sceneOf(newest) : 'park');
  const line = newest ? t('Put your stickers wherever you like.') : t('Collect five stars to win a sticker.');
  const speak = useSpokenScreen([line]);
  const turnTo = (next: Scene) => {
    setScene(next);
    speak(SCENE_NAMES[next]);
  };
  return (
    <>
      <p class={newest ? 'unseen' : 'zop-album-line'}>{line}</p>
      <StickerScene key={scene} scene={scene} owned={owned} speak={speak} />
      <div class="row zop-album-keys">
        {SCENES.map((one) => (
          <button key={one} type="button" class="button" aria-pressed={one === scene} onClick={() => turnTo(one)}>
            <Picture of={EMBLEMS[one]} alt={SCENE_NAMES[one]} />
          </button>
        ))}
        <button type="button" class="button primary grow" aria-label={t('Play')} onClick={onPlay}>
          <Icon path={PLAY} />
        </button>
      </div>
    </>
  );
}

/** The stickers of whoever last played Kids. Any that they have won are picked first. */
export function Album({ onPlay }: { onPlay: (child: Seat) => void }): JSX.Element | null {
  const loaded = useStored([...ALBUM_KEYS, ...LINE_UP_KEYS], loadLastAlbum);
  if (!loaded) return null;
  const { child, album } = loaded;
  const [prize] = album.prizes;
  const askWho = async () => {
    const winners = await unnamedWinners(child);
    await (winners.length > 0 ? askWhoseAlbum(winners) : askWhoPlays(LINE_UPS.kids));
  };
  return (
    <Screen
      title={t('Stickers')}
      parent="/zop"
      help="kids"
      note={<WhoButton seats={[child]} onClick={askWho} />}
      class="zop-album"
    >
      {prize ? (
        <>
          <StickerPicker key={prize.id} prize={prize} album={album} />
          {album.prizes.length > 1 && (
            <p class="zop-album-line">{t('{count} stickers to pick', { count: album.prizes.length })}</p>
          )}
        </>
      ) : (
        <Scenes key={seatKey(child)} album={album} onPlay={() => onPlay(child)} />
      )}
    </Screen>
  );
}
