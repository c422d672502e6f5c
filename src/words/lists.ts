import { LOCALE } from './language.ts';
import { t } from './message.ts';

/** Before this sound, Spanish has another word for "and". */
const SOUNDS_LIKE_I = /^h?i/i;

/** "Ann, Bo and Cy". A pair, as on the way to a board, is spared the slow first use of `Intl.ListFormat`. */
export function listed(items: readonly string[]): string {
  const [one = '', other] = items;
  if (other === undefined) return one;
  if (items.length === 2 && !SOUNDS_LIKE_I.test(other)) return t('{one} and {other}', { one, other });
  return new Intl.ListFormat(LOCALE).format(items);
}

/** "A, B or C". */
export const alternatives = (items: readonly string[]): string =>
  new Intl.ListFormat(LOCALE, { type: 'disjunction' }).format(items);

/** "1st", "22nd". */
export const ordinal = (place: number): string =>
  t('{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}', { place });

/** "Ann: 191". French has a space before the colon. */
export const labelled = (label: string, text: string | number = ''): string => t('{label}: {text}', { label, text });

/** In the language's own quotation marks. */
export const quoted = (text: string): string => t('“{text}”', { text });

/** It is slow to make, so it waits until it is needed. */
let collator: Intl.Collator | undefined;

/** For sorting what people read: in the language's own order, and "Class 9" before "Class 10". */
export function alphabetically(a: string, b: string): number {
  collator ??= new Intl.Collator(LOCALE, { numeric: true });
  return collator.compare(a, b);
}

/** Whole sentences, one after another. Whatever is not text is left out. */
export const sentences = (...all: readonly (string | false | undefined)[]): string => all.filter(Boolean).join(' ');
