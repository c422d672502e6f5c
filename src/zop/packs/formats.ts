import { hasLetteredOptions, isAiken, readAiken } from './aiken.ts';
import { isBinary, textOf } from './decode.ts';
import type { Entry } from './draft.ts';
import { adviceOnForeign } from './foreign.ts';
import { isOpenTriviaQa, readOpenTriviaQa } from './open-trivia-qa.ts';
import type { Unit } from './place.ts';
import { delimitedRows, hasHeadings } from './table/delimited.ts';
import type { Doubt, Reading } from './table/reading.ts';
import type { Sheet } from './table/sheet.ts';
import { readTables } from './table/table.ts';

export interface Found {
  readonly format: string;
  readonly unit: Unit;
  readonly entries: Iterable<Entry>;
  /** For a table: its columns, and how they were read. */
  readonly doubt?: Doubt;
}

const JSON_START = /^\s*(\{\s*["}]|\[\s*[[{\]"])/;
const GIFT_ANSWERS = /\{\s*(?:[=~#]|(?:T|F|TRUE|FALSE)\s*[#}])/i;

function fromTables(sheets: readonly Sheet[], unit: Unit, reading?: Reading): Found {
  const { template = 'a table', ...found } = readTables(sheets, reading);
  return { format: template, unit, ...found };
}

/** Knows a file by its content, because extensions lie, and hands it to the reader for its format. */
export async function findEntries(bytes: Uint8Array, reading?: Reading): Promise<Found> {
  const advice = adviceOnForeign(bytes);
  if (advice) throw new Error(advice);
  if (bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5)) {
    const { readWorkbook } = await import('./xlsx/workbook.ts');
    return fromTables(await readWorkbook(bytes), 'Row', reading);
  }

  const text = textOf(bytes);
  if (text.trim() === '') throw new Error('This file is empty: there are no questions in it.');
  if (isBinary(text)) throw new Error('This file is neither text nor an Excel workbook. Save it as CSV or .xlsx.');
  if (JSON_START.test(text)) {
    const { readOpenTriviaDb } = await import('./open-trivia-db.ts');
    return { format: 'Open Trivia DB', unit: 'Question', entries: readOpenTriviaDb(text) };
  }
  if (!hasHeadings(text)) {
    if (isOpenTriviaQa(text)) return { format: 'OpenTriviaQA', unit: 'Line', entries: readOpenTriviaQa(text) };
    const isGift = GIFT_ANSWERS.test(text);
    if (isGift ? isAiken(text) && hasLetteredOptions(text) : isAiken(text) || hasLetteredOptions(text))
      return { format: 'Aiken', unit: 'Line', entries: readAiken(text) };
    if (isGift) return { format: 'GIFT', unit: 'Line', entries: (await import('./gift.ts')).readGift(text) };
  }
  return fromTables([{ rows: delimitedRows(text) }], 'Line', reading);
}
