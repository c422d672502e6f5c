import type { Random } from '../../../../engine/random.ts';
import { isSame } from '../../../../engine/same.ts';
import { isOpen, packIdOf, type Question, withShuffledOptions } from '../../questions/question.ts';
import { type PartySetup, questionsIn, type Setup, type SoloSetup, topicOf } from './setup.ts';
import { type Answer, answersOf, scoreOf } from './turn.ts';

// A round can wait for days, and meanwhile a question is hidden or its pack is edited. The set-up is never rewritten,
// so the change comes as a move. It reaches only what is still to be asked: an answer that has been given stands.

export interface Revision {
  /** Each takes the place of the question that has its id. */
  readonly corrected: readonly Question[];
  /** The ids of questions that are not to be asked. */
  readonly dropped: readonly string[];
  /** Each question takes the place of another, which has that `id`. */
  readonly swapped?: readonly { readonly id: string; readonly question: Question }[];
  readonly packName?: string;
}

/** What has become of a round's questions since they were dealt. */
export interface Sources {
  readonly hidden: ReadonlySet<string>;
  /** By id, with their questions' ids as they are in play. A pack that has been deleted is absent. */
  readonly packs: ReadonlyMap<string, { readonly name: string; readonly questions: readonly Question[] }>;
  /** The ids of the questions that the players have answered in other games since this one began. */
  readonly answeredSince?: ReadonlySet<string>;
  /** What can stand in for a question, the longest unseen first. */
  readonly spares?: readonly Question[];
}

/** With too few questions left for its terms, a round needs fewer right answers, and failing that allows fewer wrong. */
function shortened(setup: SoloSetup, answers: readonly Answer[]): SoloSetup {
  const size = questionsIn(setup).length;
  if (size >= setup.toWin + setup.attempts - 1) return setup;
  const stillToGet = Math.min(size - answers.length, 1);
  const toWin = Math.max(size + 1 - setup.attempts, scoreOf(answers) + stillToGet, 1);
  return { ...setup, toWin, attempts: size + 1 - toWin };
}

/** The hands stay equal. A lap that has begun is finished, even if that takes a question which was to be dropped. */
function evenedOut(setup: PartySetup, answers: readonly Answer[], isKept: (question: Question) => boolean): PartySetup {
  const begun = Math.max(1, ...setup.hands.map((_, seat) => answersOf(seat, answers).length));
  const laps = Math.max(begun, Math.min(...setup.hands.map(({ questions }) => questions.filter(isKept).length)));
  const hands = setup.hands.map(({ questions, ...hand }) => ({
    ...hand,
    questions: [...questions.filter(isKept), ...questions.filter((question) => !isKept(question))].slice(0, laps),
  }));
  return { ...setup, each: Math.min(setup.each, laps), hands };
}

export function revised(setup: Setup, answers: readonly Answer[], revision: Revision): Setup {
  const { corrected, dropped, swapped = [], packName } = revision;
  const successors = new Map(corrected.map((question) => [question.id, question]));
  for (const { id, question } of swapped) successors.set(id, question);
  const isAnswered = ({ id }: Question) => answers.some(({ question }) => question.id === id);
  const isKept = (question: Question) => isAnswered(question) || !dropped.includes(question.id);
  const correct = (question: Question) => (!isAnswered(question) && successors.get(question.id)) || question;
  const update = (questions: readonly Question[]) => questions.filter(isKept).map(correct);
  const { pack } = topicOf(setup);
  const renamed = pack && packName !== undefined && { pack: { ...pack, name: packName } };

  if (setup.mode === 'solo')
    return shortened({ ...setup, ...renamed, fresh: update(setup.fresh), repeats: update(setup.repeats) }, answers);
  if (setup.mode !== 'party') return { ...setup, questions: update(setup.questions) };
  const hands = setup.hands.map((hand) => ({ ...hand, questions: hand.questions.map(correct) }));
  return evenedOut({ ...setup, ...renamed, hands }, answers, isKept);
}

/** All of a question but the order of its options, which the deal has shuffled. */
const substanceOf = ({ options, answer, optionPictures: _, ...rest }: Question) => [
  rest,
  options[answer],
  options.toSorted(),
];

/** Gives a way to take spares, each once: of the old question's pack or difficulty, and of the round's category. */
function spareTaker(
  setup: Setup,
  { hidden, answeredSince, spares = [] }: Sources,
): (old: Question, isNeeded?: boolean) => Question | undefined {
  const dealt = new Set(questionsIn(setup).map(({ id }) => id));
  const free = spares.filter(
    (spare) => !isOpen(spare) && ![dealt, hidden, answeredSince].some((ids) => ids?.has(spare.id)),
  );
  const { category } = topicOf(setup);
  return (old, isNeeded = false) => {
    const isAlike = (spare: Question) =>
      packIdOf(spare.id) === packIdOf(old.id) &&
      (!category || spare.category === category) &&
      (packIdOf(old.id) !== undefined || spare.difficulty === old.difficulty);
    const spare = free.find(isAlike) ?? (isNeeded ? free[0] : undefined);
    if (spare) free.splice(free.indexOf(spare), 1);
    return spare;
  };
}

/** The revision that brings a round up to date, or undefined if it needs none. */
export function revisionFor(
  setup: Setup,
  answers: readonly Answer[],
  sources: Sources,
  random: Random,
): Revision | undefined {
  const { hidden, packs, answeredSince } = sources;
  const { pack: own } = topicOf(setup);
  const takeSpare = spareTaker(setup, sources);
  const corrected: Question[] = [];
  const swapped: { id: string; question: Question }[] = [];
  const gone: Question[] = [];
  const swap = ({ id }: Question, spare: Question | undefined) =>
    spare && swapped.push({ id, question: withShuffledOptions(spare, random) });
  for (const dealt of questionsIn(setup)) {
    if (answers.some(({ question }) => question.id === dealt.id)) continue;
    const packId = packIdOf(dealt.id);
    // A round of one pack can be finished even if the whole pack has been deleted.
    const isAsDealt = !packId || (packId === own?.id && !packs.has(packId));
    const today = isAsDealt ? dealt : packs.get(packId)?.questions.find(({ id }) => id === dealt.id);
    if (!today || isOpen(today) || hidden.has(dealt.id)) gone.push(dealt);
    else if (answeredSince?.has(dealt.id) && swap(dealt, takeSpare(dealt))) continue;
    else if (!isSame(substanceOf(today), substanceOf(dealt))) corrected.push(withShuffledOptions(today, random));
  }
  // A party must finish the lap that it has begun, so a question that it cannot do without is swapped for any other.
  const left = questionsIn(revised(setup, answers, { corrected: [], dropped: gone.map(({ id }) => id) }));
  const dropped = gone.filter((old) => !(left.includes(old) && swap(old, takeSpare(old, true)))).map(({ id }) => id);
  const packName = packs.get(own?.id ?? '')?.name;
  const revision = {
    corrected,
    dropped,
    ...(swapped.length > 0 && { swapped }),
    ...(packName !== undefined && { packName }),
  };
  return isSame(revised(setup, answers, revision), setup) ? undefined : revision;
}
