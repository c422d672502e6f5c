import { useEffect } from 'preact/hooks';
import { announce } from '../../storage/changes.ts';
import { itemKey } from '../../storage/keys.ts';
import { useStored } from '../../ui/use-stored.ts';
import { loadRoster, type Player, ROSTER_KEYS, signIns } from '../roster.ts';

const LOOK_AGAIN_MS = 60_000;

/** Today's players, undefined until they have been read. A sign-in lapses with no write to tell of it, hence the timer. */
export function useRoster(): Player[] | undefined {
  useEffect(() => {
    const timer = setInterval(() => announce([itemKey(signIns.name)]), LOOK_AGAIN_MS);
    return () => clearInterval(timer);
  }, []);
  return useStored(ROSTER_KEYS, loadRoster);
}
