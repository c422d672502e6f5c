import { type Headings, labelOf } from './headings.ts';
import { fits, rightAnswerOf } from './keys.ts';
import type { Key, Reading } from './reading.ts';
import { type Row, usedColumns } from './sheet.ts';
import { templateOf } from './templates.ts';

export type Place = Pick<Reading, 'sheet' | 'firstLine'>;

/** The readings that a table allows. It is read without asking only if there is one, and it is sure. */
export interface Candidates {
  readonly readings: readonly Reading[];
  readonly isSure: boolean;
}

export const KEYS: readonly Key[] = ['letter', 'text', 'from-1', 'from-0', 'beside'];
/** A reading that fits this share of the rows that the best one fits may be the true one, spoilt by slips. */
const CLOSE = 0.85;

/** The first row to which two readings give different right answers. */
export function disagreement(rows: readonly Row[], one: Reading, other: Reading): Row | undefined {
  return rows.find((row) => {
    const [first, second] = [rightAnswerOf(row, one), rightAnswerOf(row, other)];
    return first !== undefined && second !== undefined && first !== second;
  });
}

export const fitOf = (rows: readonly Row[], reading: Reading): number =>
  rows.filter((row) => fits(row, reading)).length;

/** The reading that fits most rows, then each that comes close and would give other answers. */
export function contenders(rows: readonly Row[], readings: readonly Reading[], declared?: Key): Reading[] {
  const ranked = readings.map((reading) => ({ reading, fit: fitOf(rows, reading) })).sort((a, b) => b.fit - a.fit);
  const most = ranked[0]?.fit ?? 0;
  const close = ranked.filter(({ fit }) => fit > 0 && fit >= most * CLOSE).map(({ reading }) => reading);
  const vouched = close.filter(({ key }) => key === declared);
  const kept: Reading[] = [];
  for (const reading of vouched.length > 0 ? vouched : close) {
    if (kept.every((other) => disagreement(rows, reading, other))) kept.push(reading);
  }
  return kept;
}

function declaredKey(headings: Headings): Key | undefined {
  const name = headings.names[headings.answers[0] ?? -1] ?? '';
  if (/\bletter\b/.test(name)) return 'letter';
  if (/\b1 4\b/.test(name)) return 'from-1';
  return /\b0 3\b/.test(name) ? 'from-0' : templateOf(headings)?.key;
}

export function headedCandidates(rows: readonly Row[], headings: Headings, place: Place): Candidates {
  const { question, wrong, answers, names } = headings;
  if (wrong.length > 0) {
    const readings = answers.map((answer): Reading => ({ ...place, question, options: wrong, answer, key: 'beside' }));
    return { readings, isSure: true };
  }
  // One merged heading, or one that is not known, may stand over the options.
  const known = [question, ...answers, headings.category, headings.difficulty, headings.explanation];
  const unknown = usedColumns(rows).filter((column) => column > question && !known.includes(column));
  const areHeaded = headings.options.length > 1;
  const options = areHeaded ? headings.options : unknown.slice(0, 4);

  const all = answers.flatMap((answer) => KEYS.map((key) => ({ ...place, question, options, answer, key })));
  const close = contenders(rows, all, declaredKey(headings));
  // Under the headings “Option 1” to “Option 4”, the answer 2 names a column.
  const areNumbered = labelOf(names[options[0] ?? -1] ?? '') === '1';
  const readings = areNumbered && close[0]?.key !== 'from-0' ? close.filter(({ key }) => key !== 'from-0') : close;
  const [best] = readings;
  if (!best) return { readings: all.slice(0, 1), isSure: true };
  // Options with no heading of their own are vouched for only by answers that point at them.
  const isSure = best.key === 'beside' ? areHeaded : areHeaded || unknown.length <= 4;
  return { readings, isSure };
}
