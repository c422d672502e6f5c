import type { Seat } from '../../engine/seat.ts';
import { say } from '../../ui/toast.ts';
import { playerCalled } from '../line-up.ts';
import { playerIn, seatOf } from '../profiles.ts';
import { loadRoster } from '../roster.ts';
import { admitAll } from './admit.ts';

/**
 * Seats the people of an earlier game again, with no form, as who they are today: a guest may have signed up, and a
 * player may have been renamed, deleted or signed out. If they cannot sit down, it says why and gives undefined.
 */
export async function readmit(seats: readonly Seat[]): Promise<Seat[] | undefined> {
  const roster = await loadRoster();
  const today = (seat: Seat) => {
    const player = playerIn(roster, seat) ?? playerCalled(roster, seat.name);
    return player ? seatOf(player) : seat;
  };
  const admitted = await admitAll(seats.filter(({ computer }) => !computer).map(today));
  if (!admitted.ok) {
    say(admitted.reason);
    return undefined;
  }
  const people = [...admitted.value];
  return seats.map((seat) => (seat.computer ? seat : (people.shift() ?? seat)));
}
