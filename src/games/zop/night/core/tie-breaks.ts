import { type Random, shuffled } from '../../../../engine/random.ts';
import type { NumberQuestion } from '../../questions/tie-break.ts';

/** Guesses can be equally near, so one is not enough. */
const TIE_BREAKS_IN_A_NIGHT = 3;

export const drawTieBreaks = (bank: readonly NumberQuestion[], random: Random): NumberQuestion[] =>
  shuffled(bank, random).slice(0, TIE_BREAKS_IN_A_NIGHT);
