import type { Seat } from '../../../engine/seat.ts';
import { lookOf, type People, seatsAgain } from '../../../players/people.ts';
import { playerIn } from '../../../players/profiles.ts';
import { type Sender, senderId } from '../core/sender.ts';

/** Whoever has the seat today, as a link shows them to others. */
export function senderOf(people: People, played: Seat): Sender {
  const [seat = played] = seatsAgain(people, [played]);
  const { animal, colour } = lookOf(people, seat);
  const id = senderId(seat.playerId ?? played.playerId ?? seat.seatId ?? '');
  return { name: seat.unnamed ? '' : seat.name, rival: { id, animal, colour } };
}

/** The id that a seat's links had until it was given a name. */
export function formerIdOf({ seatId }: Seat, { rival }: Sender): number | undefined {
  const id = seatId === undefined ? undefined : senderId(seatId);
  return id === rival.id ? undefined : id;
}

/** Whether a link was made by whoever has the seat, under any id that they have had. */
export function isSentBy(people: People, played: Seat, { rival }: Sender): boolean {
  const [seat = played] = seatsAgain(people, [played]);
  const ids = [played.playerId, played.seatId, ...(playerIn(people.players, seat)?.ids ?? [])];
  return ids.some((id) => id !== undefined && senderId(id) === rival.id);
}
