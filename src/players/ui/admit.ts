import { ok, type Result, refuse } from '../../engine/result.ts';
import type { Seat } from '../../engine/seat.ts';
import { checkLineUp, playerCalled } from '../line-up.ts';
import { playerIn, seatOf } from '../profiles.ts';
import { loadRoster, type Player } from '../roster.ts';

/** Whether the player is signed in, asking for their PIN if need be. The dialog is fetched only then. */
export const admit = async (player: Player): Promise<boolean> =>
  player.isSignedIn || (await import('./ask-to-sign-in.tsx')).askToSignIn(player);

/**
 * Makes the `newcomers` ready to sit down after those already `seated`. The players are read afresh, because a
 * sign-in can lapse, or a player be deleted, while a form is open.
 */
export async function admitAll(newcomers: readonly Seat[], seated: readonly Seat[] = []): Promise<Result<Seat[]>> {
  const roster = await loadRoster();
  const seats = [...seated];
  for (const seat of newcomers) {
    const player = playerIn(roster, seat);
    const namesake = playerCalled(roster, seat.name);
    if (player && !(await admit(player))) return refuse(`${player.name} must sign in, or give up the seat.`);
    if (!player && namesake) {
      return refuse(`${namesake.name} has signed up here. Choose that player, or give a guest another name.`);
    }
    seats.push(player ? seatOf(player) : { name: seat.name });
  }
  const checked = checkLineUp(seats);
  return checked.ok ? ok(checked.value.slice(seated.length)) : checked;
}

/** For a game that is under way: each of its players who has a PIN must be signed in. */
export async function admitSeated(seats: readonly Seat[]): Promise<Result<void>> {
  const roster = await loadRoster();
  for (const seat of seats) {
    const player = playerIn(roster, seat);
    if (player?.pin && !(await admit(player))) return refuse(`This is ${player.name}’s game, so they must sign in.`);
  }
  return ok(undefined);
}
