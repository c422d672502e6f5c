import * as v from 'valibot';
import { ok, type Result, refuse } from '../engine/result.ts';
import { defaultName, nameKey, type Seat, seatSchema } from '../engine/seat.ts';

export const LONGEST_NAME = 24;

export const lineUpSchema: v.GenericSchema<Seat[]> = v.array(seatSchema);

/** A name as it is kept: composed, on one line, with single spaces. */
export function checkName(typed: string): Result<string> {
  const name = typed
    .normalize('NFC')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  if (!name) return refuse('Type a name.');
  const length = [...new Intl.Segmenter().segment(name)].length;
  return length > LONGEST_NAME ? refuse(`A name can have at most ${LONGEST_NAME} characters.`) : ok(name);
}

/** The seats as typed, made ready for a game. A blank one becomes "Player 1", "Player 2" and so on. */
export function checkLineUp(typed: readonly Seat[]): Result<Seat[]> {
  const seats: Seat[] = [];
  for (const [index, seat] of typed.entries()) {
    const name = checkName(seat.name.trim() || defaultName(index));
    if (!name.ok) return name;
    if (seats.some((other) => nameKey(other.name) === nameKey(name.value))) {
      return refuse(`Two players are called ${name.value}. Give each their own name.`);
    }
    seats.push({ ...seat, name: name.value });
  }
  return ok(seats);
}
