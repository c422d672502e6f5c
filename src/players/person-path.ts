import { type Seat, seatKey } from '../engine/seat.ts';
import { upgradeKey } from '../engine/upgrades/format-2.ts';

/** The address of a person's page, such as `/records/of=player%3A<id>`, or of one game's part of it. */
export const personPath = (seat: Seat, game?: string): string =>
  `/records/${new URLSearchParams({ of: seatKey(seat) })}${game ? `/${game}` : ''}`;

/** The `seatKey` in the `of=` part of such an address. A bookmark may hold one of format 1. */
export const personIn = (part = ''): string => upgradeKey(new URLSearchParams(part).get('of') ?? '');
