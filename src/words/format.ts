import format, { type CompiledMessage, type FormatOptions, type FormatValues } from 'icu-minify/format';
import { LOCALE } from './language.ts';

/** A formatter is slow to make and quick to use, so each is kept. */
function kept<Options, Formatter>(
  Maker: new (locale: string, options?: Options) => Formatter,
): (locale?: unknown, options?: Options) => Formatter {
  const made = new Map<string, Formatter>();
  return (_, options) => {
    const key = JSON.stringify(options);
    const formatter = made.get(key) ?? new Maker(LOCALE, options);
    made.set(key, formatter);
    return formatter;
  };
}

const numberFormat = kept(Intl.NumberFormat);

/**
 * Writes the number in a message. A count below 1,000 is the same in all our languages, and the first use of
 * `Intl.NumberFormat` would hold up a slow phone's first screen for a tenth of a second.
 */
const countFormat = {
  format: (count: number) => (/^\d{1,3}$/.test(String(count)) ? String(count) : formatNumber(count)),
} as Intl.NumberFormat;

const formatters: FormatOptions['formatters'] = {
  getDateTimeFormat: kept(Intl.DateTimeFormat),
  getNumberFormat: (locale, options) => (options ? numberFormat(locale, options) : countFormat),
  getPluralRules: kept(Intl.PluralRules),
};

/** Fills in a compiled message. The build turns each call of `t` or `rich` that has values into a call of this. */
export const formatMessage = <Part>(
  message: CompiledMessage,
  values?: FormatValues<Part>,
): string | Part | (string | Part)[] => format(message, LOCALE, values, { formatters });

export const formatDate = (at: number, options: Intl.DateTimeFormatOptions): string =>
  formatters.getDateTimeFormat(LOCALE, options).format(at);

export const formatNumber = (number: number, options?: Intl.NumberFormatOptions): string =>
  numberFormat(LOCALE, options).format(number);

/** With just so many digits after the point: "3.0". */
export const withDecimals = (number: number, digits: number): string =>
  formatNumber(number, { minimumFractionDigits: digits, maximumFractionDigits: digits });
