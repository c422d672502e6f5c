// Picks the reader for a text by its content, because a file's extension is often wrong.
import { delimitedRows } from '../../../sheets/delimited.ts';
import { filledCount, type Row } from '../../../sheets/sheet.ts';
import { t } from '../../../words/message.ts';
import { assertFewEnough } from './limits.ts';
import { bareGrid } from './sources/bare-lines.ts';
import { giftGrid, isGift } from './sources/gift.ts';
import { isJson, jsonGrid } from './sources/json.ts';
import { isOpenTriviaQa, openTriviaQaGrid } from './sources/open-trivia-qa.ts';
import { typedGrid } from './sources/typed.ts';
import { type Grid, shareOf } from './table/grid.ts';
import { HEADING_SCORE, quizScore, ROWS_SCORED } from './table/survey.ts';

const SAMPLE_LENGTH = 20_000;

const isQuiz = (rows: readonly Row[]) =>
  quizScore(rows) * 2 >= Math.min(rows.filter((row) => filledCount(row) > 1).length, ROWS_SCORED);

/** Programs use all manner of delimiters. An unusual one counts only if it brings out headings, or a key in most rows. */
function isDelimiter(sample: string, sign: string): boolean {
  const rows = delimitedRows(sample, assertFewEnough, sign);
  const haveFields = (count: number) => shareOf(rows, (row) => filledCount(row) >= count) > 0.8;
  return (haveFields(4) && isQuiz(rows)) || (haveFields(2) && quizScore(rows) >= HEADING_SCORE);
}

export function gridOfText(text: string): Grid {
  if (isJson(text)) return jsonGrid(text);
  const inLines = (grid: Grid, format: string): Grid => ({ ...grid, text, unit: 'line', format });
  const asTyped = (grid: Grid): Grid => ({ ...inLines(grid, t('typed text')), isTyped: true });
  const table = (sign?: string) => ({ rows: delimitedRows(text, assertFewEnough, sign ?? quizScore), canShift: true });
  // Typed text has commas too, but not on most of its lines, and not so that one column picks among others.
  const sample = text.slice(0, SAMPLE_LENGTH);
  const start = delimitedRows(sample, assertFewEnough, quizScore);
  const splitShare = shareOf(start, (row) => row.cells.length > 1);
  if (splitShare > 0.6 && isQuiz(start)) return table();

  if (isOpenTriviaQa(text)) return inLines(openTriviaQaGrid(text), 'OpenTriviaQA');
  if (isGift(text)) return inLines(giftGrid(text), 'GIFT');
  const { lines, grid: typed, answered } = typedGrid(text);
  // In a file of bare lines, a few may happen to look marked.
  if (typed && answered > 0 && (answered > 0.6 || !isQuiz(bareGrid(lines).rows))) return asTyped(typed);
  if (splitShare > 0.8 || (splitShare > 0 && quizScore(start) >= HEADING_SCORE)) return table();
  const sign = [...'#~^:*$@/'].find((one) => isDelimiter(sample, one));
  if (sign) return table(sign);
  const bare = bareGrid(lines);
  if (quizScore(bare.rows) > 0) return asTyped(bare);
  return !typed && splitShare > 0.5 ? table() : asTyped(typed ?? bare);
}
