import { type ReadonlySignal, signal } from '@preact/signals';
import * as v from 'valibot';
import { timeSchema } from '../engine/format.ts';
import { type Collection, getItem } from '../storage/collection.ts';
import { type Reader, read } from '../storage/database.ts';
import { t } from '../words/message.ts';
import { type Secret, secretSchema } from './secret.ts';

export const REMOVAL_DELAY_MS: number = 24 * 60 * 60_000;

/** There is one administrator at most, kept under this id, and so is the request to remove them. */
export const ADMINISTRATOR_ID = 'only';

/** When the administrator is to be removed. A restore never brings this, or an old backup could skip the wait. */
export const removals: Collection<number> = { name: 'administrator-removal', schema: timeSchema, restore: 'never' };

export interface Administrator {
  readonly password: Secret;
  readonly recoveryCode: Secret;
}

export const administrators: Collection<Administrator> = {
  name: 'administrator',
  label: t('Administrator'),
  schema: v.object({ password: secretSchema, recoveryCode: secretSchema }),
  restore: 'if-absent',
  isSecret: true,
};

const opened = signal<string | undefined>(undefined);

/** The salt of the password that was given. It lives only in this tab, and a change of password makes it useless. */
export const openedWith: ReadonlySignal<string | undefined> = opened;

/** The administrator, unless there is none or their removal has fallen due. */
export async function getAdministrator(reader: Reader): Promise<Administrator | undefined> {
  const dueAt = await getItem(reader, removals, ADMINISTRATOR_ID);
  return dueAt !== undefined && dueAt <= Date.now() ? undefined : getItem(reader, administrators, ADMINISTRATOR_ID);
}

/** Whether there is an administrator whose password has not been given. */
export async function isLocked(): Promise<boolean> {
  const administrator = await read(getAdministrator);
  return administrator !== undefined && administrator.password.salt !== opened.peek();
}

/** Guarded operations call this first, outside their transaction. */
export async function assertAdministrator(): Promise<void> {
  if (await isLocked()) throw new Error(t('This needs the administrator’s password.'));
}

/** For someone who has just given the password, or chosen it. */
export function openWith(password: Secret): void {
  opened.value = password.salt;
}

export function lock(): void {
  opened.value = undefined;
}
