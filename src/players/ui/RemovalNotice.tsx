import type { JSX } from 'preact';
import { loadItem } from '../../storage/collection.ts';
import { itemKey } from '../../storage/keys.ts';
import { useStored } from '../../ui/use-stored.ts';
import { removals, removalTime, THE_ONE } from '../removal.ts';

/** Tells everyone on the home screen that the administrator is about to be removed. */
export function RemovalNotice(): JSX.Element | null {
  const dueAt = useStored([itemKey(removals.name)], () => loadItem(removals, THE_ONE).catch(() => undefined));
  if (dueAt === undefined) return null;
  return <p class="card">The administrator will be removed on {removalTime(dueAt)}.</p>;
}
