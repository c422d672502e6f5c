import { type Random, seededRandom } from '../../../../engine/random.ts';
import type { Rules, Seated } from '../../../../engine/rules.ts';
import { fingerprint, seedFrom } from '../../../../engine/same.ts';
import type { Board } from '../../duel/core/boards.ts';
import { rematch } from '../../duel/core/outcome.ts';
import type { Why } from '../../duel/core/refusals.ts';
import { rules } from '../../duel/core/rules.ts';
import { deal, type Setup, type Side } from '../../duel/core/setup.ts';
import type { Move, State } from '../../duel/core/state.ts';

/** The duel's rules, with no take-back. */
export const linkRules: Rules<Setup, Move, State, Why> = { ...rules, undo: undefined };

/** The side that is played on this device. */
export const ownSide = ({ players }: Seated): Side => (players[0]?.rival ? 1 : 0);

export const hasMoved = ({ shots }: State, side: Side): boolean => shots.some(({ seat }) => seat === side);

/** Whether a finished game's end may be unknown to the rival. Either side can cut a game short, so then it always may. */
export const isRivalUnaware = (state: State): boolean =>
  state.isCutShort === true || (state.resigned ?? state.shots.at(-1)?.seat) === ownSide(state);

/** The set-up with its mines in the order that a link gives them back, so that both devices hold the same set-up. */
const forLinks = (setup: Setup, dealtAt: number): Setup => ({
  ...setup,
  layout: setup.layout.toSorted((a, b) => a - b),
  dealtAt,
});

export const dealByLink = (board: Board, now: number, random: Random): Setup => forLinks(deal(board, 0, random), now);

/** A rematch follows from the game before, so two rivals who both ask for a rematch begin the same one. */
export function rematchByLink(state: State): Setup {
  const random = seededRandom(seedFrom(state.setup));
  return forLinks(rematch(state, random), Number(state.setup.dealtAt) + 1);
}

/** A game's id is the same wherever this side is played, so that a link finds it, and a restore knows two copies as one. */
export const gameIdOf = ({ dealtAt }: Pick<Setup, 'dealtAt'>, side: Side): string =>
  `${Number(dealtAt).toString(36).padStart(9, '0')}-${fingerprint([dealtAt, side])}`;

/** The shots of the turn that was played last, or is being played. */
export const latestTurn = ({ shots }: State): State['shots'] =>
  shots.slice(shots.findLastIndex(({ seat }) => seat !== shots.at(-1)?.seat) + 1);
