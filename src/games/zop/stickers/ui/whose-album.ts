import { isUnnamed, type Seat } from '../../../../engine/seat.ts';
import { rememberLineUp } from '../../../../players/last-line-up.ts';
import { askToNameSeats } from '../../../../players/ui/ask-to-name.ts';
import { LINE_UPS } from '../../round/store/line-ups.ts';
import { rememberFirstLevel } from '../../store/levels.ts';
import { loadAlbum } from '../store/stickers.ts';

/** The seats in which a "Player 1" won their stickers. Empty for a child who has a name. */
export async function unnamedWinners(child: Seat): Promise<Seat[]> {
  const album = isUnnamed(child) && (await loadAlbum(child).catch(() => undefined));
  if (!album) return [];
  return [...album.owned.map(({ value }) => value), ...album.prizes].flatMap(({ seat }) => (seat.seatId ? seat : []));
}

/** Asks who won in these seats, and gives that child the stickers, the stars and the next round of Kids. */
export async function askWhoseAlbum(winners: readonly Seat[]): Promise<Seat | undefined> {
  const child = await askToNameSeats(LINE_UPS.kids.id, winners);
  if (child) await Promise.all([rememberLineUp(LINE_UPS.kids.id, [child]), rememberFirstLevel(child, 'kids')]);
  return child;
}
