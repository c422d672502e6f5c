import { useEffect } from 'preact/hooks';
import * as v from 'valibot';
import { timeSchema } from '../engine/format.ts';
import { ok, type Result, refuse } from '../engine/result.ts';
import { announce } from '../storage/changes.ts';
import { type Collection, getItems, valuesById } from '../storage/collection.ts';
import type { Reader } from '../storage/database.ts';
import { keptRead } from '../storage/kept-read.ts';
import { itemKey } from '../storage/keys.ts';
import { useStored } from '../storage/use-stored.ts';
import { t } from '../words/message.ts';
import { loadPeople } from './people.ts';
import { getProfiles, joins, latecomers, type Profile, profiles } from './profiles.ts';
import { type Secret, secretSchema } from './secret.ts';

/** How long a sign-in with a PIN lasts. */
const SIGN_IN_MS = 4 * 60 * 60_000;

/** Kept apart from the profiles so that no restore can replace one. Null is a PIN that was removed. */
export const pins: Collection<Secret | null> = {
  name: 'pin',
  schema: v.nullable(secretSchema),
  restore: 'if-absent',
  isSecret: true,
};

interface SignIn {
  readonly at: number;
  /** The salt of the PIN that was given, so that a new PIN ends the sign-in. */
  readonly salt?: string;
  /** They chose to sign out, which is more than a sign-in that has lapsed. */
  readonly isOut?: true;
}

export const signIns: Collection<SignIn> = {
  name: 'sign-in',
  schema: v.object({ at: timeSchema, salt: v.optional(v.string()), isOut: v.optional(v.literal(true)) }),
  restore: 'never',
};

/** A profile, with its PIN and whether it is signed in on this device. */
export interface Player extends Profile {
  readonly pin: Secret | undefined;
  readonly isSignedIn: boolean;
  /** No game seats them unasked. */
  readonly hasSignedOut: boolean;
  /** False for someone who has only ever given a name. */
  readonly signsIn: boolean;
}

/** Watch these to keep what `loadRoster` gives up to date. */
const ROSTER_KEYS: readonly string[] = [profiles, joins, latecomers, pins, signIns].map(({ name }) => itemKey(name));

function isStillSignedIn(signIn: SignIn | undefined, pin: Secret | undefined): boolean {
  if (signIn?.isOut) return false;
  if (!pin) return true;
  return signIn?.salt === pin.salt && Math.abs(Date.now() - signIn.at) < SIGN_IN_MS;
}

const getLocks = (reader: Reader) =>
  Promise.all([getItems(reader, pins).then(valuesById), getItems(reader, signIns).then(valuesById)]);

type Locks = Awaited<ReturnType<typeof getLocks>>;

function rosterOf(everyone: readonly Profile[], [pinOf, signInOf]: Locks): Player[] {
  return everyone.map((profile) => {
    // The PIN under any of their ids counts, or joining would be a way round it.
    const latestIdFirst = [...profile.parts.map(({ id }) => id), ...profile.ids];
    const [pin] = latestIdFirst.flatMap((id) => pinOf.get(id) ?? []);
    const [signIn] = profile.ids.flatMap((id) => signInOf.get(id) ?? []).sort((a, b) => b.at - a.at);
    return {
      ...profile,
      pin,
      isSignedIn: isStillSignedIn(signIn, pin),
      hasSignedOut: signIn?.isOut ?? false,
      signsIn: Boolean(pin ?? signIn),
    };
  });
}

export const getRoster = async (reader: Reader): Promise<Player[]> =>
  rosterOf(...(await Promise.all([getProfiles(reader), getLocks(reader)])));

export const needsPin = ({ pin, isSignedIn }: Player): boolean => pin !== undefined && !isSignedIn;

const readLocks = keptRead(ROSTER_KEYS, getLocks);

/** Everyone, in order of name. Nobody, if storage cannot be read: anyone can still play. */
export const loadRoster = (): Promise<Player[]> =>
  Promise.all([loadPeople(), readLocks()]).then(
    ([{ players }, locks]) => rosterOf(players, locks),
    () => [],
  );

const LOOK_AGAIN_MS = 60_000;

/** Today's players, undefined until they have been read. A sign-in lapses with no write to tell of it, hence the timer. */
export function useRoster(): Player[] | undefined {
  useEffect(() => {
    const timer = setInterval(() => announce([itemKey(signIns.name)]), LOOK_AGAIN_MS);
    return () => clearInterval(timer);
  }, []);
  return useStored(ROSTER_KEYS, loadRoster);
}

export async function findPlayer(reader: Reader, id: string): Promise<Result<Player>> {
  const player = (await getRoster(reader)).find(({ ids }) => ids.includes(id));
  return player ? ok(player) : refuse(t('That player is no longer on this device.'));
}
