// Games under no heading at all, or under their bowlers' names. Anything less plain is left to be pointed at.
import { sum } from '../../../engine/lists.ts';
import { cellAt, mostly, type Row } from '../../../sheets/sheet.ts';
import { PERFECT_GAME } from '../scoring/score.ts';
import { figuresAmong, isWords, LEAST_SCORE, LEAST_USUAL_SCORE, medianOf } from './cells.ts';
import { type Column, ownerOf, withRole } from './headings.ts';

/** Whether a column is the sum, the mean or the running average of those games, whatever it is called. */
function isWorkedOut(rows: readonly Row[], column: Column, games: readonly Column[]): boolean {
  const soFar: number[] = [];
  const fits = (row: Row) => {
    const [own = Number.NaN] = figuresAmong([cellAt(row, column.index)]);
    const night = figuresAmong(games.map(({ index }) => cellAt(row, index)));
    soFar.push(...night);
    const isMeanOf = (figures: number[]) => Math.abs(own - sum(figures) / figures.length) < 1;
    return own === sum(night) || (rows.length > 1 && (isMeanOf(night) || isMeanOf(soFar)));
  };
  return games.length > 1 && rows.filter(fits).length >= 0.8 * rows.length;
}

export function findUnnamedGames(columns: readonly Column[], rows: readonly Row[]): void {
  const unknown = withRole(columns, 'unknown');
  const isHeaded = unknown.some(({ heading }) => heading);
  const large = unknown.filter(({ cells }) => medianOf(cells) >= (isHeaded ? LEAST_SCORE : LEAST_USUAL_SCORE));
  const runsBefore = (place: number) => [2, 3, 4, place].map((count) => large.slice(0, place).slice(-count));
  const sources = large.map((column, place) => runsBefore(place).find((run) => isWorkedOut(rows, column, run)));
  // With no headings, a series shows which columns are its games, and so that an average before them is not one.
  const games = (!isHeaded && sources.find(Boolean)) || large.filter((_, place) => !sources[place]);
  const highest = Math.max(...games.map(({ cells }) => medianOf(cells)));
  // Unlike games, an average has fractions, and a handicap is small or never changes.
  const isAlike = ({ cells }: Column) =>
    figuresAmong(cells).every(Number.isInteger) &&
    (isHeaded || (2 * medianOf(cells) >= highest && (cells.length < 4 || new Set(cells).size > 1)));
  // Headings that we do not know may be another language, if they only count or if the names have a column.
  const owners = new Set(games.map(({ heading }) => ownerOf(heading)));
  const onlyCount = owners.size < 2 && !/^\D+$/.test(games[0]?.heading ?? '');
  const hasNameColumn = withRole(columns, 'unknown', 'bowler', 'firstName').some(({ cells }) => mostly(cells, isWords));
  const repeatsNext = ({ cells }: Column, at: number) => cells.length > 1 && `${cells}` === `${games[at + 1]?.cells}`;
  const areNames = !onlyCount && !hasNameColumn && games.every(({ heading }) => heading) && !games.some(repeatsNext);
  if (highest > PERFECT_GAME || !games.every(isAlike) || (isHeaded && !areNames)) return;
  for (const column of games) Object.assign(column, { role: 'game', bowler: ownerOf(column.heading) });
}
