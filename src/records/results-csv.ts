import { toCsv } from '../engine/csv.ts';
import { timeStamp } from '../engine/dates.ts';
import type { Summary } from '../engine/summary.ts';

const HEADINGS = ['Date', 'Game', 'Player', 'Score', 'Place', 'Result', 'Ranked', 'Summary', 'Game id'];

/** A row for each player of each game, in the order given. */
export function resultsCsv(games: readonly Summary[], nameOf: (game: string) => string): string {
  const rows = games.flatMap(({ id, game, at, players, outcome }) =>
    (outcome?.seats ?? []).map(({ score, place, verdict }, index) => [
      timeStamp(at).replace(' ', 'T'),
      nameOf(game),
      players[index]?.name ?? '',
      score,
      place,
      verdict ?? 'played',
      outcome?.ranked ? 'yes' : 'no',
      outcome?.text ?? '',
      id,
    ]),
  );
  return toCsv([HEADINGS, ...rows]);
}
