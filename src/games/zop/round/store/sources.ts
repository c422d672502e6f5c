import type { Match } from '../../../../engine/match.ts';
import { shuffled } from '../../../../engine/random.ts';
import { loadPeople, seatsToday } from '../../../../players/people.ts';
import { itemKey } from '../../../../storage/keys.ts';
import { loadPack, PACK_KEYS } from '../../packs/store/packs.ts';
import { mergeMemories } from '../../practice/core/memory.ts';
import { recall } from '../../practice/store/memories.ts';
import { hidden } from '../../practice/store/progress.ts';
import { questionsOf } from '../../questions/bank.ts';
import { inPack, packIdOf, type Question } from '../../questions/question.ts';
import { isWanted, loadChoices } from '../../store/choices.ts';
import { loadHidden } from '../../store/hidden.ts';
import { modeOf } from '../core/modes.ts';
import type { Sources } from '../core/revision.ts';
import type { Move, State } from '../core/round.ts';
import { questionsIn, type Setup } from '../core/setup.ts';

/** What `useStored` must watch to follow a round's sources. */
export const SOURCE_KEYS: readonly string[] = [itemKey(hidden.name), ...PACK_KEYS];

/** Zop's own questions at the round's levels, or for a pack's party, the easiest. */
async function builtInFor(setup: Setup): Promise<Question[]> {
  const own = questionsIn(setup).flatMap(({ id, difficulty }) => (packIdOf(id) ? [] : (difficulty ?? [])));
  const [bank, choices] = await Promise.all([questionsOf([...new Set([...own, 'easy' as const])]), loadChoices()]);
  return bank.filter((question) => isWanted(question, choices));
}

/** What has become of a round's questions: what is hidden, their packs as they are today, and what was answered elsewhere. */
export async function loadSources({ state, saved }: Match<Setup, Move, State>): Promise<Sources> {
  const { setup, answers, players } = state;
  const packIds = new Set(questionsIn(setup).flatMap(({ id }) => packIdOf(id) ?? []));
  const [hiddenNow, ...packs] = await Promise.all([loadHidden(), ...[...packIds].map(loadPack)]);
  const present = packs.filter((pack) => pack !== undefined);
  const today = new Map(present.map(({ id, name, questions }) => [id, { name, questions: inPack(id, questions) }]));
  const sources = { hidden: new Set(hiddenNow.keys()), packs: today };
  if (modeOf(setup).hasNoSpares) return sources;

  const [startedAt = 0] = saved.times;
  const seats = seatsToday(await loadPeople(), players);
  const known = mergeMemories((await Promise.all(seats.map(recall))).flat());
  const answeredSince = new Set(
    known.filter(({ tries }) => tries.some(({ at }) => at > startedAt)).map(({ question }) => question),
  );
  for (const { question } of answers) answeredSince.delete(question.id);
  if (setup.mode !== 'party' && !questionsIn(setup).some(({ id }) => answeredSince.has(id))) return sources;

  const seenAt = new Map(known.map((memory) => [memory.question, memory.seenAt]));
  const longestUnseenFirst = (questions: readonly Question[]) =>
    shuffled(questions, Math.random).sort((a, b) => (seenAt.get(a.id) ?? 0) - (seenAt.get(b.id) ?? 0));
  const banks = [...[...today.values()].map(({ questions }) => questions), await builtInFor(setup)];
  return { ...sources, answeredSince, spares: banks.flatMap(longestUnseenFirst) };
}
