import * as v from 'valibot';
import { type Seat, seatKey, seatSchema } from '../../../../engine/seat.ts';
import { finishedGames } from '../../../../players/history.ts';
import { loadPeople, PEOPLE_KEYS, seatsToday } from '../../../../players/people.ts';
import { type Collection, getItem, type Item, loadItems, putItem, saveItem } from '../../../../storage/collection.ts';
import { write } from '../../../../storage/database.ts';
import { itemKey, summaryKey } from '../../../../storage/keys.ts';
import { t } from '../../../../words/message.ts';
import { ROUND } from '../../round/words/named.ts';
import { type Prize, prizesOf, type Spot, STICKERS, type Stuck, withinScene } from '../core/album.ts';

interface Owned extends Stuck {
  readonly seat: Seat;
}

/** Each sticker is kept under the id of the prize for which it was picked, so that no round gives two. It outlives the game. */
export const stickers: Collection<Owned> = {
  name: 'zop-sticker',
  label: t('Stickers in Zop'),
  schema: v.object({ seat: seatSchema, sticker: v.picklist(STICKERS), x: v.number(), y: v.number() }),
};

export const ALBUM_KEYS: readonly string[] = [itemKey(stickers.name), summaryKey('finished', ROUND.id), ...PEOPLE_KEYS];

export interface StickerAlbum {
  /** The one that was last picked or moved is last, and so on top. */
  readonly owned: readonly Item<Owned>[];
  /** Those that are still to be picked, the latest first. */
  readonly prizes: readonly Prize[];
}

export async function loadAlbum(child: Seat): Promise<StickerAlbum> {
  const [all, games, people] = await Promise.all([
    loadItems(stickers).catch(() => []),
    finishedGames(ROUND.id),
    loadPeople(),
  ]);
  const isTheirs = ({ value }: Item<Owned>) =>
    seatsToday(people, [value.seat]).some((seat) => seatKey(seat) === seatKey(child));
  const taken = new Set(all.map(({ id }) => id));
  return {
    owned: all.filter(isTheirs).sort((a, b) => a.editedAt - b.editedAt),
    prizes: prizesOf(games, seatKey(child)).filter(({ id }) => !taken.has(id)),
  };
}

/** A second tap, or a second tab, changes nothing. */
export const pickSticker = ({ id, seat }: Prize, stuck: Stuck): Promise<void> =>
  write(async (writer) => {
    if (!(await getItem(writer, stickers, id))) await putItem(writer, stickers, id, { ...stuck, seat });
  });

export const moveSticker = ({ id, value }: Item<Owned>, to: Spot): Promise<void> =>
  saveItem(stickers, id, { ...value, ...withinScene(to) });
