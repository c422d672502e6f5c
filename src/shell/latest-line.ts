import type { Listing } from '../play/listing.ts';
import { lastFinished, listSummaries } from '../storage/summaries.ts';

/** The few words on a game's card: what can be resumed and what waits, else how it last went. */
export async function latestLine({ id, reminder }: Listing): Promise<string | undefined> {
  const [unfinished] = await listSummaries('unfinished', id);
  const waiting = [unfinished?.line, await reminder?.().catch(() => undefined)].filter(Boolean);
  return waiting.join('\n') || (await lastFinished(id))?.line;
}
