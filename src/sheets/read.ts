import { t } from '../words/message.ts';
import { delimitedRows } from './delimited.ts';
import { adviceOnArchive, adviceOnForeign, type Holding, isZip } from './foreign.ts';
import { assertFewRows, FILE_TOO_LARGE, MAX_FILE_BYTES } from './limits.ts';
import type { RowLimit, Sheet } from './sheet.ts';
import { isBinary, textOf } from './text.ts';

export interface SheetOptions {
  /** For the messages. */
  readonly holding: Holding;
  /** Any label that `TextDecoder` knows. A workbook needs none. */
  readonly encoding?: string;
  /** In place of the limit of 100,000 rows. */
  readonly limit?: RowLimit;
  /** Makes text of a Word document. Without it, one is refused. */
  readonly readDocument?: (bytes: Uint8Array) => Promise<string>;
}

function bytesOf(file: Uint8Array | ArrayBuffer): Uint8Array {
  if (ArrayBuffer.isView(file)) return new Uint8Array(file.buffer, file.byteOffset, file.byteLength);
  // `instanceof` would miss a buffer from another realm, such as a frame.
  if (Object.prototype.toString.call(file) === '[object ArrayBuffer]') return new Uint8Array(file);
  throw new TypeError('`bytes` must be a Uint8Array or an ArrayBuffer.');
}

/** A workbook's sheets, or any other file's text. The content says which, because an extension is often wrong. */
export async function openFile(
  file: Uint8Array | ArrayBuffer,
  { holding, encoding, limit = assertFewRows, readDocument }: SheetOptions,
): Promise<Sheet[] | string> {
  const bytes = bytesOf(file);
  if (bytes.length > MAX_FILE_BYTES) throw new Error(FILE_TOO_LARGE);
  const advice = adviceOnForeign(bytes, holding);
  if (advice) throw new Error(advice);
  const files = isZip(bytes) ? (await import('./xlsx/unpack.ts')).unpack(bytes) : undefined;
  if (files?.has('xl/workbook.xml')) return (await import('./xlsx/workbook.ts')).readWorkbook(files, holding, limit);
  const wordXml = files?.get('word/document.xml');
  if (files && !(wordXml && readDocument)) throw new Error(adviceOnArchive([...files.keys()], holding));
  if (wordXml && wordXml.length > MAX_FILE_BYTES) throw new Error(FILE_TOO_LARGE);

  const text = wordXml && readDocument ? await readDocument(bytes) : textOf(bytes, encoding);
  if (text.trim() === '')
    throw new Error(
      holding === 'scores'
        ? t('This file is empty: there are no scores in it.')
        : t('This file is empty: there are no questions in it.'),
    );
  if (isBinary(text)) throw new Error(t('This file is neither text nor an Excel workbook. Save it as CSV or .xlsx.'));
  // Exports of a fixed width pad with zeros.
  return text.replaceAll('\0', '');
}

/** The sheets of CSV, TSV, pasted cells or a workbook. Rejects, naming the cause, if the file is none of these. */
export async function readSheets(file: Uint8Array | ArrayBuffer, options: SheetOptions): Promise<Sheet[]> {
  const opened = await openFile(file, options);
  return typeof opened === 'string' ? [{ rows: delimitedRows(opened, options.limit ?? assertFewRows) }] : opened;
}
