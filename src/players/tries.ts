import * as v from 'valibot';
import { timeSchema } from '../engine/format.ts';
import { ok, type Result, refuse } from '../engine/result.ts';
import { type Collection, deleteItem, getItem, loadItem, putItem } from '../storage/collection.ts';
import { write } from '../storage/database.ts';
import { sentences } from '../words/lists.ts';
import { t } from '../words/message.ts';
import { isSecret, type Secret, type SecretKind, whyNoSecrets } from './secret.ts';

const TRIES_BEFORE_A_WAIT = 3;
const FIRST_WAIT_MS = 15_000;
const LONGEST_WAIT_MS = 60 * 60_000;

interface Tries {
  /** Wrong tries in a row. */
  readonly count: number;
  readonly lastAt: number;
}

/** Kept under the salt of the secret that was tried, so a new secret starts afresh. */
export const wrongTries: Collection<Tries> = {
  name: 'wrong-tries',
  schema: v.object({ count: v.number(), lastAt: timeSchema }),
  restore: 'never',
};

/** Tries that full storage could not take. The right password must still work then, to export a backup. */
const unstored = new Map<string, Tries>();

const waitAfter = (count: number) =>
  count < TRIES_BEFORE_A_WAIT ? 0 : Math.min(FIRST_WAIT_MS * 2 ** (count - TRIES_BEFORE_A_WAIT), LONGEST_WAIT_MS);

const MISSING = { pin: t('Type the PIN.'), password: t('Type the password.'), code: t('Type the recovery code.') };
const WRONG = {
  pin: t('That PIN is not right.'),
  password: t('That password is not right.'),
  code: t('That recovery code is not right.'),
};

function tryAgainIn(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  const minutes = Math.ceil(seconds / 60);
  return seconds < 120
    ? t('Try again in {seconds, plural, one {# second} other {# seconds}}.', { seconds })
    : t('Try again in {minutes, plural, one {# minute} other {# minutes}}.', { minutes });
}

function withAnotherTry(tries: Tries = { count: 0, lastAt: 0 }): Result<Tries> {
  const now = Date.now();
  // The absolute difference, so that a clock put right cannot turn a short wait into years.
  const left = waitAfter(tries.count) - Math.abs(now - tries.lastAt);
  if (left > 0) return refuse(sentences(t('Too many wrong tries.'), tryAgainIn(left)));
  return ok({ count: tries.count + 1, lastAt: now });
}

async function countTry(salt: string): Promise<Result<Tries>> {
  try {
    return await write(async (writer) => {
      const tries = withAnotherTry(await getItem(writer, wrongTries, salt));
      if (tries.ok) await putItem(writer, wrongTries, salt, tries.value);
      return tries;
    });
  } catch {
    const stored = await loadItem(wrongTries, salt);
    const tries = withAnotherTry(unstored.get(salt) ?? stored);
    if (tries.ok) unstored.set(salt, tries.value);
    return tries;
  }
}

/** Checks what was typed. The try counts as wrong until it proves right, so a reload or a second tab gains nothing. */
export async function trySecret(typed: string, secret: Secret, kind: SecretKind): Promise<Result<void>> {
  const obstacle = whyNoSecrets();
  if (obstacle) return refuse(obstacle);
  if (!typed) return refuse(MISSING[kind]);
  const tries = await countTry(secret.salt);
  if (!tries.ok) return tries;
  if (await isSecret(typed, secret)) {
    unstored.delete(secret.salt);
    await deleteItem(wrongTries, secret.salt).catch(() => undefined);
    return ok(undefined);
  }
  const wait = waitAfter(tries.value.count);
  return refuse(sentences(WRONG[kind], wait > 0 && tryAgainIn(wait)));
}
