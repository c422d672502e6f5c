import { finishedGames } from '../../../../players/history.ts';
import { ratingAfter } from '../core/ranking.ts';
import { mines } from '../definition.ts';

/** Each seat's rating after a game. There are none if it is unranked. */
export async function ratingsAfter(id: string): Promise<ReturnType<typeof ratingAfter>[]> {
  const ranked = (await finishedGames(mines.id)).filter(({ outcome }) => outcome?.ranked).reverse();
  const upToIt = ranked.slice(0, ranked.findIndex((game) => game.id === id) + 1);
  return upToIt.at(-1)?.players.map((seat) => ratingAfter(upToIt, seat)) ?? [];
}
