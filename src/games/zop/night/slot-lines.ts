import { t } from '../../../words/message.ts';
import { levelName } from '../words/names.ts';
import { type AskingSlot, askedIn, type DrawOptions, isDealt, type Packs, roundOf, type Slot } from './order.ts';
import { roundTitle } from './words/commentary.ts';
import { minutesText, pointsText } from './words/numbers.ts';

// The title and the details on each line of the running order.

/** `number` counts the rounds from 1. */
export const slotTitle = (slot: Slot, number: number): string =>
  slot.from === 'interval' ? t('Interval') : roundTitle(roundOf(slot, number - 1), number - 1);

function sourceOf(slot: AskingSlot, packs: Packs | undefined): string | undefined {
  if (slot.from === 'zop') return t('Zop, {level}', { level: levelName(slot.level) });
  return slot.from === 'pack' ? packs?.get(slot.packId)?.name : t('Your own');
}

/** A round that has only a number for a name is known by its old one, or moving it would seem to change nothing. */
function formerName(slot: AskingSlot, number: number): string | undefined {
  if (slot.from === 'zop') return undefined;
  const { name } = roundOf(slot, number - 1);
  return name !== slot.roundName && /^(\S+ )?\d+$/.test(name) ? slot.roundName : undefined;
}

export function slotDetail(slot: Slot, number: number, options: DrawOptions, packs: Packs | undefined): string {
  if (slot.from === 'interval') return minutesText(slot.minutes);
  if (slot.from === 'paper') return `${t('Paper only')} · ${pointsText(slot.points)}`;
  if (slot.from === 'pack' && slot.questions.length === 0) return packs ? t('No longer in its pack') : '';
  const isKnown = isDealt(slot, options);
  const count = isKnown ? askedIn(slot).length : options.each;
  const leftOut = isKnown ? slot.questions.length - count : 0;
  return [
    sourceOf(slot, packs),
    formerName(slot, number),
    t('{count, plural, one {# question} other {# questions}}', { count }),
    slot.hidesOptions && t('Options hidden'),
    leftOut > 0 && t('{leftOut, number} left out', { leftOut }),
  ]
    .filter(Boolean)
    .join(' · ');
}
