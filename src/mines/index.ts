export { chooseMove, type Level } from './ai/choose-move.ts';
export { mineOdds } from './ai/odds.ts';
export type { Position, Turn } from './ai/position.ts';
