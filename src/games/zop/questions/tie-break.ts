import type { Question } from './question.ts';

export const TIE_BREAK = /^(tie[- ]?break(er)?s?|desempate|départage|stichfrage)( question| round)?( ?[:–] ?| - |$)/i;

/** Whether a pack calls the question a tie-break, in its round or its first words. */
export const isCalledTieBreak = ({ text, round = '' }: Question): boolean =>
  TIE_BREAK.test(round) || TIE_BREAK.test(text);

/** A question whose answer is a number. The nearest guess wins. */
export interface NumberQuestion {
  readonly text: string;
  readonly answer: number;
}
