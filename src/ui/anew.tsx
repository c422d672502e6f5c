import type { JSX } from 'preact';

let count = 0;

/**
 * Words for a live region, as a new element each time: a screen reader is silent if the same words stay in the same
 * one. Empty words give nothing.
 */
export const anew = (words: string): JSX.Element | undefined =>
  words ? <span key={++count}>{words}</span> : undefined;
