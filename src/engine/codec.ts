// A format is declared once, out of these parts, and can then be both written and read.

/** Noughts and ones. */
export type Bits = string;

/** Reads the next few bits as a number. Throws a RangeError if there are too few. */
type Take = (width: number) => number;

export interface Codec<T> {
  write(value: T): Bits;
  /** Throws a RangeError at bits that `write` never gives. */
  read(take: Take): T;
}

export const bitsOf = (value: number, width: number): Bits => value.toString(2).padStart(width, '0');

/** Cuts bits into numbers of one width. The last is filled up with noughts. */
export const numbersIn = (bits: Bits, width: number): number[] =>
  Array.from({ length: Math.ceil(bits.length / width) }, (_, index) =>
    Number.parseInt(bits.slice(index * width, (index + 1) * width).padEnd(width, '0'), 2),
  );

/** The value, unless the bits are not one of this format. Only noughts may follow it. */
export function decode<T>(codec: Codec<T>, bits: Bits): T | undefined {
  let at = 0;
  const take: Take = (width) => {
    at += width;
    if (at > bits.length) throw new RangeError('The bits have run out.');
    return Number.parseInt(bits.slice(at - width, at), 2);
  };
  try {
    const value = codec.read(take);
    return bits.includes('1', at) ? undefined : value;
  } catch {
    return undefined;
  }
}

/** A whole number from 0. One that is too large for the width is written as the largest. */
export const whole = (width: number): Codec<number> => ({
  write: (value) => bitsOf(Math.min(value, 2 ** width - 1), width),
  read: (take) => take(width),
});

/** The same format, for values that can be made from those of another. */
export const mapped = <Plain, T>(
  codec: Codec<Plain>,
  fromPlain: (plain: Plain) => T,
  toPlain: (value: T) => Plain,
): Codec<T> => ({
  write: (value) => codec.write(toPlain(value)),
  read: (take) => fromPlain(codec.read(take)),
});

/** A choice is written as its place in the list, so the list may only ever be added to. */
export const oneOf = <const T>(choices: readonly T[], width: number): Codec<T> => ({
  write: (value) => bitsOf(choices.indexOf(value), width),
  read(take) {
    const index = take(width);
    if (index >= choices.length) throw new RangeError('There is no such choice.');
    return choices[index] as T;
  },
});

export const flag: Codec<boolean> = oneOf([false, true], 1);

export const optional = <T>(codec: Codec<T>): Codec<T | undefined> => ({
  write: (value) => (value === undefined ? '0' : `1${codec.write(value)}`),
  read: (take) => (take(1) ? codec.read(take) : undefined),
});

/** An optional last field, which takes no bits at all when it is left out. */
export const trailing = <T>(codec: Codec<T>): Codec<T | undefined> => ({
  write: (value) => (value === undefined ? '' : `1${codec.write(value)}`),
  read(take) {
    try {
      if (take(1) === 0) return undefined;
    } catch {
      return undefined;
    }
    return codec.read(take);
  },
});

/** A count of this width, and then the items. */
export const list = <T>(item: Codec<T>, countWidth: number): Codec<readonly T[]> => ({
  write: (items) => bitsOf(items.length, countWidth) + items.map(item.write).join(''),
  read: (take) => Array.from({ length: take(countWidth) }, () => item.read(take)),
});

export const bytes = (countWidth: number): Codec<Uint8Array> =>
  mapped(
    list(whole(8), countWidth),
    (numbers): Uint8Array => Uint8Array.from(numbers),
    (array) => [...array],
  );

/** In UTF-8, after a count of its bytes. */
export const text = (countWidth: number): Codec<string> =>
  mapped(
    bytes(countWidth),
    (array) => new TextDecoder().decode(array),
    (value) => new TextEncoder().encode(value),
  );

/** The fields, in the order in which they are given here. One that is undefined is left out. */
export function fields<T extends object>(parts: { readonly [Name in keyof T]-?: Codec<T[Name]> }): Codec<T> {
  const names = Object.keys(parts) as (keyof T)[];
  return {
    write: (value) => names.map((name) => parts[name].write(value[name])).join(''),
    read(take) {
      const entries = names.map((name) => [name, parts[name].read(take)]);
      return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
    },
  };
}

/** Fields whose format depends on earlier ones, as a board's cells do on its size. */
export const followedBy = <First extends object, Rest extends object>(
  first: Codec<First>,
  restFor: (value: First) => Codec<Rest>,
): Codec<First & Rest> => ({
  write: (value) => first.write(value) + restFor(value).write(value),
  read(take) {
    const value = first.read(take);
    return { ...value, ...restFor(value).read(take) };
  },
});
