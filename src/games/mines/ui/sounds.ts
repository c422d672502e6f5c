import type { Sound } from '../../../ui/feedback.ts';

// Mine Sweeper's sounds are bells, with a thud for a dig or a bomb.

export const FOUND: Sound = { notes: [3, [10, 15]], wave: 'sine', beat: 0.07, ring: 0.4, buzz: [20] };
export const RIVAL_FOUND: Sound = { notes: [-9, -5], wave: 'sine', beat: 0.07, ring: 0.25 };
export const DUG: Sound = { notes: [-5], wave: 'sine', ring: 0.08, slide: -5, buzz: [6] };
export const OPENED: Sound = { notes: [-2, 3, 7, 10], wave: 'sine', beat: 0.04, ring: 0.18, buzz: [12] };
export const FLAGGED: Sound = { notes: [10], wave: 'sine', ring: 0.14, slide: 2, buzz: [18] };
export const BLAST: Sound = { notes: [[-24, -17]], wave: 'triangle', ring: 0.5, slide: -14, buzz: [60, 30, 90] };
export const WON: Sound = { notes: [3, 7, 10, [15, 19, 22]], wave: 'sine', ring: 0.7, buzz: [30, 40, 30, 40, 90] };
