import type { LogEvent } from '../../engine/log.ts';
import { ok, type Result, refuse } from '../../engine/result.ts';
import { assertAdministrator, getAdministrator } from '../../players/guard.ts';
import type { Details } from '../../players/looks.ts';
import {
  pinFrom,
  putDetails,
  putNewPlayer,
  putPin,
  putSamePerson,
  removePlayer,
} from '../../players/profile-changes.ts';
import { getProfiles, type Profile } from '../../players/profiles.ts';
import { findPlayer } from '../../players/roster.ts';
import { whyNoSecrets } from '../../players/secret.ts';
import { read, type Writer, write } from '../../storage/database.ts';
import { removeGame } from '../../storage/games.ts';
import { putLogEntry, removeGamesFromLog } from '../../storage/log.ts';
import { sweepMedia } from '../../storage/media/uses.ts';
import { addMissingSummaries, getGameIds } from '../../storage/summaries.ts';
import { t } from '../../words/message.ts';

// What only the administrator may do.

/** Does the work, which gives its own line for the log. On plain HTTP no administrator can be set up, so none is needed. */
async function administer(work: (writer: Writer) => Promise<Result<LogEvent>>): Promise<Result<unknown>> {
  await assertAdministrator();
  if (!whyNoSecrets() && !(await read(getAdministrator))) return refuse(t('Set up an administrator first.'));
  return write(async (writer) => {
    const event = await work(writer);
    if (event.ok) putLogEntry(writer, event.value);
    return event;
  });
}

function administerPlayer(id: string, work: (writer: Writer, player: Profile) => Promise<Result<LogEvent>>) {
  return administer(async (writer) => {
    const player = await findPlayer(writer, id);
    return player.ok ? work(writer, player.value) : player;
  });
}

export async function addPlayer(details: Details, pin = ''): Promise<Result<unknown>> {
  const secret = await pinFrom(pin);
  if (!secret.ok) return secret;
  return administer(async (writer) => {
    const added = await putNewPlayer(writer, details, secret.value);
    return added.ok ? ok({ type: 'admin-added', name: added.value.name }) : added;
  });
}

export function editPlayer(id: string, details: Details): Promise<Result<unknown>> {
  return administerPlayer(id, async (writer, player) => {
    const { name } = player;
    const edited = await putDetails(writer, player, details);
    if (!edited.ok) return edited;
    const newName = edited.value;
    return ok(newName === name ? { type: 'admin-edited', name } : { type: 'admin-renamed', name, newName });
  });
}

export function joinPlayers(id: string, intoId: string): Promise<Result<unknown>> {
  return administerPlayer(id, async (writer, player) => {
    const into = await findPlayer(writer, intoId);
    if (!into.ok) return into;
    await putSamePerson(writer, player, into.value);
    return ok({ type: 'joined', name: player.name, newName: into.value.name });
  });
}

export async function resetPin(id: string, pin: string): Promise<Result<unknown>> {
  if (!pin) return refuse(t('Type the new PIN.'));
  const secret = await pinFrom(pin);
  if (!secret.ok) return secret;
  return administerPlayer(id, async (writer, player) => {
    await putPin(writer, player, secret.value);
    return ok({ type: 'admin-reset-pin', name: player.name });
  });
}

export function removePin(id: string): Promise<Result<unknown>> {
  return administerPlayer(id, async (writer, player) => {
    await putPin(writer, player, undefined);
    return ok({ type: 'admin-removed-pin', name: player.name });
  });
}

export function deletePlayer(id: string): Promise<Result<unknown>> {
  return administerPlayer(id, async (writer, player) => {
    await removePlayer(writer, player);
    return ok({ type: 'admin-deleted', name: player.name });
  });
}

export function clearPlayers(): Promise<Result<unknown>> {
  return administer(async (writer) => {
    const players = await getProfiles(writer);
    for (const player of players) await removePlayer(writer, player);

    return ok({ type: 'admin-cleared-players', count: players.length });
  });
}

/** Deletes every game that has ended, with its lines in the log. People, packs, practice and games in play stay. */
export async function clearRecords(): Promise<Result<unknown>> {
  await addMissingSummaries().catch(() => undefined);
  return administer(async (writer) => {
    const [finished, abandoned] = await Promise.all([getGameIds(writer, 'finished'), getGameIds(writer, 'abandoned')]);
    for (const { kind, id } of [...finished, ...abandoned]) removeGame(writer, kind, id);
    const inPlay = new Set((await getGameIds(writer, 'unfinished')).map(({ id }) => id));
    await removeGamesFromLog(writer, inPlay);
    return ok({ type: 'admin-cleared-records', count: finished.length });
  }).finally(sweepMedia);
}

/** Leaves nothing but the first line of a new log. */
export function resetApp(): Promise<Result<unknown>> {
  return administer(async (writer) => {
    await writer.clear();
    return ok({ type: 'admin-reset-app' });
  });
}
