import { BlobReader, BlobWriter, type FileEntry, ZipReader, ZipWriter } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { sum } from '../../engine/lists.ts';
import { ok, type Result, refuse } from '../../engine/result.ts';
import { t } from '../../words/message.ts';
import { LARGEST_DOCUMENT, LARGEST_FILE, type MediaFiles, type OnProgress, type Unpacked } from './files.ts';
import { hashOf } from './hash.ts';
import { extensionOf, typeOfName } from './types.ts';

// Bytes stream from blob to blob, which the browser keeps outside the page's memory.

/** The library's workers would need a wider content policy. */
const OPTIONS = { useWebWorkers: false };

const MEDIA_NAME = /^([0-9a-f]{64})\.\w+$/;
/** Pictures and sounds are compressed already, so only a zip that is made to fill a disk expands further than this. */
const MOST_EXPANSION = 20;

const DAMAGED = refuse(t('This zip file is damaged or cut short. Copy or export it again.'));
const TOO_LARGE = refuse(t('This zip file unpacks to far more than a backup or a pack can hold.'));

/** Gives a function that is told of each file's size once it is done. */
function progressReporter(sizes: readonly number[], onProgress?: OnProgress): (size: number) => void {
  const total = Math.max(1, sum(sizes));
  let done = 0;
  onProgress?.(0);
  return (size) => {
    done += size;
    onProgress?.(done / total);
  };
}

export async function zip(document: File, files: MediaFiles, onProgress?: OnProgress): Promise<Blob> {
  const named = [...files].map(([hash, file]) => [`media/${hash}.${extensionOf(file)}`, file] as const);
  const entries = [[document.name, document] as const, ...named];
  const sizes = entries.map(([, { size }]) => size);
  const count = progressReporter(sizes, onProgress);
  const writer = new ZipWriter(new BlobWriter('application/zip'), { ...OPTIONS, level: 0 });
  for (const [name, file] of entries) {
    await writer.add(name, new BlobReader(file));
    count(file.size);
  }
  return writer.close();
}

/** Without its folder, since a zip that has been unpacked and packed again often gains one. */
const nameOf = ({ filename }: FileEntry) => filename.replace(/.*[/\\]/, '');

async function extract(document: FileEntry, entries: readonly FileEntry[], onProgress?: OnProgress): Promise<Unpacked> {
  const sizes = entries.map(({ uncompressedSize }) => uncompressedSize);
  const count = progressReporter(sizes, onProgress);
  const text = await document.getData<Blob>(new BlobWriter(), { checkCrc32: true });
  const files = new Map<string, Blob>();
  let damaged = 0;
  for (const entry of entries) {
    const name = nameOf(entry);
    const file = await entry.getData<Blob>(new BlobWriter(typeOfName(name))).catch(() => undefined);
    const hash = file && (await hashOf(file));
    if (file && hash && name.startsWith(hash)) files.set(hash, file);
    else damaged++;
    count(entry.uncompressedSize);
  }
  return { document: text, files, damaged };
}

export async function unzip(
  file: Blob,
  isDocument: (name: string) => boolean,
  onProgress?: OnProgress,
): Promise<Result<Unpacked | undefined>> {
  try {
    const entries = (await new ZipReader(new BlobReader(file), OPTIONS).getEntries()).filter(
      (entry) => !entry.directory,
    );
    const document = entries.find((entry) => isDocument(nameOf(entry)));
    if (!document) return ok(undefined);
    const media = entries.filter((entry) => MEDIA_NAME.test(nameOf(entry)));
    const sizes = media.map(({ uncompressedSize }) => uncompressedSize);
    const isTooLarge =
      document.uncompressedSize > LARGEST_DOCUMENT ||
      sizes.some((size) => size > LARGEST_FILE) ||
      sum(sizes) > LARGEST_FILE + MOST_EXPANSION * file.size;
    return isTooLarge ? TOO_LARGE : ok(await extract(document, media, onProgress));
  } catch {
    return DAMAGED;
  }
}
