import { newId } from '../../../../engine/random.ts';
import { ok, type Result, refuse } from '../../../../engine/result.ts';
import { assertAdministrator } from '../../../../players/guard.ts';
import { removeItem } from '../../../../storage/collection.ts';
import { write, writeDurably } from '../../../../storage/database.ts';
import { itemKey } from '../../../../storage/keys.ts';
import { packArchive } from '../../../../storage/media/archive.ts';
import { loadReadable, type MediaFiles, type OnProgress, putMedia } from '../../../../storage/media/files.ts';
import { releaseMedia } from '../../../../storage/media/uses.ts';
import { t } from '../../../../words/message.ts';
import type { NamedMedia } from '../../media/attach.ts';
import type { Media } from '../../questions/media.ts';
import type { Question } from '../../questions/question.ts';
import { hashesOf, PACK_DOCUMENT, packDocument } from '../document.ts';
import type { Draft } from '../draft.ts';
import { packCsvParts } from '../export.ts';
import { type Pack, packName, withFiles, withQuestion } from '../pack.ts';
import { getPack, labels, loadPack, packs, putPack } from './packs.ts';

const GONE = t('This pack has been deleted.');

const NO_FILES: MediaFiles = new Map();

const freshId = () => newId(Date.now(), Math.random);

/** Anyone may add a pack: it changes no other, and whoever has its file has its keys. Gives the new pack’s id. */
export async function addPack(
  typedName: string,
  questions: readonly Question[],
  files: MediaFiles = NO_FILES,
): Promise<Result<string>> {
  const name = packName(typedName);
  if (!name.ok) return name;
  const id = freshId();
  await writeDurably(async (writer) => {
    await putMedia(writer, files);
    await putPack(writer, { id, name: name.value, questions });
  });
  return ok(id);
}

/** A pack with its keys, for showing them. */
export async function openPack(id: string): Promise<Pack | undefined> {
  await assertAdministrator();
  return loadPack(id);
}

/** The change is made to the pack as it is stored now, so that an edit in another tab is not undone. */
export async function changePack(
  id: string,
  change: (pack: Pack) => Result<Pack>,
  files: MediaFiles = NO_FILES,
): Promise<Result<unknown>> {
  await assertAdministrator();
  const { before, after } = await writeDurably(async (writer) => {
    const pack = await getPack(writer, id);
    const changed = pack ? change(pack) : refuse(GONE);
    if (changed.ok) {
      await putMedia(writer, files);
      await putPack(writer, changed.value);
    }
    return { before: pack, after: changed };
  });
  if (after.ok) await releaseMedia(before, after.value);
  return after;
}

export function renamePack(id: string, typedName: string): Promise<Result<unknown>> {
  const name = packName(typedName);
  return changePack(id, (pack) => (name.ok ? ok({ ...pack, name: name.value }) : name));
}

/** An edited question keeps its id, and so its place in everyone’s practice. */
export const saveQuestion = (
  id: string,
  draft: Draft,
  questionId: string = freshId(),
  media?: Media,
  files?: MediaFiles,
): Promise<Result<unknown>> => changePack(id, (pack) => withQuestion(pack, questionId, draft, media), files);

export const addFiles = (id: string, named: readonly NamedMedia[], files: MediaFiles): Promise<Result<unknown>> =>
  changePack(id, (pack) => withFiles(pack, named, freshId), files);

export const deleteQuestion = (id: string, questionId: string): Promise<Result<unknown>> =>
  changePack(id, (pack) => ok({ ...pack, questions: pack.questions.filter((one) => one.id !== questionId) }));

export async function deletePack(id: string): Promise<Result<unknown>> {
  await assertAdministrator();
  const deleted = await write(async (writer) => {
    const pack = await writer.get(itemKey(packs.name, id));
    removeItem(writer, packs, id);
    removeItem(writer, labels, id);
    return pack;
  });
  await releaseMedia(deleted);
  return ok(id);
}

async function zipped(pack: Pack, name: string, onProgress?: OnProgress): Promise<Result<File[]>> {
  const document = new File([packDocument(pack)], PACK_DOCUMENT);
  const archive = await packArchive(document, await loadReadable(hashesOf(pack.questions)), onProgress);
  return ok([new File([archive], `${name}.zip`, { type: archive.type })]);
}

/** CSV, or a zip if it has pictures or sounds. */
export async function exportPack(id: string, onProgress?: OnProgress): Promise<Result<File[]>> {
  const pack = await openPack(id);
  if (!pack) return refuse(GONE);
  const name = pack.name.replace(/[\\/:*?"<>|]/g, '-');
  if (pack.questions.some(({ media }) => media)) return zipped(pack, name, onProgress);
  const parts = packCsvParts(pack.questions);
  const fileName = (index: number) =>
    parts.length > 1 ? t('{name} part {number} of {count}', { name, number: index + 1, count: parts.length }) : name;
  return ok(parts.map((csv, index) => new File([csv], `${fileName(index)}.csv`, { type: 'text/csv' })));
}
