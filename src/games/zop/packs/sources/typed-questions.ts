// Gathers the lines of a typed quiz into questions. Each line goes on with the last question, or begins the next.
import { TIE_BREAK } from '../../questions/tie-break.ts';
import { isRoundTitle, LETTERS, type LineKind, OUT_OF_ORDER, type Part } from '../draft.ts';
import { assertFewEnough } from '../limits.ts';
import { EMBEDDED } from '../media.ts';
import { isAsked } from '../table/columns.ts';
import type { Notes } from '../table/grid.ts';
import { lettered, listIn, unmarked } from '../table/options.ts';
import { splitAtSign, splitAtStop } from './inline-answers.ts';
import { applyKey, keyAt } from './typed-key.ts';
import { endsAsking, type Line, type Option, optionOf, partOf, plain, type Typed } from './typed-lines.ts';

/** In lines. A stem is looked through for each line that is added, so it must end somewhere. */
const LONGEST_STEM = 200;
const INITIAL = /\p{L} [A-J]\. \p{Lu}/u;

/** Takes a line as part of a question, and says which part, if it is one. */
type Taker = (question: Typed, line: Line, next?: Line) => LineKind | undefined;

/** The notes that stand over the questions below them, each with its line. */
type Shared = Map<keyof Notes, Part & { note: string }>;

const isMarked = ({ isTicked, bullet, text }: Option) => isTicked || /[*+]/.test(bullet) || unmarked(text);

/** What seemed to be options were statements, and the real ones follow. */
function intoStem({ stem, options, parts }: Typed): void {
  stem.push(...options.splice(0).map(({ whole, place }) => `\n${place === undefined ? '• ' : ''}${whole}`));
  for (const part of parts) if (part.kind === 'option') part.kind = 'question';
}

const takeOption: Taker = (question, { option, text, isHeading, isAfterGap }, next) => {
  const { options } = question;
  if (!option || isHeading || question.key !== undefined) return undefined;
  const { place } = option;
  if (options[0]?.place === undefined && place !== 0) {
    if (option.bullet) options.push({ ...option, place: undefined, text: option.whole });
    return option.bullet ? 'option' : undefined;
  }
  if (place === undefined) return undefined;
  if (options[0]?.place === undefined) intoStem(question);
  if (place !== options.length && (isAfterGap || (place === 0 && next?.option?.place === 0))) return undefined;
  const inLine = next?.option?.place === place + 1 ? undefined : lettered(text, place);
  const optionAt = (words: string, at: number) => ({ ...optionOf(words.replace(/^\*?/, '$&a) ')), place: place + at });
  const several = inLine?.options.map(optionAt) ?? [];
  question.mostToALine ??= several.length || 1;
  const mayBeInitial = several.length > question.mostToALine && INITIAL.test(text);
  if (place !== options.length || (mayBeInitial && several.length > 2)) question.fault = OUT_OF_ORDER;
  options.push(...(several.length > 1 && !mayBeInitial ? several : [option]));
  return 'option';
};

function addNote({ notes }: Typed, note: keyof Notes, text: string): LineKind {
  notes[note] = `${notes[note] ?? ''} ${text}`.trim();
  return 'note';
}

/** Takes a line such as “Answer: B”. */
const takeLabelled: Taker = (question, { labelled, option, text, isAfterGap, isHeading }, next) => {
  const { options, key } = question;
  // After “Q:”, an “A:” that no “B:” follows is the answer. So is what follows “Answer” alone, as a heading or a fold.
  const isAnswer = option?.place === 0 && /^A[:：]/i.test(text) && next?.option?.place !== 1 && key === undefined;
  const isFold =
    (options.length > 0 || isAfterGap || isHeading) && /^((show|view|reveal|correct) )?answer$/i.test(text);
  const { role, rest = '' } = isAnswer || isFold ? { role: 'answer', rest: option?.text } : (labelled ?? {});
  // “Answers:” heads the options if the right answer follows it, or if they stand below it.
  const isAboveOptions = next?.labelled?.role === 'answer' || (!rest && next?.option && !next.isAfterGap);
  const headsOptions = !isFold && options.length === 0 && isAboveOptions;
  if (role === 'option' || role === 'wrong' || (role === 'answer' && headsOptions)) {
    const listed = listIn([rest])?.split(rest) ?? (rest ? [rest] : []);
    if (role === 'wrong') question.wrong.push(...listed);
    else options.push(...listed.map(plain));
    return 'option';
  }
  if (role === 'explanation' || role === 'media') return addNote(question, role, rest);
  if (role === 'category' || role === 'difficulty' || role === 'points')
    return addNote(question, question.notes[role] ? 'notes' : role, rest);
  if (role !== 'answer') return undefined;
  if (key && key !== rest) return addNote(question, 'explanation', rest);
  question.key = rest;
  return 'answer';
};

/** Takes a line that goes on with the answer or its explanation. */
const takeAfterKey: Taker = (question, { text, option, isCode, isAfterGap }, next) => {
  const { key, notes } = question;
  const beginsNext = !isCode && (endsAsking(text) || (!option && next?.option && !(notes.explanation === '')));
  if (key === '' && !beginsNext) question.key = text;
  const goesOn = key && notes.explanation !== undefined && !beginsNext && (!isAfterGap || !notes.explanation);
  return goesOn ? addNote(question, 'explanation', text) : question.key !== key ? 'answer' : undefined;
};

