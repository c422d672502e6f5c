import type { Match } from '../engine/match.ts';
import type { Definition, Leaving, Seated } from '../engine/rules.ts';
import type { SharedMove } from '../engine/saved-game.ts';
import { type Seat, sameLineUp } from '../engine/seat.ts';
import { unfinishedGames } from '../players/history.ts';
import { admitSeated } from '../players/ui/admit.ts';
import { refreshPeople } from '../players/ui/use-people.ts';
import { ask } from '../ui/Dialog.tsx';
import { oneAtATime } from '../ui/double-tap.ts';
import { go, replace, route } from '../ui/route.ts';
import { say } from '../ui/toast.ts';
import { t } from '../words/message.ts';
import { resumeSessions, startSession } from './browser-sessions.ts';
import { playPath } from './listing.ts';
import { handOver } from './Resumed.tsx';

const ABANDONING: Leaving<never> = {
  warning: t('Your unfinished game will be abandoned.'),
  ways: [[t('Start over'), { type: 'abandon' }]],
};

/** The move that ends an unfinished game, out of those that its rules allow. Undefined keeps the game. */
function askToLeave<Setup, Move, State extends Seated>({
  definition,
  state,
}: Match<Setup, Move, State>): Promise<Move | SharedMove | undefined> {
  const { warning, ways } = definition.leaving?.(state) ?? ABANDONING;
  return ask<Move | SharedMove>({ title: t('Start over?'), text: warning, choices: ways, no: t('Keep it') });
}

/** What becomes of an unfinished game when its players start another. */
export type Unfinished = 'replaced' | 'resumed' | 'waits';

/** Back from a game leads to its menu, not to the form or the game that came before it. */
const show = (kind: string, id: string) => (route.peek().length > 1 ? replace : go)(playPath(kind, id));

const starting = oneAtATime();

/**
 * Starts a game and shows it. It takes the place of this line-up's unfinished game, if they agree,
 * and never of anyone else's. Where that depends on the old game, `whatBecomesOf` says.
 */
export function startGame<Setup, Move, State extends Seated>(
  definition: Definition<Setup, Move, State>,
  players: readonly Seat[],
  setup: Setup,
  whatBecomesOf: (old: Setup) => Unfinished = () => 'replaced',
): Promise<void> {
  return starting.run(async () => {
    const theirs = (await unfinishedGames(definition.id)).filter((game) => sameLineUp(game.players, players));
    const sessions = await resumeSessions(
      definition,
      theirs.map(({ id }) => id),
    );
    const old = sessions.find(({ match }) => whatBecomesOf(match.peek().saved.setup) !== 'waits');
    if (old) {
      const { state, saved } = old.match.peek();
      const admitted = await admitSeated(state.players);
      if (!admitted.ok) return say(admitted.reason);
      if (whatBecomesOf(saved.setup) === 'resumed') return show(definition.id, saved.id);
      const ending = await askToLeave(old.match.peek());
      if (!ending) return;
      const ended = await old.play(ending);
      if (!ended.ok && old.isInPlay) return say(ended.reason);
    }
    const [session] = await Promise.all([startSession(definition, players, setup), refreshPeople()]);
    handOver(session);
    show(definition.id, session.match.peek().saved.id);
  });
}
