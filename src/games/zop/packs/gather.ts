import { timesBefore } from '../../../engine/lists.ts';
import { ok, type Result, refuse } from '../../../engine/result.ts';
import { hasWords, type Passage } from '../../../sheets/account.ts';
import { linesOf } from '../../../sheets/text.ts';
import { t } from '../../../words/message.ts';
import { isOpen, isPlain, type Question } from '../questions/question.ts';
import { type Entry, type LineKind, playable, type Wording, withFirstSpellings } from './draft.ts';
import { MAX_QUESTIONS, TOO_MANY_QUESTIONS } from './limits.ts';

export interface Gathered {
  readonly questions: Question[];
  readonly skipped: (Passage & { readonly reason: string })[];
  /** All the other words in the file. */
  readonly unused: Passage[];
  /** For text, what became of each line, by its number. */
  readonly kinds: Map<number, LineKind>;
}

export interface GatherOptions {
  /** Skips the questions that a caller of the library must ask for, and leaves out rounds and points. */
  readonly isPlainOnly?: boolean;
  readonly onQuestion?: (count: number) => void;
}

/** FNV-1a. */
function hash(text: string): string {
  let bits = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) bits = Math.imul(bits ^ text.charCodeAt(index), 0x01000193);
  return (bits >>> 0).toString(36);
}

/** An id comes from the file's name and the question's text, so it outlasts a change of order, options or key. */
function idMaker(fileName: string): (text: string) => string {
  const uses = new Map<string, number>();
  return (text) => {
    const id = `${hash(fileName)}-${hash(text)}`;
    const before = timesBefore(uses, id);
    return before === 0 ? id : `${id}-${before + 1}`;
  };
}

function asPlain({ round: _round, points: _points, difficulty, ...question }: Wording): Result<Wording> {
  const count = question.options.length;
  if (question.needsMedia) return refuse(t('It needs a picture, a sound or a passage that is not in its words.'));
  if (isOpen(question)) return refuse(t('It asks for a typed answer, and has no options to choose from.'));
  if (!isPlain({ id: '', ...question })) return refuse(t('It has {count} options, and four is the most.', { count }));
  return ok(difficulty && difficulty !== 'kids' ? { ...question, difficulty } : question);
}

/** Sorts what a reader found into questions, what was skipped and what is unused. `source` is a text file's. */
export function gather(entries: Iterable<Entry>, source: string, fileName: string, options: GatherOptions): Gathered {
  const { questions, skipped, unused, kinds }: Gathered = { questions: [], skipped: [], unused: [], kinds: new Map() };
  const idOf = idMaker(fileName);
  const spellings = new Map<string, string>();
  for (const { draft, spare, parts, ...place } of entries) {
    const wording = draft?.ok ? playable(draft.value) : draft;
    const read = wording?.ok && options.isPlainOnly ? asPlain(wording.value) : wording;
    if (read?.ok) {
      for (const { line, kind } of parts ?? []) if (!options.isPlainOnly || kind !== 'round') kinds.set(line, kind);
      if (spare) unused.push({ ...place, text: spare });
      questions.push({ id: idOf(read.value.text), ...withFirstSpellings(read.value, spellings) });
      if (questions.length > MAX_QUESTIONS) throw new Error(TOO_MANY_QUESTIONS);
      options.onQuestion?.(questions.length);
    } else if (read) {
      for (const { line, kind } of parts ?? []) if (kind !== 'round' && !kinds.has(line)) kinds.set(line, 'skipped');
      skipped.push({ ...place, reason: read.reason });
    } else if (!parts) unused.push(place);
  }
  for (const { line, text } of linesOf(source))
    if (!kinds.has(line) && (hasWords(text) || /\d/.test(text))) unused.push({ line, text });
  const rounds = new Set(questions.map(({ round }) => round?.toLowerCase()));
  return { questions, skipped, unused: unused.filter(({ text }) => !rounds.has(text.toLowerCase())), kinds };
}
