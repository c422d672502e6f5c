// What people may do for themselves. Without a PIN there is nothing to show who they are, so anyone may do it for them.

import { ok, type Result, refuse } from '../engine/result.ts';
import { type Reader, type Writer, write } from '../storage/database.ts';
import { putLogEntry } from '../storage/log.ts';
import { t } from '../words/message.ts';
import { assertAdministrator } from './guard.ts';
import type { Details } from './looks.ts';
import { pinFrom, putApart, putDetails, putNewPlayer, putPin, putSamePerson, removePlayer } from './profile-changes.ts';
import { findPlayer, needsPin, type Player } from './roster.ts';
import { checkPin, putSignIn } from './sign-in.ts';

function whileSignedIn<T>(id: string, work: (writer: Writer, player: Player) => Promise<Result<T>>) {
  return write(async (writer): Promise<Result<T>> => {
    const player = await findSignedIn(writer, id);
    return player.ok ? work(writer, player.value) : player;
  });
}

async function findSignedIn(reader: Reader, id: string): Promise<Result<Player>> {
  const player = await findPlayer(reader, id);
  return player.ok && needsPin(player.value)
    ? refuse(t('{name} must sign in first.', { name: player.value.name }))
    : player;
}

export const addPerson = (details: Details): Promise<Result<Player>> =>
  write((writer) => putNewPlayer(writer, details, undefined));

async function putOwnDetails(writer: Writer, player: Player, details: Details): Promise<Result<Player>> {
  const name = await putDetails(writer, player, details);
  if (!name.ok) return name;
  if (name.value !== player.name) putLogEntry(writer, { type: 'renamed', name: player.name, newName: name.value });
  return findPlayer(writer, player.id);
}

export const editOwnDetails = (id: string, details: Details): Promise<Result<Player>> =>
  whileSignedIn(id, (writer, player) => putOwnDetails(writer, player, details));

/** Gives a PIN to whoever has that id and none yet, or else to someone new, and signs them in. An empty `pin` means none. */
export async function signUp(details: Details, pin = '', id?: string): Promise<Result<Player>> {
  const secret = await pinFrom(pin);
  if (!secret.ok) return secret;
  return write(async (writer) => {
    const known = id === undefined ? undefined : await findPlayer(writer, id);
    if (known && !known.ok) return known;
    if (known?.value.pin) return refuse(t('{name} has a PIN already.', { name: known.value.name }));
    const player = await (known
      ? putOwnDetails(writer, known.value, details)
      : putNewPlayer(writer, details, undefined));
    if (!player.ok) return player;
    if (secret.value) await putPin(writer, player.value, secret.value);
    await putSignIn(writer, player.value.id, secret.value);
    putLogEntry(writer, { type: 'signed-up', name: player.value.name });
    return findPlayer(writer, player.value.id);
  });
}

/** The old PIN is asked for again, since a device is often left signed in. An empty new one removes it. */
export async function changePin(id: string, oldPin: string, newPin: string): Promise<Result<{ hasPin: boolean }>> {
  const secret = await pinFrom(newPin);
  if (!secret.ok) return secret;
  const proof = await checkPin(id, oldPin);
  if (!proof.ok) return proof;
  return whileSignedIn(id, async (writer, player) => {
    await putPin(writer, player, secret.value);
    await putSignIn(writer, id, secret.value);
    return ok({ hasPin: secret.value !== undefined });
  });
}

/** "Same person as…". Each must be signed in, or it would be a way round their PIN. */
export function joinPeople(id: string, intoId: string): Promise<Result<void>> {
  return whileSignedIn(id, async (writer, player) => {
    const into = await findSignedIn(writer, intoId);
    if (!into.ok) return into;
    if (into.value.id === player.id) return ok(undefined);
    await putSamePerson(writer, player, into.value);
    if (player.signsIn || into.value.signsIn) await putSignIn(writer, into.value.id, into.value.pin ?? player.pin);
    putLogEntry(writer, { type: 'joined', name: player.name, newName: into.value.name });
    return ok(undefined);
  });
}

/** `partId` is the id of one of their `parts`. */
export function undoJoin(id: string, partId: string): Promise<Result<void>> {
  return whileSignedIn(id, async (writer, player) => {
    const part = player.parts.find((other) => other.id === partId);
    if (!part) return ok(undefined);
    await putApart(writer, player, partId);
    putLogEntry(writer, { type: 'parted', name: player.name, newName: part.value.name });
    return ok(undefined);
  });
}

export async function deleteOwnProfile(id: string): Promise<Result<void>> {
  await assertAdministrator();
  return whileSignedIn(id, async (writer, player) => {
    await removePlayer(writer, player);
    putLogEntry(writer, { type: 'profile-deleted', name: player.name });
    return ok(undefined);
  });
}
