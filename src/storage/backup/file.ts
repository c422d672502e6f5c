import { ensureString } from 'ensure-string';
import * as v from 'valibot';
import { FORMAT, isFromNewerVersion, knownFormatSchema, timeSchema } from '../../engine/format.ts';
import { ok, type Result, refuse } from '../../engine/result.ts';
import type { Entry } from '../../engine/upgrades/entry.ts';
import { isOld, loadUpgrade } from '../../engine/upgrades/to-latest.ts';
import { t } from '../../words/message.ts';
import { mapInBatches } from '../batches.ts';
import { isArchive, unpackArchive } from '../media/archive.ts';
import { LARGEST_DOCUMENT, type OnProgress, type Unpacked } from '../media/files.ts';

const APP = 'rainy-day';
const MEGABYTE = 2 ** 20;
/** Any JSON file in a zip, but for the hidden ones that a Mac adds. */
const isDocument = (name: string) => /^[^.].*\.json$/i.test(name);

export interface Backup {
  readonly exportedAt: number;
  readonly entries: readonly Entry[];
}

const ownSchema = v.object({ app: v.literal(APP) });
const fileSchema = v.object({
  format: knownFormatSchema,
  exportedAt: timeSchema,
  records: v.array(v.strictTuple([v.string(), v.unknown()])),
});

// The file is JSON with one record to a line, so that it can be written and read a little at a time.
const OPENING = '"records":[';
const CLOSING = ']}';

function lineOf([key, record]: Entry): string {
  try {
    return JSON.stringify([key, record]);
  } catch {
    // Only a damaged record can hold what JSON cannot, and it must not block the rest.
    return JSON.stringify([key, String(record)]);
  }
}

/** Some records, ready to be part of a file. */
export const pieceOf = (entries: readonly Entry[]): Blob => new Blob([entries.map(lineOf).join(',\n')]);

/** One file, unless that would be too large to restore: then several, each a backup in itself. */
export function joinPieces(pieces: readonly Blob[], exportedAt: number, largest: number = LARGEST_DOCUMENT): Blob[] {
  const head = `{"app":"${APP}","format":${FORMAT},"exportedAt":${exportedAt},${OPENING}`;
  const tail = `\n${CLOSING}\n`;
  const files: Blob[] = [];
  let parts: BlobPart[] = [];
  let size = 0;
  for (const piece of pieces.filter(({ size }) => size > 0)) {
    if (size > 0 && head.length + size + piece.size + ',\n'.length + tail.length > largest) {
      files.push(new Blob([head, ...parts, tail]));
      parts = [];
      size = 0;
    }
    parts.push(size > 0 ? ',\n' : '\n', piece);
    size += piece.size + ',\n'.length;
  }
  return [...files, new Blob([head, ...parts, tail])];
}

async function parseByLine(text: string): Promise<unknown> {
  const [head = '', ...lines] = text.split(/\r?\n/);
  if (!head.endsWith(OPENING) || lines.pop() !== CLOSING) throw new SyntaxError('Not one record to a line.');
  return {
    ...JSON.parse(head + CLOSING),
    records: await mapInBatches(lines, (line) => JSON.parse(line.replace(/,$/, ''))),
  };
}

/** Undefined if it is not JSON. A file that another program has laid out afresh is read in one go. */
const parse = (text: string): Promise<unknown> =>
  parseByLine(text)
    .catch(() => JSON.parse(text))
    .catch(() => undefined);

const FOREIGN = t('This file is not a Rainy Day backup. Look for one named like rainy-day-backup-2026-12-25.json.');

function whyNotJson(text: string): string {
  const mark = `{"app":"${APP}"`;
  const start = text.slice(0, 200).replace(/\s/g, '');
  return start.includes(mark) || mark.startsWith(start)
    ? t('This backup is cut short or has been edited: it is no longer valid JSON. Copy or export it again.')
    : FOREIGN;
}

/** A backup's JSON, and its pictures and sounds if it is a zip. */
export async function unpackBackup(file: Blob, onProgress?: OnProgress): Promise<Result<Unpacked>> {
  if (!(await isArchive(file))) return ok({ document: file, files: new Map(), damaged: 0 });
  const unpacked = await unpackArchive(file, isDocument, onProgress);
  if (!unpacked.ok) return unpacked;
  return unpacked.value ? ok(unpacked.value) : refuse(FOREIGN);
}

/** The records in a backup file, as yet unchecked, or the reason why it is not one. */
export async function readBackup(file: Blob): Promise<Result<Backup>> {
  if (file.size > LARGEST_DOCUMENT) {
    return refuse(
      t('This file is too large: {count} MB. A backup is at most 250 MB.', { count: Math.ceil(file.size / MEGABYTE) }),
    );
  }
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return refuse(t('This file could not be read. If it is in the cloud, download it first.'));
  const text = ensureString(bytes).trim();
  if (text === '') return refuse(t('This file is empty.'));

  const json = await parse(text);
  if (json === undefined) return refuse(whyNotJson(text));
  if (!v.is(ownSchema, json)) return refuse(FOREIGN);
  if (isFromNewerVersion(json)) {
    return refuse(t('This backup is from a newer version of Rainy Day. Update the app, then try again.'));
  }
  const checked = v.safeParse(fileSchema, json, { abortEarly: true });
  if (!checked.success)
    return refuse(
      t('This backup is damaged at “{place}”. Try another copy.', { place: String(v.getDotPath(checked.issues[0])) }),
    );
  const { exportedAt, records } = checked.output;
  const isBehind = isOld(checked.output) || records.some(([, record]) => isOld(record));
  return ok({ exportedAt, entries: isBehind ? (await loadUpgrade())(records) : records });
}
