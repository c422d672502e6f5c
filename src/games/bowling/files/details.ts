// What the rest of a row says of its scores.
import { sum } from '../../../engine/lists.ts';
import { cleanName } from '../../../engine/names.ts';
import type { Row } from '../../../sheets/sheet.ts';
import { t } from '../../../words/message.ts';
import { isLeaveName, type Leaves } from '../scoring/leaves.ts';
import { PERFECT_GAME } from '../scoring/score.ts';
import { isAbsence, LONGEST_CELL, wholeIn } from './cells.ts';
import type { Cells } from './entries.ts';
import { addsHandicap } from './headings.ts';

/** Kept as they are written, from the columns so headed. */
const CONDITIONS = ['league', 'team', 'ball', 'centre', 'lanes', 'oil', 'note'] as const;

export interface Details extends Readonly<Partial<Record<(typeof CONDITIONS)[number], string>>> {
  readonly label?: string;
  readonly handicap?: number;
  /** The average that the handicap was worked out from. */
  readonly average?: number;
  readonly noTap?: true;
  readonly leaves?: Leaves;
}

/** “Nom” is a surname beside “Prénom”, and “Nombre” a first name beside “Apellido”. */
export function nameIn(cell: Cells): string {
  const ifLacking = (part: string) => (cell('bowler').includes(part) ? '' : part);
  return [ifLacking(cell('firstName')), cell('bowler'), ifLacking(cell('lastName'))].filter(Boolean).join(' ');
}

/** Why a row holds no games that were bowled as they stand. Our own exports say so under "In average". */
export function whyNotBowled(cell: Cells, notes: readonly string[]): string | undefined {
  if (cell('inAverage') === 'No: unfinished') return t('The game was not finished.');
  if (cell('inAverage') === 'No: party') return t('It is a party game.');
  if (cell('inAverage')) return /\d frames/.test(cell('inAverage')) ? t('It is a short game.') : undefined;
  const remarks = [...notes, /\((\w+)\)$/.exec(nameIn(cell))?.[1] ?? ''];
  const isTicked = /^(y|yes|ja|oui|s[ií]|x|true|wahr|vrai|verdadero|1|[ab✓✔])$/i.test(cell('absence'));
  if (isTicked || remarks.some(isAbsence)) return t('The bowler was absent, so it is a blind score.');
  const isRepeat =
    addsHandicap(nameIn(cell)) || notes.some((note) => /^(with|incl\.?|\+) ?h(andica|d?c)p$/i.test(note));
  return isRepeat ? t('The row gives scores with handicap.') : undefined;
}

const leavesIn = (cell: string) => (cell.match(/\d+(-\d+)*/g) ?? []).filter(isLeaveName);

export function detailsOf(row: Row, cell: Cells, totals: readonly number[]): Details {
  const written = wholeIn(cell('handicap')) ?? 0;
  // A league may give the handicap for the whole series, as its total with handicap then shows.
  const isForAll = totals.length > 1 && row.cells.includes(String(sum(totals) + written));
  const handicap = isForAll ? Math.floor(written / totals.length) : written;
  const leaves = { made: leavesIn(cell('made')), missed: leavesIn(cell('missed')) };
  const average = wholeIn(cell('entering'));
  const label = cell('label') || cell('league');
  return {
    ...Object.fromEntries(CONDITIONS.filter(cell).map((role) => [role, cleanName(cell(role).slice(0, LONGEST_CELL))])),
    ...(average !== undefined && average <= PERFECT_GAME && { average }),
    ...(label && { label: cleanName(label) }),
    ...(handicap && handicap <= PERFECT_GAME && { handicap }),
    ...(/\bno.?tap/i.test(cell('inAverage') || label) && { noTap: true }),
    ...(leaves.made.length + leaves.missed.length > 0 && { leaves }),
  };
}
