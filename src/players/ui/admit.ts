import { newId } from '../../engine/random.ts';
import { ok, type Result, refuse } from '../../engine/result.ts';
import type { Seat } from '../../engine/seat.ts';
import { say } from '../../ui/toast.ts';
import { t } from '../../words/message.ts';
import { unnamedSeat } from '../../words/seats.ts';
import { type LineUp, likelySeats, rememberLineUp } from '../last-line-up.ts';
import { checkLineUp, playerCalled } from '../line-up.ts';
import { seatsAgain, seatsToday } from '../people.ts';
import { saveNewPeople } from '../profile-changes.ts';
import { playerIn, seatOf } from '../profiles.ts';
import { loadRoster, type Player } from '../roster.ts';
import { refreshPeople } from './use-people.ts';

/** Whether the player is signed in, asking for their PIN if need be. */
export const admit = async (player: Player): Promise<boolean> =>
  player.isSignedIn || (await import('./ask-to-sign-in.tsx')).askToSignIn(player);

/**
 * Makes the `newcomers` ready to sit down after those already `seated`. A name that is typed is whoever has it. The
 * players are looked up again, because a sign-in can lapse, or a player be deleted, while a form is open.
 */
export async function admitAll(newcomers: readonly Seat[], seated: readonly Seat[] = []): Promise<Result<Seat[]>> {
  const roster = await loadRoster();
  const players = newcomers.map(
    (seat) => playerIn(roster, seat) ?? (seat.unnamed ? undefined : playerCalled(roster, seat.name)),
  );
  const wanted = newcomers.map(({ name, unnamed }, index) => {
    const player = players[index];
    if (player) return seatOf(player);
    return unnamed ? unnamedSeat(unnamed - 1) : { name };
  });
  const checked = checkLineUp([...seated, ...wanted]);
  if (!checked.ok) return checked;
  for (const player of players) {
    if (player && !(await admit(player)))
      return refuse(t('{name} must sign in, or give up the seat.', { name: player.name }));
  }
  const seats = await saveNewPeople(checked.value.slice(seated.length));
  return ok(seats.map((seat) => (seat.unnamed ? { ...seat, seatId: newId(Date.now(), Math.random) } : seat)));
}

/** For a game that is under way: each player who has a PIN, and whose game it is today, must be signed in. */
export async function admitSeated(seats: readonly Seat[]): Promise<Result<void>> {
  const [roster, people] = await Promise.all([loadRoster(), refreshPeople()]);
  for (const seat of seatsToday(people, seats)) {
    const player = playerIn(roster, seat);
    if (player?.pin && !(await admit(player)))
      return refuse(t('This is {name}’s game, so they must sign in.', { name: player.name }));
  }
  return ok(undefined);
}

/** The people among the seats, admitted. If they cannot sit down, it says why and gives undefined. */
async function admitOrSayWhy(seats: readonly Seat[]): Promise<Seat[] | undefined> {
  const admitted = await admitAll(seats.filter(({ computer }) => !computer));
  if (!admitted.ok) {
    say(admitted.reason);
    return undefined;
  }
  const people = [...admitted.value];
  return seats.map((seat) => (seat.computer ? seat : (people.shift() ?? seat)));
}

/** Seats the people of an earlier game again, with no form, as who they are today. Undefined if they cannot sit down. */
export const readmit = async (seats: readonly Seat[]): Promise<Seat[] | undefined> =>
  admitOrSayWhy(seatsAgain(await refreshPeople(), seats));

/** Whom Start seats, as its card has shown. Undefined if a PIN is not given. */
export async function usualSeats(lineUp: LineUp): Promise<Seat[] | undefined> {
  const seats = await admitOrSayWhy(await likelySeats(lineUp));
  if (seats) rememberLineUp(lineUp.id, seats);
  return seats;
}
