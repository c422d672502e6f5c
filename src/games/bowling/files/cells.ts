// What a cell looks like, and the game that is in it.
import { ok, type Result, refuse } from '../../../engine/result.ts';
import { excerpt } from '../../../sheets/account.ts';
import type { Row } from '../../../sheets/sheet.ts';
import { quoted } from '../../../words/lists.ts';
import { t } from '../../../words/message.ts';
import { FRAMES } from '../scoring/frames.ts';
import { writeMarks } from '../scoring/marks.ts';
import { readGame } from '../scoring/notation.ts';
import { PINS } from '../scoring/pins.ts';
import { PERFECT_GAME, score } from '../scoring/score.ts';
import { readTypedGame } from '../words/faults.ts';
import { readDate } from './dates.ts';

export const LONGEST_CELL = 200;
export const LEAST_SCORE = 20;
/** A column of weeks, lanes or game numbers stays under this. A column of games does not. */
export const LEAST_USUAL_SCORE = 40;

export const isFigure = (cell: string): boolean => /^\d{1,4}([.,]\d+)?$/.test(cell);
export const figuresAmong = (cells: readonly string[]): number[] =>
  cells.filter(isFigure).map((cell) => Number(cell.replace(',', '.')));
export const isScore = (cell: string): boolean => figuresAmong([cell]).some((one) => one >= LEAST_SCORE && one < 1000);
export const isMarks = (cell: string): boolean =>
  cell.length > FRAMES && cell.length < LONGEST_CELL && readGame(cell).ok;
export const isDate = (cell: string): boolean => !isFigure(cell) && readDate(cell) !== undefined;
export const isWords = (cell: string): boolean => /\p{L}/u.test(cell) && !isDate(cell);
export const isAbsence = (cell: string): boolean => /^(absente?|abs|blind|vacant|ausente|abwesend)$/i.test(cell);
export const isBlank = (cell: string): boolean => /^[\s–—.-]{0,3}$/.test(cell);

/** Several totals in one cell, such as "172, 188, 165". */
export const isSeries = (cell: string): boolean =>
  /^\d{2,3}([ ,;/+–-]{1,3}\d{2,3}){1,8}$/.test(cell) && !isFigure(cell) && !isDate(cell);

export const wholeIn = (cell: string): number | undefined =>
  /^\d+([.,]0+)?$/.test(cell) ? Number.parseInt(cell, 10) : undefined;

export const quotedCell = (cell: string): string => quoted(excerpt(cell, 40));

export function medianOf(cells: readonly string[]): number {
  const figures = figuresAmong(cells).sort((a, b) => a - b);
  return figures[Math.floor(figures.length / 2)] ?? 0;
}

export function holdsGames({ cells }: Row): boolean {
  // Two dates such as 2025-09-09 would pass for ten frames of marks.
  const frames = cells.slice(-FRAMES).filter((cell) => !/^\d+-\d+-\d+$/.test(cell));
  return cells.some((cell) => isScore(cell) || isSeries(cell) || isMarks(cell)) || isMarks(frames.join(' '));
}

export interface Card {
  /** Without handicap. */
  readonly total: number;
  readonly marks?: string;
}

/** From marks, or from a list of frames. */
export function readMarks(written: string | readonly (readonly unknown[])[]): Result<Card> {
  const line = readTypedGame(written.slice(0, LONGEST_CELL));
  return line.ok ? ok({ total: score(line.value), marks: writeMarks(line.value) }) : line;
}

export function readCell(cell: string): Result<Card> {
  const total = wholeIn(cell.replace(/[*!]+$/, ''));
  if (total !== undefined && total <= PERFECT_GAME) return ok({ total });
  if (cell.length > FRAMES && /^[\dxfs/|()\s,–-]+$/i.test(cell)) return readMarks(cell);
  if (/^[abv] ?\d+$|^\d+ ?[abv]$|^\(\d+\)$|blind/i.test(cell) || isAbsence(cell))
    return refuse(t('{quoted} is a blind score.', { quoted: quotedCell(cell) }));
  return refuse(t('{quoted} is not a score from 0 to 300.', { quoted: quotedCell(cell) }));
}

/** Whether ten cells are the total after each frame, and not marks such as 45 45 54. */
export function areRunningTotals(cells: readonly string[]): boolean {
  const totals = cells.map((cell) => wholeIn(cell) ?? Number.NaN);
  const gains = totals.map((total, index) => total - (totals[index - 1] ?? 0));
  return totals.length === FRAMES && gains.every((gain) => gain >= 0 && gain <= 3 * PINS) && new Set(totals).size > 3;
}

/** A cell for every ball that might be bowled, with 0 or nothing where one was not. */
function inPairs(cells: readonly string[]): number[][] {
  const pins = cells.map((cell) => wholeIn(cell || '0') ?? Number.NaN);
  const [first = 0, second = 0, ...fill] = pins.slice(2 * (FRAMES - 1));
  const tenth = first + second < PINS && !fill[0] ? [first, second] : [first, second, ...fill];
  return [...Array.from({ length: FRAMES - 1 }, (_, frame) => pins.slice(2 * frame, 2 * frame + 2)), tenth];
}

/** A cell is a frame, a ball, or the total so far. A spreadsheet drops the 0 from a frame such as 07. */
export function readFrames(all: readonly string[]): Result<Card> {
  const cells = all.filter(Boolean);
  if (areRunningTotals(cells)) return readCell(cells.at(-1) as string);
  const frames = cells.map((cell) => cell.replace(/[\s,]/g, '').replace(/^(\d)-(\d)$/, '$1$2'));
  const asMarks = readMarks(frames.join(' '));
  const isByBall = all.length === 2 * FRAMES + 1 && all.at(-3) !== '';
  const others = [cells.join(','), frames.map((frame) => frame.replace(/^\d$/, '0$&')).join(' ')];
  const tries = [isByBall ? readMarks(inPairs(all)) : asMarks, asMarks, ...others.map(readMarks)];
  return tries.find(({ ok }) => ok) ?? asMarks;
}

/** Cells are cut to this length, because some patterns take time that grows with the square of a cell's length. */
const LONGEST_KEPT = 1000;

/** A workbook's date goes by its value however it is shown, and 1.35E+02 or full-width digits become plain figures. */
export function withPlainCells(row: Row): Row {
  const plain = (cell: string) =>
    /^\d\.\d+e\+0?2$/i.test(cell) ? String(Number(cell)) : cell.replace(/[０-９．／]/g, (one) => one.normalize('NFKC'));
  return { ...row, cells: row.cells.map((cell, at) => row.days?.[at] ?? plain(cell.slice(0, LONGEST_KEPT))) };
}
