import { defaultName, type Seat } from '../../engine/seat.ts';
import { lastLineUp } from '../../players/last-line-up.ts';
import { checkLineUp } from '../../players/line-up.ts';
import { computerSeat } from '../core/opponents.ts';
import type { GameChoices } from './last-choices.ts';

type Opponent = GameChoices['opponent'];

/** Whoever plays the computer is remembered apart from the pair who play each other. */
export const lineUpFor = (opponent: Opponent): { id: string; people: number } =>
  opponent === 'person' ? { id: 'mines', people: 2 } : { id: 'mines-solo', people: 1 };

export const seated = (people: readonly Seat[], opponent: Opponent): readonly Seat[] =>
  opponent === 'person' ? people : [...people, computerSeat(opponent)];

export async function lastPlayers(opponent: Opponent): Promise<readonly Seat[]> {
  const { id, people } = lineUpFor(opponent);
  const typed = (await lastLineUp(id, people)).slice(0, people);
  const checked = checkLineUp(typed);
  return seated(checked.ok ? checked.value : typed.map((_, seat) => ({ name: defaultName(seat) })), opponent);
}
