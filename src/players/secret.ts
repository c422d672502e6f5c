import * as v from 'valibot';

/** Far more than is ever used, but a damaged count must not hang the app. */
const MOST_ITERATIONS = 60_000_000;

/** All that is kept of a PIN, a password or a recovery code. */
export interface Secret {
  readonly salt: string;
  readonly hash: string;
  readonly iterations: number;
}

export const secretSchema: v.GenericSchema<Secret> = v.object({
  salt: v.pipe(v.string(), v.regex(/^([\da-f]{2})+$/)),
  hash: v.string(),
  iterations: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MOST_ITERATIONS)),
});
