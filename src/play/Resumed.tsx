import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { ok, type Result, refuse } from '../engine/result.ts';
import type { Definition, Seated } from '../engine/rules.ts';
import { admitSeated } from '../players/ui/admit.ts';
import { refreshPeople } from '../players/ui/use-people.ts';
import { watch } from '../storage/changes.ts';
import { gameKey } from '../storage/keys.ts';
import { replace, up } from '../ui/route.ts';
import { Screen } from '../ui/Screen.tsx';
import { t } from '../words/message.ts';
import { resumeSession } from './browser-sessions.ts';
import { menuPath, playPath } from './listing.ts';
import type { Session } from './session.ts';

interface Props<Setup, Move, State extends Seated> {
  definition: Definition<Setup, Move, State>;
  id: string;
  children: (session: Session<Setup, Move, State>) => JSX.Element;
}

let handedOver: Session | undefined;

/** Gives a game that has just begun to the screen that is about to show it, which then need not read it back. */
export function handOver(session: Session): void {
  handedOver = session;
}

function takeHandedOver<Setup, Move, State extends Seated>(
  id: string,
): Result<Session<Setup, Move, State>> | undefined {
  const session = handedOver as Session<Setup, Move, State> | undefined;
  handedOver = undefined;
  return session?.match.peek().saved.id === id ? ok(session) : undefined;
}

/** Anyone may look at a finished game, but to play on is to play as those in its seats. */
async function open<Setup, Move, State extends Seated>(
  definition: Definition<Setup, Move, State>,
  id: string,
): Promise<Result<Session<Setup, Move, State>>> {
  const opened = await resumeSession(definition, id);
  if (!opened.ok) return opened;
  const { state, outcome, abandoned } = opened.value.match.peek();
  if (outcome || abandoned) return refreshPeople().then(() => opened);
  const admitted = await admitSeated(state.players);
  return admitted.ok ? opened : admitted;
}

/** Opens a saved game for its screen, and keeps it in step with other tabs. Give it the id as its `key`. */
export function Resumed<Setup, Move, State extends Seated>({
  definition,
  id,
  children,
}: Props<Setup, Move, State>): JSX.Element | null {
  const [opened, setOpened] = useState(() => takeHandedOver<Setup, Move, State>(id));
  const session = opened?.ok ? opened.value : undefined;
  const match = session?.match.value;

  useLayoutEffect(() => {
    if (!opened) open(definition, id).then(setOpened);
  }, [definition, id]);

  useEffect(() => {
    if (!session) return;
    const catchUp = () => session.catchUp();
    catchUp();
    // A tab that was asleep has missed the news. A read begun on the way out can cost it the back-forward cache.
    const wake = () => document.hidden || catchUp();
    document.addEventListener('visibilitychange', wake);
    const stop = watch([gameKey(id)], catchUp, 'other tabs');
    return () => {
      stop();
      document.removeEventListener('visibilitychange', wake);
    };
  }, [session, id]);

  // The id changes when play carries on as a copy.
  const currentId = match?.saved.id ?? id;
  useEffect(() => {
    if (currentId !== id) replace(playPath(definition.id, currentId));
  }, [definition, currentId, id]);

  const playable = match?.abandoned ? refuse(t('This game was abandoned.')) : opened;
  if (!playable) return null;
  if (playable.ok) return children(playable.value);
  return (
    <Screen title={definition.name} parent={menuPath(definition.id)}>
      <p class="empty" role="alert">
        {playable.reason}
      </p>
      <button type="button" class="button primary" onClick={() => up(menuPath(definition.id))}>
        {t('Back to the menu')}
      </button>
    </Screen>
  );
}
