/** A league's terms, such as 90% of 220. */
export interface Terms {
  readonly base: number;
  readonly percent: number;
}

/** A number, or one in a string as a form gives it. Not null or an empty string, which arithmetic would take for 0. */
const isFigure = (value: unknown): boolean =>
  Number.isFinite(typeof value === 'string' && value.trim() ? Number(value) : value);

/** The pins added to each game: a percentage of how far the average falls short of the base, rounded down. */
export function handicap(terms: Terms & { readonly average: number }): number {
  const missing = (['base', 'percent', 'average'] as const).find((name) => !isFigure(terms?.[name]));
  if (missing)
    throw new RangeError(`A handicap needs a base, a percent and an average, and “${missing}” is not a number.`);
  // Dividing last keeps the sum in whole numbers, where rounding down cannot lose a pin.
  const pins = ((terms.base - terms.average) * terms.percent) / 100;
  return pins > 0 ? Math.floor(pins) : 0;
}
