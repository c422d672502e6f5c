import * as v from 'valibot';

// A question holds only the hash of its picture or sound. The file's name, which often gives the answer away, is not kept.

export interface Photo {
  readonly kind: 'picture';
  readonly hash: string;
  readonly width: number;
  readonly height: number;
  /** What is seen, in words that do not give the answer. */
  readonly alt?: string;
}

/** A part of a sound. Times are in seconds. */
export interface Clip {
  readonly kind: 'clip';
  readonly hash: string;
  readonly start: number;
  readonly length: number;
  /** The length of the whole sound. */
  readonly duration: number;
}

export type Media = Photo | Clip;

const hash = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/));
const positive = v.pipe(v.number(), v.finite(), v.gtValue(0));

export const mediaSchema: v.GenericSchema<Media> = v.variant('kind', [
  v.strictObject({ kind: v.literal('picture'), hash, width: positive, height: positive, alt: v.optional(v.string()) }),
  v.strictObject({
    kind: v.literal('clip'),
    hash,
    start: v.pipe(v.number(), v.finite(), v.minValue(0)),
    length: positive,
    duration: positive,
  }),
]);
