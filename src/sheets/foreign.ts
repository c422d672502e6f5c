import { sentences } from '../words/lists.ts';
import { t } from '../words/message.ts';
/** What a file is expected to hold. */
export type Holding = 'questions' | 'scores';

const copyAndPaste = (holding: Holding) =>
  holding === 'scores'
    ? t('Copy the scores from it and paste them instead.')
    : t('Copy the questions from it and paste them instead.');

/** Files that people may well pick, known by how they begin. */
const foreignKinds = (holding: Holding): (readonly [start: RegExp, advice: string])[] => [
  [/^%PDF/, sentences(t('This is a PDF, which cannot be read.'), copyAndPaste(holding))],
  [
    /^\xd0\xcf.\xe0\xa1/,
    t('This is an old Office file (.xls or .doc), or one with a password. Save it as .xlsx or CSV, with no password.'),
  ],
  [/^\{\\rtf/, t('This is a rich text (RTF) file. Save it as plain text.')],
  [
    /^(\x89PNG|\xff\xd8\xff|GIF8[79]a)/,
    holding === 'scores'
      ? t('This is a picture, and scores can only be read from text.')
      : t('This is a picture, and questions can only be read from text.'),
  ],
  [
    /^(\xef\xbb\xbf)?\s*<(\?xml|!doctype|html)/i,
    holding === 'scores'
      ? t('This is a web page or an XML file. Save the scores as CSV.')
      : t('This is a web page or an XML file. Save the questions as CSV.'),
  ],
];

/** Why a file of a kind that cannot be read is refused, and what to do instead. */
export function adviceOnForeign(bytes: Uint8Array, holding: Holding): string | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 64));
  return foreignKinds(holding).find(([pattern]) => pattern.test(start))?.[1];
}

export const isZip = ([p, k, kind]: Uint8Array): boolean => p === 0x50 && k === 0x4b && (kind === 3 || kind === 5);

/** Why a zip archive that is not an Excel workbook is refused, and what to do instead. */
export function adviceOnArchive(paths: readonly string[], holding: Holding): string {
  if (paths.includes('word/document.xml'))
    return sentences(t('This is a Word document, which cannot be read.'), copyAndPaste(holding));
  if (paths.includes('content.xml')) return t('This is an OpenDocument file. Save it as .xlsx or CSV.');
  if (paths.some((path) => /\.iwa$|workbook\.bin$/.test(path)))
    return t('This is a Numbers, Pages or binary Excel file. Export it as .xlsx or CSV.');
  return holding === 'scores'
    ? t('This is a zip archive, not a workbook. Unzip it and choose the file of scores inside.')
    : t('This is a zip archive, not a workbook. Unzip it and choose the file of questions inside.');
}
