import { ok, type Result, refuse } from '../engine/result.ts';
import { deleteItem, putItem } from '../storage/collection.ts';
import { type Reader, read, type Writer, write } from '../storage/database.ts';
import { getRoster, type Player, signIns } from './roster.ts';
import type { Secret } from './secret.ts';
import { trySecret } from './tries.ts';

export async function findPlayer(reader: Reader, id: string): Promise<Result<Player>> {
  const player = (await getRoster(reader)).find((other) => other.id === id);
  return player ? ok(player) : refuse('That player is no longer on this device.');
}

/** The player, if they have no PIN or this is it. */
export async function checkPin(id: string, typed: string): Promise<Result<Player>> {
  const player = await read((reader) => findPlayer(reader, id));
  if (!player.ok || !player.value.pin) return player;
  const verdict = await trySecret(typed, player.value.pin, 'PIN');
  return verdict.ok ? player : verdict;
}

export const putSignIn = (writer: Writer, id: string, pin: Secret | undefined): Promise<void> =>
  putItem(writer, signIns, id, { at: Date.now(), ...(pin && { salt: pin.salt }) });

/** Storage that is full must not keep anyone from their seat, so the sign-in may hold only for the moment. */
export async function signIn(id: string, pin = ''): Promise<Result<{ isRemembered: boolean }>> {
  const player = await checkPin(id, pin);
  if (!player.ok) return player;
  return write((writer) => putSignIn(writer, id, player.value.pin)).then(
    () => ok({ isRemembered: true }),
    () => ok({ isRemembered: false }),
  );
}

export const signOut = (id: string): Promise<Result<void>> => deleteItem(signIns, id).then(ok);
