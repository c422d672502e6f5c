import { counted } from '../../../engine/words.ts';
import { loadItems } from '../../../storage/collection.ts';
import { openRounds, schedule } from './collections.ts';

/** The home card's line. It runs on every visit, so the rest is fetched only when there may be something to say. */
export async function reminder(): Promise<string | undefined> {
  if ((await loadItems(openRounds)).length > 0) await (await import('./remember.ts')).rememberOpenRounds();
  if (!(await loadItems(schedule)).some(({ value }) => value.dueAt <= Date.now())) return undefined;
  const { totalDue, workloads } = await import('./due.ts');
  const count = totalDue(await workloads());
  return count > 0 ? `${counted(count, 'question')} to practise` : undefined;
}
