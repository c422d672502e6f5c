// What a column is like, going by its cells alone. This only ever puts readings in order, or casts doubt on one.
import { cellAt, isNumber, mostly, type Row, usedColumns } from '../../../../sheets/sheet.ts';
import { pointsAtOthers } from '../../questions/question.ts';
import { isMedia } from '../media.ts';
import type { Headings, Role } from './headings.ts';

export interface Column {
  readonly index: number;
  readonly role?: Role;
  /** Those that are not empty. */
  readonly cells: readonly string[];
  readonly meanLength: number;
  /** It holds files' names, or numbers the rows. */
  readonly isLabels: boolean;
}

export const isAsked = (cell: string): boolean => /[?？؟:：…]["”»)]?$|\.\.\.$|___|^¿/.test(cell);

/** A few words at least. Chinese and Japanese need no spaces. */
export const isSentence = (cell: string): boolean => /\S \S+ \S|[\u0e00-\u0e7f\u3040-\u9fff]{6}/.test(cell);

const isLabel = (cell: string) => /^[\p{L}_ #-]{0,12}\d+[.)]?$/u.test(cell);

export function columnsOf(rows: readonly Row[], { roles }: Headings): Column[] {
  return usedColumns(rows).map((index, place) => {
    const cells = rows.map((row) => cellAt(row, index)).filter(Boolean);
    const countsRows = place === 0 && cells.every(isLabel) && new Set(cells).size === cells.length;
    const meanLength = cells.join('').length / cells.length;
    return { index, role: roles[index], cells, meanLength, isLabels: countsRows || mostly(cells, isMedia) };
  });
}

const repeats = ({ cells }: Column) => cells.length > 2 && new Set(cells).size * 2 <= cells.length;
const isNumeric = ({ cells }: Column) => cells.every(isNumber);

/** Whether a column is unlike the answers or options beside it, as a topic, an explanation or a time limit is. */
export function isNote(column: Column, others: readonly Column[]): boolean {
  const isProse = column.meanLength >= 25 && others.every(({ meanLength }) => meanLength * 2 <= column.meanLength);
  const isUnlike = [repeats, isNumeric].some((test) => test(column) && !others.some(test));
  return (isProse || isUnlike) && !column.cells.some(pointsAtOthers);
}

/** The columns that may hold the questions. A heading settles it only if its cells bear it out. */
export function questionColumns(columns: readonly Column[]): Column[] {
  const isWorded = (cell: string) => !isLabel(cell) && !isNumber(cell);
  const worded = columns.filter(({ isLabels, cells }) => !isLabels && cells.some(isWorded));
  const askedIn = ({ cells }: Column) => cells.filter(isAsked).length;
  const likeliestFirst = worded.toSorted((a, b) => askedIn(b) - askedIn(a) || b.meanLength - a.meanLength);
  const isProse = ({ cells }: Column) => mostly(cells, (cell) => isAsked(cell) || isSentence(cell));
  const named = likeliestFirst.find(({ role }) => role === 'question');
  const asking = worded.filter(({ role, cells }) => !role && mostly(cells, isAsked));
  if (named) return isProse(named) ? [named] : [...asking.slice(0, 1), named];
  if (asking.length > 0) return asking.slice(0, 2);
  const unnamed = worded.filter(({ role }) => !role);
  const likely = [unnamed.find(isProse) ?? unnamed[0], likeliestFirst.find(({ role }) => !role)];
  const found = [...new Set(likely)].filter((column) => column !== undefined);
  return found.length > 0 ? found : columns.filter(({ role }) => role === 'question').slice(0, 1);
}
