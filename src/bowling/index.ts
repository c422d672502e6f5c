export { Game } from './core/game.ts';
