import { useEffect, useState } from 'preact/hooks';
import type { Session } from '../../../../play/session.ts';
import { useStored } from '../../../../storage/use-stored.ts';
import { up } from '../../../../ui/route.ts';
import { say } from '../../../../ui/toast.ts';
import { sentences } from '../../../../words/lists.ts';
import { t } from '../../../../words/message.ts';
import { revisionFor, type Sources } from '../core/revision.ts';
import { isEmptiedBy, type Move, type State } from '../core/round.ts';
import { type Setup, topicOf } from '../core/setup.ts';
import { loadSources, SOURCE_KEYS } from '../store/sources.ts';
import { revisionNews } from '../words/commentary.ts';

export type ZopSession = Session<Setup, Move, State>;

/** Brings the questions to come up to date, and gives what the players should hear of that. */
async function revise(session: ZopSession, sources: Sources): Promise<string> {
  const { setup, answers } = session.match.peek().state;
  // The day's five, and a challenge, are the same for everyone, whatever this device has hidden.
  if (!session.isInPlay || setup.mode === 'daily' || setup.mode === 'challenge') return '';
  const { pack } = topicOf(setup);
  const packNews =
    pack && !sources.packs.has(pack.id)
      ? t('“{name}” has been deleted, but this round can be finished.', { name: pack.name })
      : '';
  const revision = revisionFor(setup, answers, sources, Math.random);
  if (!revision) return packNews;
  if (isEmptiedBy(session.match.peek().state, revision)) {
    await session.play({ type: 'abandon' });
    up('/zop');
    return t('This round has no questions left, so it does not count.');
  }
  const result = await session.play({ type: 'revise', ...revision });
  if (!result.ok) return sentences(t('Some questions have since been changed or hidden.'), result.reason);
  return revisionNews(setup, result.value.setup, revision) || packNews;
}

/** Keeps a round in step with what is hidden and with its pack. False until it first is, so nothing stale is shown. */
export function useRevisions(session: ZopSession): boolean {
  const [isRevised, setIsRevised] = useState(false);
  const sources = useStored(SOURCE_KEYS, () => loadSources(session.match.peek()).catch(() => null));
  useEffect(() => {
    if (sources === undefined) return;
    Promise.resolve(sources && revise(session, sources)).then((news) => {
      if (news) say(news);
      setIsRevised(true);
    });
  }, [session, sources]);
  return isRevised;
}
