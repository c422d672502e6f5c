import tent from 'picture:circus-tent';
import album from 'picture:national-park';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Seat, seatKey } from '../../../../engine/seat.ts';
import { LINE_UP_KEYS, loadCandidates, rememberLineUp, shownSeats } from '../../../../players/last-line-up.ts';
import { seatOf } from '../../../../players/profiles.ts';
import { readmit } from '../../../../players/ui/admit.ts';
import { whoIs } from '../../../../players/ui/ask-to-name.ts';
import { Face } from '../../../../players/ui/Face.tsx';
import { askWhoPlays } from '../../../../players/ui/WhoPlays.tsx';
import { useStored } from '../../../../storage/use-stored.ts';
import { Choices } from '../../../../ui/fields.tsx';
import { Icon } from '../../../../ui/Icon.tsx';
import { Picture } from '../../../../ui/Picture.tsx';
import { go } from '../../../../ui/route.ts';
import { Screen } from '../../../../ui/Screen.tsx';
import { alphabetically } from '../../../../words/lists.ts';
import { t } from '../../../../words/message.ts';
import { unnamedSeat } from '../../../../words/seats.ts';
import { categoriesFor } from '../../questions/categories.ts';
import { ALBUM_KEYS } from '../../stickers/store/stickers.ts';
import { askWhoseAlbum, unnamedWinners } from '../../stickers/ui/whose-album.ts';
import { CategoryPicture } from '../../ui/CategoryPicture.tsx';
import { PLAY } from '../../ui/shapes.ts';
import { GROWN_UP_READS, isVoiceless, useSpokenScreen } from '../../ui/speech.ts';
import { categoryName } from '../../words/names.ts';
import { LINE_UPS } from '../store/line-ups.ts';
import { startRound } from './start.ts';
import './kids.css';

const LINE_UP = LINE_UPS.kids;
/** With more people than this, the rest are found under "Someone else". */
const MOST_FACES = 4;

const CATEGORIES = [
  { value: '', label: t('Everything'), picture: <Picture of={tent} /> },
  ...categoriesFor(['kids']).map((value) => ({
    value,
    label: categoryName(value),
    picture: <CategoryPicture category={value} />,
  })),
];

/** Whoever last played Kids, and the faces to choose from, in an order that a tap does not change. */
async function loadFaces(): Promise<{ chosen: Seat; faces: Seat[] }> {
  const [[chosen = unnamedSeat(0)], people] = await Promise.all([shownSeats(LINE_UP), loadCandidates(LINE_UP.id)]);
  const others = people.filter(({ id, isOffered }) => isOffered && id !== chosen.playerId).map(seatOf);
  return { chosen, faces: [chosen, ...others].slice(0, MOST_FACES).sort((a, b) => alphabetically(a.name, b.name)) };
}

async function startFor(child: Seat, category: string): Promise<void> {
  const players = await readmit([child]);
  if (!players) return;
  await rememberLineUp(LINE_UP.id, players);
  await startRound(players, { levels: ['kids'], category: category || undefined });
}

/** The way into Kids, for a child who cannot read: a face, a picture, and one large button. */
export function KidsStart(): JSX.Element {
  const loaded = useStored(LINE_UP_KEYS, loadFaces);
  const [tapped, setTapped] = useState<Seat>();
  const [category, setCategory] = useState('');
  const speak = useSpokenScreen([t('Tap your face, and a picture. Then tap the big button.')]);
  const child = tapped ?? loaded?.chosen;
  const faces = loaded?.faces ?? [];
  // To seat someone else would take "Player 1" off the screen, and their stickers with them.
  const winners = useStored([...ALBUM_KEYS, child ? seatKey(child) : ''], async () => child && unnamedWinners(child));

  const chooseFace = (key: string) => {
    const seat = faces.find((face) => seatKey(face) === key);
    setTapped(seat);
    if (seat) speak(seat.name);
  };
  const chooseCategory = (chosen: string) => {
    setCategory(chosen);
    speak(chosen ? categoryName(chosen) : t('Everything'));
  };
  const askWho = async () => {
    if (await (winners?.length ? askWhoseAlbum(winners) : askWhoPlays(LINE_UP))) setTapped(undefined);
  };
  const openAlbum = async () => {
    if (tapped) await rememberLineUp(LINE_UP.id, [tapped]);
    go('/zop/stickers');
  };

  return (
    <Screen
      title={t('Kids')}
      parent="/zop"
      help="kids"
      note={<span role="status">{isVoiceless.value && GROWN_UP_READS}</span>}
      class="zop-kids-start"
    >
      {child && (
        <>
          <Choices
            legend={t('Who is playing?')}
            choices={faces.map((seat) => ({ value: seatKey(seat), label: seat.name, picture: <Face seat={seat} /> }))}
            value={seatKey(child)}
            onChange={chooseFace}
          />
          <button type="button" class="button small quiet" onClick={askWho}>
            {winners?.length ? whoIs(child) : t('Someone else')}
          </button>
          <Choices legend={t('Category')} choices={CATEGORIES} value={category} onChange={chooseCategory} />
          <div class="sticky-bar buttons">
            <button type="button" class="button" onClick={openAlbum}>
              <Picture of={album} /> {t('Stickers')}
            </button>
            <button type="button" class="button primary" onClick={() => startFor(child, category)}>
              <Icon path={PLAY} /> {t('Start')}
            </button>
          </div>
        </>
      )}
    </Screen>
  );
}
