import type { Match } from '../engine/match.ts';
import type { Definition, Seated } from '../engine/rules.ts';
import type { SharedMove } from '../engine/saved-game.ts';
import { type Seat, sameLineUp } from '../engine/seat.ts';
import { go, replace, route } from '../ui/route.ts';
import { playPath } from './path.ts';
import { Session } from './session.ts';
import { loadUnfinished } from './unfinished-games.ts';

/** Asks how an unfinished game should end: the move that ends it, or undefined to keep it. */
export type AskToLeave<Setup, Move, State extends Seated> = (
  match: Match<Setup, Move, State>,
) => Promise<Move | SharedMove | undefined>;

export async function askToAbandon(): Promise<SharedMove | undefined> {
  const { confirm } = await import('../ui/ask.tsx');
  const agreed = await confirm({
    title: 'Start over?',
    text: 'Your unfinished game will be abandoned.',
    yes: 'Start over',
    no: 'Keep it',
  });
  return agreed ? { type: 'abandon' } : undefined;
}

async function unfinishedOf<Setup, Move, State extends Seated>(
  definition: Definition<Setup, Move, State>,
  players: readonly Seat[],
): Promise<Session<Setup, Move, State>[]> {
  const theirs = (await loadUnfinished(definition.id)).filter((game) => sameLineUp(game.players, players));
  return Session.resumeAll(
    definition,
    theirs.map(({ id }) => id),
  );
}

let isStarting = false;

/**
 * Starts a game and shows it. It takes the place of this line-up's unfinished game, if they agree,
 * and never of anyone else's. Where kinds of play can wait side by side, `replaces` says which must make way.
 */
export async function startGame<Setup, Move, State extends Seated>(
  definition: Definition<Setup, Move, State>,
  players: readonly Seat[],
  setup: Setup,
  askToLeave: AskToLeave<Setup, Move, State> = askToAbandon,
  replaces: (old: Setup) => boolean = () => true,
): Promise<void> {
  // A double tap must not start two games.
  if (isStarting) return;
  isStarting = true;
  try {
    const old = (await unfinishedOf(definition, players)).find(({ match }) => replaces(match.peek().saved.setup));
    if (old) {
      const ending = await askToLeave(old.match.peek());
      if (!ending) return;
      await old.play(ending);
    }
    const session = await Session.start(definition, players, setup);
    // Back from a game leads to its menu, not to the form or the game that came before it.
    const show = route.peek().length > 1 ? replace : go;
    show(playPath(definition.id, session.match.peek().saved.id));
  } finally {
    isStarting = false;
  }
}
