import { dayStamp } from '../../engine/timestamps.ts';
import { assertAdministrator } from '../../players/guard.ts';
import { gatherBackup } from '../../storage/backup/gather.ts';
import { loadItem, putItem } from '../../storage/collection.ts';
import { write } from '../../storage/database.ts';
import { packArchive } from '../../storage/media/archive.ts';
import type { OnProgress } from '../../storage/media/files.ts';
import { clearUnbacked } from '../../storage/unbacked.ts';
import { t } from '../../words/message.ts';
import { lastBackups, loadCatalogue, sharedCollections } from './catalogue.ts';

export interface Exported {
  /** One, unless there is too much for one file. */
  readonly files: readonly File[];
  /** False if some of storage could not be read. */
  readonly isWhole: boolean;
}

async function gather(onProgress?: OnProgress): Promise<Exported> {
  const now = Date.now();
  // A game whose code will not load must not stand in the way of saving its data.
  const { collections } = await loadCatalogue().catch(() => ({ collections: sharedCollections }));
  const { files, media, isWhole } = await gatherBackup(collections, now);
  const part = (index: number) => (files.length > 1 ? `-part-${index + 1}-of-${files.length}` : '');
  const name = (index: number) => `rainy-day-${isWhole ? 'backup' : 'rescue'}-${dayStamp(now)}${part(index)}`;
  const finish = async (records: Blob, index: number) => {
    const document = new File([records], `${name(index)}.json`, { type: 'application/json' });
    if (media.size === 0) return document;
    const archive = await packArchive(document, media, onProgress);
    return new File([archive], `${name(index)}.zip`, { type: archive.type });
  };
  return { files: await Promise.all(files.map(finish)), isWhole };
}

/** Rejects while the administrator's password is wanted, and if storage cannot say whether it is. */
export async function makeBackup(onProgress?: OnProgress): Promise<Exported> {
  await assertAdministrator();
  return gather(onProgress);
}

/** Whatever can still be had, with no password. Rejects if storage can be read after all. */
export async function makeRescue(): Promise<Exported> {
  const exported = await gather();
  if (exported.isWhole)
    throw new Error(t('Storage can be read, so there is nothing to rescue. Export a backup instead.'));
  return exported;
}

const ID = 'device';

export const lastBackup = (): Promise<number | undefined> => loadItem(lastBackups, ID).catch(() => undefined);

/** Full storage is a good reason to export, so it is no failure if the date cannot be kept. */
export const noteBackup = (): Promise<void> =>
  write((writer) => {
    clearUnbacked(writer);
    return putItem(writer, lastBackups, ID, Date.now());
  }).catch(() => undefined);
