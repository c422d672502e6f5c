import type { Listing } from '../play/listing.ts';
import { lastFinished, listSummaries } from '../storage/summaries.ts';

/** The few words on a game's card: what can be resumed, else what waits, else how it last went. */
export async function latestLine({ id, reminder }: Listing): Promise<string | undefined> {
  const [unfinished] = await listSummaries('unfinished', id);
  return unfinished?.line ?? (await reminder?.().catch(() => undefined)) ?? (await lastFinished(id))?.line;
}
