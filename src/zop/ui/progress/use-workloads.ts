import { PEOPLE_KEYS } from '../../../players/history.ts';
import { itemKey } from '../../../storage/keys.ts';
import { useStored } from '../../../ui/use-stored.ts';
import { hidden, schedule } from './collections.ts';
import { type Workload, workloads } from './due.ts';
import { rememberOpenRounds } from './remember.ts';

export function useWorkloads(): Workload[] | undefined {
  return useStored([itemKey(schedule.name), itemKey(hidden.name), ...PEOPLE_KEYS], async () => {
    await rememberOpenRounds().catch(() => undefined);
    return workloads().catch(() => []);
  });
}
