import { cleanName } from '../engine/names.ts';
import { ok, type Result, refuse } from '../engine/result.ts';
import { isUnnamed, nameKey, type Seat } from '../engine/seat.ts';
import { t } from '../words/message.ts';
import { defaultName, unnamedSeat } from '../words/seats.ts';

const LONGEST_NAME = 24;

/** The characters as a reader counts them: an emoji or an accented letter is one, however it is encoded. */
export const charactersOf = (text: string): string[] =>
  Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);

/** `length` is tried first, because making the first `Intl.Segmenter` takes a slow phone a tenth of a second. */
export const fitsIn = (longest: number, text: string): boolean =>
  text.length <= longest || charactersOf(text).length <= longest;

/** A name as it is kept: composed, on one line, with single spaces. */
export function checkName(typed: string): Result<string> {
  const name = cleanName(typed);
  if (!/[^\s\p{Default_Ignorable_Code_Point}]/u.test(name)) return refuse(t('Type a name.'));
  if (!fitsIn(LONGEST_NAME, name))
    return refuse(t('A name can have at most {most} characters.', { most: LONGEST_NAME }));
  return ok(name);
}

/** The name with the lowest number after it that makes it free, such as "Ann 2", shortened to fit if need be. */
export function freeName(name: string, taken: readonly string[]): string {
  const takenKeys = new Set(taken.map(nameKey));
  for (let number = 2; ; number++) {
    const ending = ` ${number}`;
    const stem = charactersOf(name).slice(0, LONGEST_NAME - ending.length);
    const numbered = stem.join('').trimEnd() + ending;
    if (!takenKeys.has(nameKey(numbered))) return numbered;
  }
}

export const playerCalled = <P extends { readonly name: string }>(players: readonly P[], name: string): P | undefined =>
  players.find((player) => nameKey(player.name) === nameKey(name));

/** A name as typed. Nothing, or "Player 2" itself, leaves the seat unnamed. `index` is the seat's place, from 0. */
export function typedSeat(typed: string, index: number): Seat {
  const number = Number(/[1-9]\d?/.exec(typed)?.[0]);
  if (number && nameKey(typed) === nameKey(defaultName(number - 1))) return unnamedSeat(number - 1);
  return typed.trim() ? { name: typed } : unnamedSeat(index);
}

/** `checkName` for the name of a person, who cannot be called "Player 2". */
export function checkOwnName(typed: string): Result<string> {
  const name = checkName(typed);
  return name.ok && isUnnamed(typedSeat(name.value, 0)) ? refuse(t('Type their own name.')) : name;
}

/** The seats as typed, made ready for a game. A blank one becomes "Player 1", "Player 2" and so on. */
export function checkLineUp(typed: readonly Seat[]): Result<Seat[]> {
  const seats: Seat[] = [];
  for (const [index, given] of typed.entries()) {
    const seat = given.playerId || given.unnamed || given.computer ? given : typedSeat(given.name, index);
    const name = checkName(seat.name);
    if (!name.ok) return name;
    if (seats.some((other) => nameKey(other.name) === nameKey(name.value)))
      return refuse(t('Two players are called {name}. Give each their own name.', { name: name.value }));
    seats.push({ ...seat, name: name.value });
  }
  return ok(seats);
}

/**
 * Seats a player where they are most likely meant to go: in the place of their own name, in a blank seat, in a new
 * one, or else in the place of the first name that was typed or the last player.
 */
export function withPlayer(seats: readonly Seat[], player: Seat, most: number): Seat[] {
  const places = [
    seats.findIndex(({ name }) => nameKey(name) === nameKey(player.name)),
    seats.findIndex(({ name }) => !name.trim()),
    seats.length < most ? seats.length : seats.findIndex(({ playerId }) => !playerId),
  ];
  return seats.toSpliced(places.find((index) => index >= 0) ?? seats.length - 1, 1, player);
}
