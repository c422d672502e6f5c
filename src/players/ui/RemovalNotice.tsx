import type { JSX } from 'preact';
import { loadItem } from '../../storage/collection.ts';
import { itemKey } from '../../storage/keys.ts';
import { onDemand } from '../../ui/on-demand.tsx';
import { useStored } from '../../ui/use-stored.ts';
import { removals, THE_ONE } from '../removal.ts';

const PendingRemoval = onDemand(() => import('./PendingRemoval.tsx').then((module) => module.PendingRemoval));

/** Tells everyone that the administrator is about to be removed. That is rare, so its code is fetched only then. */
export function RemovalNotice(): JSX.Element | null {
  const dueAt = useStored([itemKey(removals.name)], () => loadItem(removals, THE_ONE).catch(() => undefined));
  return dueAt === undefined ? null : <PendingRemoval dueAt={dueAt} />;
}
