import type { LogEvent } from '../../engine/log.ts';
import { ok, type Result, refuse } from '../../engine/result.ts';
import {
  ADMINISTRATOR_ID,
  type Administrator,
  administrators,
  assertAdministrator,
  getAdministrator,
  openWith,
  REMOVAL_DELAY_MS,
  removals,
} from '../../players/guard.ts';
import { makeSecret } from '../../players/secret.ts';
import { trySecret } from '../../players/tries.ts';
import { getItem, putItem, removeItem } from '../../storage/collection.ts';
import { read, type Writer, write } from '../../storage/database.ts';
import { putLogEntry } from '../../storage/log.ts';
import { t } from '../../words/message.ts';

// Setting up the administrator, and the ways back in when the password is lost.

export const SHORTEST_PASSWORD = 8;

/** Crockford's base 32, which leaves out the letters that are mistaken for digits. */
const CODE_ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const CODE_LENGTH = 16;

function newCode(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(CODE_LENGTH));
  return Array.from(bytes, (byte) => CODE_ALPHABET[byte % CODE_ALPHABET.length]).join('');
}

/** A code copied by hand, in any case and spacing. */
const tidyCode = (typed: string) =>
  typed
    .toUpperCase()
    .replace(/[\s\p{Pd}]/gu, '')
    .replace(/O/g, '0')
    .replace(/[IL]/g, '1');

const inFours = (code: string) => code.replace(/.{4}(?!$)/g, '$&-');

function removeAdministrator(writer: Writer, logType: LogEvent['type']): void {
  removeItem(writer, administrators, ADMINISTRATOR_ID);
  removeItem(writer, removals, ADMINISTRATOR_ID);
  putLogEntry(writer, { type: logType });
}

async function removeIfDue(writer: Writer): Promise<void> {
  const dueAt = await getItem(writer, removals, ADMINISTRATOR_ID);
  if (dueAt !== undefined && dueAt <= Date.now()) removeAdministrator(writer, 'admin-removed');
}

/** Puts a new password and recovery code in the place of the `old`, unlocks, and gives the code. */
async function choosePassword(
  typed: string,
  old: Administrator | undefined,
  logType: LogEvent['type'],
): Promise<Result<string>> {
  const password = await makeSecret(typed, 'password', SHORTEST_PASSWORD);
  if (!password.ok) return password;
  const code = newCode();
  const recoveryCode = await makeSecret(code, 'code', CODE_LENGTH);
  if (!recoveryCode.ok) return recoveryCode;

  const isStored = await write(async (writer) => {
    await removeIfDue(writer);
    if ((await getAdministrator(writer))?.password.salt !== old?.password.salt) return false;
    await putItem(writer, administrators, ADMINISTRATOR_ID, {
      password: password.value,
      recoveryCode: recoveryCode.value,
    });
    removeItem(writer, removals, ADMINISTRATOR_ID);
    putLogEntry(writer, { type: logType });
    return true;
  });
  if (!isStored)
    return refuse(old ? t('The administrator has just changed.') : t('There is already an administrator.'));
  openWith(password.value);
  return ok(inFours(code));
}

export const setUpAdministrator = (password: string): Promise<Result<string>> =>
  choosePassword(password, undefined, 'admin-set-up');

export async function changePassword(password: string): Promise<Result<string>> {
  await assertAdministrator();
  return choosePassword(password, await read(getAdministrator), 'admin-changed-password');
}

export async function recover(code: string, password: string): Promise<Result<string>> {
  const administrator = await read(getAdministrator);
  if (!administrator) return refuse(t('There is no administrator.'));
  const verdict = await trySecret(tidyCode(code), administrator.recoveryCode, 'code');
  return verdict.ok ? choosePassword(password, administrator, 'admin-recovered') : verdict;
}

/** Anyone may ask. The delay gives an administrator who is still around the time to notice and cancel. */
export function askForRemoval(): Promise<Result<void>> {
  return write(async (writer) => {
    if (!(await getAdministrator(writer))) return refuse(t('There is no administrator.'));
    if ((await getItem(writer, removals, ADMINISTRATOR_ID)) === undefined) {
      await putItem(writer, removals, ADMINISTRATOR_ID, Date.now() + REMOVAL_DELAY_MS);
      putLogEntry(writer, { type: 'admin-removal-asked' });
    }
    return ok(undefined);
  });
}

export function cancelRemoval(): Promise<Result<void>> {
  return write(async (writer) => {
    await removeIfDue(writer);
    if (!(await getAdministrator(writer))) return refuse(t('The administrator has already been removed.'));
    removeItem(writer, removals, ADMINISTRATOR_ID);
    putLogEntry(writer, { type: 'admin-removal-cancelled' });
    return ok(undefined);
  });
}

/** The guard stops asking the moment a removal falls due. This tidies up after it, and logs it. */
export const finishRemoval = (): Promise<void> => write(removeIfDue);

/** With the password there is no need to wait. */
export async function stepDown(): Promise<Result<void>> {
  await assertAdministrator();
  return write((writer) => {
    removeAdministrator(writer, 'admin-stepped-down');
    return ok(undefined);
  });
}
