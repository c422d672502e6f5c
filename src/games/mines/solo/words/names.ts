import { t } from '../../../../words/message.ts';
import type { Grade, SizeId } from '../core/puzzle.ts';

export const GRADE_NAMES: Readonly<Record<Grade, string>> = {
  gentle: t('Gentle'),
  tricky: t('Tricky'),
  fiendish: t('Fiendish'),
};

export const SIZE_NAMES: Readonly<Record<SizeId | 'custom', string>> = {
  small: t('Small'),
  medium: t('Medium'),
  large: t('Large'),
  custom: t('Custom'),
};

/** From Monday. `Intl` knows them too, but is slow to start, and a board must not wait for it. */
export const WEEKDAY_NAMES: readonly string[] = [
  t('Monday'),
  t('Tuesday'),
  t('Wednesday'),
  t('Thursday'),
  t('Friday'),
  t('Saturday'),
  t('Sunday'),
];
