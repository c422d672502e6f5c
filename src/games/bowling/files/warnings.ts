// What a person should be told about a table's columns.
import { columnLetter, mostly } from '../../../sheets/sheet.ts';
import { t } from '../../../words/message.ts';
import { FRAMES } from '../scoring/frames.ts';
import { PERFECT_GAME } from '../scoring/score.ts';
import { figuresAmong, LEAST_SCORE, LEAST_USUAL_SCORE, medianOf, quotedCell } from './cells.ts';
import { type Column, withRole } from './headings.ts';

const keyOf = ({ heading, bowler, date, span }: Column) => [heading, bowler, date, span].join();

/** Why a column is not read as games, although each of its figures alone could be one. */
export function whyNotGames(column: Column, all: readonly Column[]): string | undefined {
  const { role, number, index, heading } = column;
  if (role !== 'game' && role !== 'score') return undefined;
  const figures = (role === 'game' ? withRole(all, role) : [column]).flatMap(({ cells }) => figuresAmong(cells));
  const are = (test: (figure: number) => boolean) => figures.length > 2 && mostly(figures.filter(Boolean), test);
  if (are((figure) => figure > PERFECT_GAME))
    return t('Most of these figures are over 300, so they are taken for series.');
  if (are((figure) => figure < LEAST_SCORE) && withRole(all, 'frame').length === 0)
    return t('Most of these figures are under 20, so they are taken for counts.');
  if (number === undefined || all.find((other) => keyOf(other) === keyOf(column)) === column) return undefined;
  return t('Column {columnLetter} is a second {quoted}. If it holds games, put a name or a date over it.', {
    columnLetter: columnLetter(index),
    quoted: quotedCell(heading),
  });
}

/** The headings of columns whose figures could be scores, but which are not read as games. */
export function unreadColumnsIn(tables: readonly { columns: readonly Column[] }[]): string[] {
  const unread = tables.flatMap(({ columns }) => withRole(columns, 'ignored', 'unknown'));
  const likely = unread.filter(({ cells }) => medianOf(cells) >= LEAST_USUAL_SCORE && medianOf(cells) <= PERFECT_GAME);
  const names = likely.map(({ index, heading }) => `${columnLetter(index)}${heading && ` ${quotedCell(heading)}`}`);
  return [...new Set(names)];
}

const isBalls = ({ cells }: Column) => mostly(cells, (cell) => /^[\dxf/-]{1,3}$/i.test(cell));

export const dropsBalls = ({ columns }: { columns: readonly Column[] }): boolean =>
  withRole(columns, 'ignored', 'unknown').filter(isBalls).length >= FRAMES;
