import type { Question } from './question.ts';

// Two packs, or a pack and the built-in questions, can use the same ids. In play, the pack's own id goes in front.

export const inPack = (packId: string, questions: readonly Question[]): Question[] =>
  questions.map((question) => ({ ...question, id: `pack/${packId}/${question.id}` }));

/** Undefined for a built-in question. */
export const packIdOf = (questionId: string): string | undefined => /^pack\/([^/]+)\//.exec(questionId)?.[1];
