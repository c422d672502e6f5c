import * as v from 'valibot';
import { cleanName } from '../../../engine/names.ts';
import { ok, type Result, refuse } from '../../../engine/result.ts';
import { t } from '../../../words/message.ts';
import { fileFor, type NamedMedia, questionsFrom, roundNameFor, withMedia } from '../media/attach.ts';
import type { Media } from '../questions/media.ts';
import { isOpen, type Question, questionSchema } from '../questions/question.ts';
import { isCalledTieBreak } from '../questions/tie-break.ts';
import { type Draft, playable, pointsOf, withFirstSpellings } from './draft.ts';
import { MAX_QUESTIONS, TOO_MANY_QUESTIONS } from './limits.ts';

/** A named set of someone's own questions. */
export interface Pack {
  readonly id: string;
  readonly name: string;
  readonly questions: readonly Question[];
}

export const packSchema: v.GenericSchema<Pack> = v.object({
  id: v.string(),
  name: v.string(),
  questions: v.array(questionSchema),
});

export const LONGEST_NAME = 60;
const EXTENSIONS = /(\.[a-z]{3,4})+$/i;

export function packName(typed: string): Result<string> {
  const name = cleanName(typed);
  if (name === '') return refuse(t('Give the pack a name.'));
  if (name.length > LONGEST_NAME) return refuse(t('A name can have up to {most} characters.', { most: LONGEST_NAME }));
  return ok(name);
}

/** “Year 5 rivers” for `Year_5_rivers.xlsx`. */
export const nameFromFile = (fileName: string): string =>
  fileName.replace(EXTENSIONS, '').replaceAll('_', ' ').slice(0, LONGEST_NAME).trim();

/** Packs of one name, told apart: the later ones are “Rivers #2”, “Rivers #3”. Ids are in the order of time. */
export function withDistinctNames<T extends Pick<Pack, 'id' | 'name'>>(packs: readonly T[]): T[] {
  const own = new Set(packs.map(({ name }) => name.toLowerCase()));
  const given = new Set<string>();
  const oldestFirst = packs.toSorted((a, b) => (a.id < b.id ? -1 : 1));
  return oldestFirst.map((pack) => {
    let name = pack.name;
    const isTaken = () => given.has(name.toLowerCase()) || (name !== pack.name && own.has(name.toLowerCase()));
    for (let count = 2; isTaken(); count++) name = `${pack.name} #${count}`;
    given.add(name.toLowerCase());
    return { ...pack, name };
  });
}

/** Whether no question's options are ever shuffled. */
export const isKeptInOrder = (questions: readonly Question[]): boolean =>
  !questions.every(isOpen) && questions.every((question) => isOpen(question) || question.keepOrder);

export const keptInOrder = (questions: readonly Question[], keepOrder: boolean): Question[] =>
  questions.map(({ keepOrder: _, ...question }) =>
    keepOrder && !isOpen(question) ? { ...question, keepOrder } : question,
  );

/** A new question goes at the end of its round, or else at the end of the pack but before its tie-breaks. */
function placeFor(question: Question, questions: readonly Question[]): number {
  if (isCalledTieBreak(question)) return questions.length;
  const end = questions.findLastIndex((other) => !isCalledTieBreak(other)) + 1;
  const first = questions.findIndex(({ round }) => round !== undefined && round === question.round);
  // Beside a stray question of that round it would make a second round of the same name.
  const isInRun = (at: number) =>
    at === first || [questions[at - 1], questions[at + 1]].some((other) => other && other.round === question.round);
  const named = first < 0 ? -1 : questions.findLastIndex(({ round }, at) => round === question.round && isInRun(at));
  const nextRound = named < 0 ? -1 : questions.findIndex(({ round }, at) => at > named && round);
  return nextRound < 0 ? end : Math.min(nextRound, end);
}

function withAdded(pack: Pack, added: readonly Question[]): Result<Pack> {
  const questions = pack.questions.toSpliced(added[0] ? placeFor(added[0], pack.questions) : 0, 0, ...added);
  return questions.length > MAX_QUESTIONS ? refuse(TOO_MANY_QUESTIONS) : ok({ ...pack, questions });
}

/** Replaces the question that has this id, keeping its place, or else adds it. */
export function withQuestion(pack: Pack, id: string, draft: Draft, media?: Media): Result<Pack> {
  const wording = playable(draft);
  if (!wording.ok) return wording;
  if (draft.points?.trim() && pointsOf(draft.points) === undefined)
    return refuse(t('Give the points as a number, such as 2.'));
  const spellings = new Map<string, string>();
  for (const other of pack.questions) if (other.id !== id) withFirstSpellings(other, spellings);
  const question = withFirstSpellings(withMedia({ id, ...wording.value }, media), spellings);
  const index = pack.questions.findIndex((other) => other.id === id);
  return index < 0 ? withAdded(pack, [question]) : ok({ ...pack, questions: pack.questions.with(index, question) });
}

/** Gives each question that waits for one of the files its own. The other files become a round of new questions. */
export function withFiles(pack: Pack, files: readonly NamedMedia[], newId: () => string): Result<Pack> {
  const awaited = pack.questions.map((question) => fileFor(question, files));
  const old = pack.questions.map((question, at) => withMedia(question, awaited[at]?.media ?? question.media));
  const others = files.filter((file) => !awaited.includes(file));
  const added = questionsFrom(others, newId).map((question) => ({ ...question, round: roundNameFor(others) }));
  return withAdded({ ...pack, questions: old }, added);
}

/** What a search looks through, in small letters. */
export const searchableText = ({ text, options, category = '', round = '' }: Question): string =>
  [text, ...options, category, round].join('\n').toLowerCase();
