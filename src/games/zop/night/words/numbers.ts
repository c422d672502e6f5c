import { ok, type Result, refuse } from '../../../../engine/result.ts';
import { LOCALE } from '../../../../words/language.ts';
import { t } from '../../../../words/message.ts';

/** A tie-break’s answer is often a year, so four figures have no comma. */
const FIGURES = new Intl.NumberFormat(LOCALE, { useGrouping: 'min2' });

/** Whichever of the point and the comma is not the decimal mark. */
const THOUSANDS_MARK = FIGURES.format(1.5).includes(',') ? '.' : ',';

/** That mark or a space, between thousands. "0,125" has no thousands in any language. */
const THOUSANDS = new RegExp(`(?<=\\d)(?<!^[-+]?0)[${THOUSANDS_MARK} ](?=\\d{3}\\b)`, 'g');

/** "7½", "−2", "10,080". */
export const numberText = (number: number): string =>
  FIGURES.format(number)
    .replace('-', '−')
    .replace(/((?<!\d)0)?[.,]5$/, '½');

/** "1 point", "2½ points". */
export const pointsText = (points: number): string =>
  // Half a point is singular.
  t('{count, plural, one {{figure} point} other {{figure} points}}', {
    count: points > 0 && points < 1 ? 1 : Math.abs(points),
    figure: numberText(points),
  });

export const minutesText = (minutes: number): string =>
  t('{minutes, plural, one {# minute} other {# minutes}}', { minutes });

/** A number as people type one: "7.5", "7,5", "7½", "7 1/2" or "10,080". Null if nothing was typed. */
export function readNumber(typed: string): Result<number | null> {
  const plain = typed
    .replace(/ ?½| 1\/2|^1\/2/, '.5')
    .normalize('NFKC')
    .trim()
    .replace(/^[−–]/, '-')
    .replace(THOUSANDS, '')
    .replace(',', '.');
  if (plain === '') return ok(null);
  return /^[-+]?(\d{1,15}\.?|\d{0,15}\.\d+)$/.test(plain)
    ? ok(Number(plain))
    : refuse(t('Type a number, such as 7 or 7.5.'));
}
