// How a player or the administrator shows who they are.

import { ok, type Result } from '../engine/result.ts';
import { putItem, saveItem } from '../storage/collection.ts';
import { read, type Writer, write } from '../storage/database.ts';
import { getAdministrator, openWith } from './guard.ts';
import { findPlayer, type Player, signIns } from './roster.ts';
import type { Secret } from './secret.ts';
import { trySecret } from './tries.ts';

/** The player, if they have no PIN or this is it. */
export async function checkPin(id: string, typed: string): Promise<Result<Player>> {
  const player = await read((reader) => findPlayer(reader, id));
  if (!player.ok || !player.value.pin) return player;
  const verdict = await trySecret(typed, player.value.pin, 'pin');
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

export const signOut = (id: string): Promise<Result<void>> =>
  saveItem(signIns, id, { at: Date.now(), isOut: true }).then(ok);

export async function givePassword(typed: string): Promise<Result<void>> {
  const administrator = await read(getAdministrator);
  if (!administrator) return ok(undefined);
  const verdict = await trySecret(typed, administrator.password, 'password');
  if (verdict.ok) openWith(administrator.password);
  return verdict;
}
