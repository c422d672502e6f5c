import { type Candidates, contenders, eachAsRight, fitOf, type Place } from './candidates.ts';
import { KEYS, type Reading } from './reading.ts';
import { cellAt, type Row, usedColumns } from './sheet.ts';

/** Questions end in a question mark, or at least run longer than what is beside them. */
function questionColumn(rows: readonly Row[], columns: readonly number[]): number {
  const weigh = (cell: string) => Math.min(cell.length, 20) + (/[?？؟:…]$/.test(cell) ? 30 : 0);
  const weights = columns.map((column) => rows.reduce((sum, row) => sum + weigh(cellAt(row, column)), 0));
  const heaviest = Math.max(...weights);
  return columns[weights.findIndex((weight) => weight >= heaviest * 0.7)] ?? 0;
}

/** With no headings to go by, every column is tried as the answer. */
export function unheadedCandidates(rows: readonly Row[], place: Place): Candidates {
  const columns = usedColumns(rows).slice(0, 12);
  const question = questionColumn(rows, columns);
  const after = columns.filter((column) => column > question);
  const optionsFor = (answer: number) => {
    const between = after.filter((column) => column < answer);
    return between.length > 1 ? between : after.filter((column) => column !== answer).slice(0, 4);
  };
  const pointing = columns
    .filter((answer) => answer !== question)
    .flatMap((answer) =>
      KEYS.filter((key) => key !== 'beside').map((key) => ({
        ...place,
        question,
        options: optionsFor(answer),
        answer,
        key,
      })),
    )
    .filter((reading) => fitOf(rows.slice(0, 200), reading) * 2 >= Math.min(rows.length, 200))
    .filter((reading) => !isNumbering(rows, reading));
  const readings = contenders(
    rows,
    pointing.toSorted((a, b) => b.options.length - a.options.length),
  );

  const beside = eachAsRight(after.slice(0, 4), question, place);
  const [best] = readings;
  if (!best) return { readings: beside.length > 1 ? beside : [], isSure: false };
  // Four columns of small numbers, or of letters, may be four options with nothing to mark the right one.
  const mayBeOptions =
    best.key !== 'text' &&
    after.length <= 4 &&
    beside.some((one) => one.answer === best.answer && fitOf(rows, one) * 2 > rows.length);
  return mayBeOptions
    ? { readings: [...readings, ...beside], isSure: false }
    : { readings, isSure: best.options.length <= 4 };
}

/** A column to the left of the questions that counts 1, 2, 3 numbers them. */
const isNumbering = (rows: readonly Row[], { answer, question }: Reading) =>
  answer < question && rows.every((row, index) => Number.parseInt(cellAt(row, answer), 10) === index + 1);
