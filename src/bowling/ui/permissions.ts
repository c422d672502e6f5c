import { admitSeated } from '../../players/ui/admit.ts';
import { unlock } from '../../players/ui/unlock.tsx';
import { needsAdministrator } from '../../records/delete-game.ts';
import { say } from '../../ui/toast.ts';
import { bowling } from '../core/definition.ts';
import type { State } from '../core/state.ts';

/** A correction changes the bowlers' records, so those with a PIN must be signed in. */
export async function mayCorrect({ players }: State): Promise<boolean> {
  const admitted = await admitSeated(players);
  if (!admitted.ok) say(admitted.reason);
  return admitted.ok;
}

/** Undoing the end of a game takes its result out of the records, as deleting it does. */
export const mayReopen = async (id: string): Promise<boolean> =>
  !(await needsAdministrator(bowling.id, id)) || unlock('reopen someone else’s finished game');
