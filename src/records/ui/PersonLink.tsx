import type { JSX } from 'preact';
import { type Seat, seatKey } from '../../engine/seat.ts';

/** The `seatKey` in an address such as `#/records/of=guest%3Aann`. */
export const personIn = (part = ''): string | null => new URLSearchParams(part).get('of');

/** A name that leads to that person's records. The computer has none. */
export function PersonLink({ seat }: { seat: Seat }): JSX.Element {
  const name = <bdi>{seat.name}</bdi>;
  return seat.computer ? name : <a href={`#/records/${new URLSearchParams({ of: seatKey(seat) })}`}>{name}</a>;
}
