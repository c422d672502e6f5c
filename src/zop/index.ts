export type { Question } from './core/question.ts';
export { builtInQuestions } from './questions/bank.ts';