/** Takes a line that goes on with the stem, the last option or the answer. */
const takeMore: Taker = (question, line, next) => {
  const { options, stem, first } = question;
  const { text, isAfterGap, isCode } = line;
  const last = options.at(-1);
  if (line.isHeading || line.numbered || stem.length > LONGEST_STEM) return undefined;
  if (TIE_BREAK.test(text) && !isRoundTitle(text)) return undefined;
  if (question.key !== undefined) return takeAfterKey(question, line, next);
  if (last && !(first.numbered && !isAfterGap && next?.option?.place === 0 && !options.some(isMarked))) {
    const isWrapped = next?.option?.place === options.length || (!isAfterGap && next?.labelled?.role === 'answer');
    if (!isWrapped || (endsAsking(text) && next?.labelled)) return undefined;
    options[options.length - 1] = { ...last, text: `${last.text} ${text}`.trim(), whole: `${last.whole} ${text}` };
    return 'option';
  }
  const isTitle = first.isHeading && !stem.some(isAsked);
  const asksAgain = text.includes('?') && stem.some((one) => one.includes('?')) && !next?.option;
  const isParted = isAfterGap && !stem.at(-1)?.startsWith('\n') && !text.match(EMBEDDED);
  // Between a question that has its answer and another question 1 stands a round's name.
  const restart = next?.numbered?.number === 1 ? next.numbered.rest : '';
  const areInline = [restart, stem.at(-1)].every((words = '') => splitAtSign(words) ?? splitAtStop(words));
  const namesRound = areInline || (!last && endsAsking(restart) && endsAsking(stem.at(-2) ?? ''));
  if (!isCode && (namesRound || (!first.numbered && (isTitle || asksAgain || isParted)))) return undefined;
  intoStem(question);
  stem.push(last || isCode || isAfterGap ? `\n${text}` : text);
  return 'question';
};

/** Takes lines that count 1, 2, 3 as options, or as statements that lettered options choose among. Says how many. */
function takeRun(question: Typed, lines: readonly Line[], start: number): number {
  if (question.options.length > 0 || question.key !== undefined || lines[start]?.numbered?.number !== 1) return 0;
  const ahead = lines.slice(start, start + LETTERS.length + 1);
  const counts = ({ numbered, isHeading, isAfterGap, text }: Line, at: number) =>
    numbered?.isBare && numbered.number === at + 1 && !isHeading && !/[?？]( |$)/.test(text) && !(at && isAfterGap);
  const length = [...ahead, undefined].findIndex((line, at) => !line || !counts(line, at));
  const after = ahead[length];
  const isStem = question.first.numbered || question.stem.some(isAsked);
  if (length < 2 || !(isStem || after?.labelled?.role === 'answer')) return 0;
  const areStatements = after?.option?.place === 0;
  question.hasNumberedOptions = !areStatements;
  for (const line of ahead.slice(0, length)) {
    if (areStatements) question.stem.push(`\n${line.text}`);
    else question.options.push({ ...optionOf(`a) ${line.numbered?.rest.replace(/^\[ \] /, '')}`), place: undefined });
    question.parts.push(partOf(line, areStatements ? 'question' : 'option'));
  }
  return length;
}

/** The note that a line gives to the questions below it. “Round robin”, straight under a question, is an option. */
function sharedNoteOf(line: Line, last?: Typed, next?: Line): [keyof Notes, string] | undefined {
  const { role, rest = '' } = line.labelled ?? {};
  const isAbove = (!last || line.isAfterGap) && !next?.option && next?.labelled?.role !== 'answer';
  if (role === 'round' || ((role === 'category' || role === 'difficulty') && isAbove)) return [role, rest];
  const standsApart = line.isAfterGap || line.isHeading || (next?.numbered && !next.isAfterGap);
  const mayBeOption = !standsApart && last?.options.length === 0 && last.key === undefined;
  return isRoundTitle(line.text) && !mayBeOption && !next?.option ? ['round', line.text] : undefined;
}

/** “Question:” takes over from a heading such as “Question 3”. */
function isMereHeading(last: Typed | undefined, { numbered }: Line): boolean {
  if (!numbered || numbered.number !== undefined || last?.number === undefined) return false;
  return last.parts.at(-1)?.line === last.first.line && !last.stem.some(endsAsking);
}

/** The first line of a question is its stem, even if it begins like an option: “A. A. Milne wrote…”. */
function newQuestion(first: Line, label: { number?: number } | undefined, shared: Shared): Typed {
  const notes = Object.fromEntries([...shared].map(([name, { note }]) => [name, note]));
  const parts = [...shared.values(), partOf(first, 'question')];
  const stem = [first.numbered?.rest ?? first.text];
  return { first, number: label?.number, stem, options: [], wrong: [], notes, parts };
}

export function typedQuestions(lines: readonly Line[]): Typed[] {
  const questions: Typed[] = [];
  const shared: Shared = new Map();
  let unkeyedFrom = 0;
  for (let at = 0, line = lines[0]; line; line = lines[++at]) {
    const latest = questions.length > unkeyedFrom ? questions.at(-1) : undefined;
    // A round's title ends the question above it.
    const last = latest && latest.first.line > (shared.get('round')?.line ?? 0) ? latest : undefined;
    const next = lines[at + 1];
    const key = latest && keyAt(lines, at, latest);
    const note = sharedNoteOf(line, last, next);
    if (key) {
      applyKey(questions.slice(unkeyedFrom), key.items);
      unkeyedFrom = questions.length;
      at = key.end - 1;
    } else if (note) shared.set(note[0], { ...partOf(line, 'round'), note: note[1] });
    if (key || note) continue;
    const run = last ? takeRun(last, lines, at) : 0;
    at += Math.max(0, run - 1);
    if (run > 0) continue;
    const kind = last && (takeLabelled(last, line, next) ?? takeOption(last, line, next) ?? takeMore(last, line, next));
    if (kind) last.parts.push(partOf(line, kind));
    else questions.push(newQuestion(line, isMereHeading(last, line) ? questions.pop() : line.numbered, shared));
    assertFewEnough(questions.length);
  }
  return questions;
}
