import { ok, type Result, refuse } from '../../../../engine/result.ts';
import type { Seat } from '../../../../engine/seat.ts';
import { t } from '../../../../words/message.ts';
import { loadPack, questionsBeside } from '../../packs/store/packs.ts';
import { dealPractice } from '../../practice/core/practice.ts';
import { recall, rememberOpenRounds } from '../../practice/store/memories.ts';
import { dueFor, unschedule } from '../../practice/store/practice.ts';
import { NOT_LOADED, questionsById, questionsOf } from '../../questions/bank.ts';
import { LEVELS, type Level } from '../../questions/levels.ts';
import { inPack, isOpen, isReady, packIdOf, type Question } from '../../questions/question.ts';
import { isWanted, loadChoices } from '../../store/choices.ts';
import { loadHidden } from '../../store/hidden.ts';
import type { Setup, Topic } from '../core/setup.ts';
import { dealRound, type Entrant } from '../deal.ts';
import { termsOf } from '../words/commentary.ts';

/** What the players have asked for. One of them is a round alone, and more are a party. */
export interface RoundRequest extends Topic {
  /** One for each player. A pack ignores them. */
  readonly levels: readonly (Level | undefined)[];
  /** Questions each, in a party. */
  readonly each?: number;
}

interface Source {
  readonly topic: Topic;
  readonly questions: readonly Question[];
}

/** A pack may have been renamed, edited or deleted since it was last played. */
async function packSource(
  { id, name }: NonNullable<Topic['pack']>,
  category: string | undefined,
): Promise<Result<Source>> {
  const pack = await loadPack(id);
  if (!pack) return refuse(t('“{name}” has been deleted.', { name }));
  const questions = pack.questions.filter((question) => !category || question.category === category);
  if (questions.length === 0)
    return refuse(
      category
        ? t('“{name}” now has no questions on {category}.', { name: pack.name, category })
        : t('“{name}” now has no questions.', { name: pack.name }),
    );
  if (!questions.some(isReady)) return refuse(t('These questions are waiting for their pictures or sounds.'));
  if (questions.filter(isReady).every(isOpen))
    return refuse(t('These questions have no options to choose from, so they suit a quiz night.'));
  return ok({ topic: { pack: { id, name: pack.name }, category }, questions: inPack(id, questions) });
}

async function builtInSource({ levels, category }: RoundRequest): Promise<Result<Source>> {
  const difficulties = [...new Set(levels)].flatMap((level) => (level ? LEVELS[level] : []));
  const [bank, choices] = await Promise.all([questionsOf(difficulties), loadChoices()]);
  return ok({ topic: { category }, questions: bank.filter((question) => isWanted(question, choices)) });
}

/** `seen` has, for each player, when they last saw each question. */
export async function deal(
  request: RoundRequest,
  seen: readonly Entrant['seen'][] = [],
): Promise<ReturnType<typeof dealRound>> {
  const { pack, category, levels, each = 1 } = request;
  const [source, hidden] = await Promise.all([
    pack ? packSource(pack, category) : builtInSource(request),
    loadHidden(),
  ]);
  if (!source.ok) return source;
  const bank = source.value.questions.filter(({ id }) => !hidden.has(id));
  const entrants = levels.map((level, seat) => ({ level: pack ? undefined : level, seen: seen[seat] }));
  return dealRound(bank, entrants, each, source.value.topic, Math.random);
}

export async function seenBy(players: readonly Seat[]): Promise<Entrant['seen'][]> {
  // Without storage a question may come twice, but the game must still start.
  await rememberOpenRounds().catch(() => undefined);
  const known = await Promise.all(players.map((seat) => recall(seat).catch(() => [])));
  return known.map((memories) => new Map(memories.map(({ question, seenAt }) => [question, seenAt])));
}

/** What Start would deal, in words, or why it could not. */
export async function forecast(request: RoundRequest): Promise<Result<string>> {
  const setup = await deal(request).catch(() => NOT_LOADED);
  return setup.ok ? ok(termsOf(setup.value, request.each ?? 1)) : setup;
}

/** The questions as they are today, so that a pack's corrected answer is the one that is practised. */
export async function practiceFor(seat: Seat): Promise<Result<Setup>> {
  await rememberOpenRounds();
  const due = await dueFor(seat);
  const [choices, builtIn, own] = await Promise.all([
    loadChoices(),
    due.every(packIdOf) ? [] : questionsById(),
    questionsBeside(due),
  ]);
  const askable = own.filter((question) => !isOpen(question));
  const byId = new Map([...builtIn, ...askable.map((question) => [question.id, question] as const)]);
  await unschedule(due.filter((id) => !byId.has(id)));
  const waiting = due.flatMap((id) => byId.get(id) ?? []);
  const questions = waiting.filter((question) => isWanted(question, choices));
  if (questions.length > 0) return ok(dealPractice(questions, Math.random));
  return refuse(
    waiting.length > 0
      ? t('What is due is switched off in Settings, and will wait until it is on again.')
      : t('Nothing is due just now.'),
  );
}
