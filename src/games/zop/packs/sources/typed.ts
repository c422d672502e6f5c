// Makes rows of a typed quiz: Aiken, Markdown, or whatever came to hand.
import { grouped } from '../../../../engine/lists.ts';
import { mostly } from '../../../../sheets/sheet.ts';
import { t } from '../../../../words/message.ts';
import { indexOfText, LETTERS, type LineKind, OUT_OF_ORDER, SEVERAL_KEYS } from '../draft.ts';
import { EMBEDDED } from '../media.ts';
import { isAsked, isSentence } from '../table/columns.ts';
import { type Block, type Grid, gridOf, shareOf } from '../table/grid.ts';
import { lettered, unmarked } from '../table/options.ts';
import { splitAtSign, splitAtStop } from './inline-answers.ts';
import { endsAsking, type Line, labelled, linesIn, type Option, optionOf, plain, type Typed } from './typed-lines.ts';
import { typedQuestions } from './typed-questions.ts';
import { withBareRounds } from './typed-rounds.ts';

/** The question with only so many lines left in its stem. `kinds` are those of the next lines, and the rest are unused. */
function withStemCut(question: Typed, length: number, kinds: readonly LineKind[]): Typed {
  const cut = question.parts.filter(({ kind }) => kind === 'question').slice(length);
  const moved = kinds.flatMap((kind, at) => cut.slice(at, at + 1).map((part) => ({ ...part, kind })));
  const parts = [...question.parts.filter((part) => !cut.includes(part)), ...moved].sort((a, b) => a.line - b.line);
  return { ...question, stem: question.stem.slice(0, length), parts };
}

/** A question with no options on lines of their own may have them in its stem, lettered or one to a line. */
function withOptionsFromStem(question: Typed): Typed {
  const { stem, options, key } = question;
  if (options.length > 0) return question;
  const inLine = stem.length > 2 ? undefined : lettered(stem.join(' '));
  if (inLine?.before) return { ...question, stem: [inLine.before], options: inLine.options.map(plain) };
  const end = Math.max(0, stem.findIndex(isAsked)) + 1;
  const below = stem.slice(end).map((text) => text.trim());
  const isChosen = key ? /^[a-j\d]$/i.test(key) || indexOfText(below, key) !== undefined : below.some(unmarked);
  if (below.length < 2 || !isChosen) return question;
  const kinds = below.map((): LineKind => 'option');
  return { ...withStemCut(question, end, kinds), options: below.map(plain) };
}

type Mark = (option: Option) => boolean;

/** The marks of a right option, the surest first. A tick is always a mark, and the others only in a file that uses them so. */
const MARKS: readonly Mark[] = [
  ({ isTicked, text }) => isTicked || (unmarked(text) !== undefined && !text.includes('*')),
  ({ bullet }) => bullet === '+',
  ({ bullet }) => bullet === '*',
  ({ text }) => unmarked(text) !== undefined,
  ({ isBold }) => isBold,
];

const setsApart = (mark: Mark, { options }: Typed) => options.some(mark) && (mark === MARKS[0] || !options.every(mark));

/** “B. Because…” is the answer B and its explanation, unless the words name another option. */
function keyAndReason(key: string, options: readonly string[]): { key: string; reason?: string } {
  const [, letter = '', rest = ''] = /^\(?([a-jабвгд])(?:[.):]| [-–—]|$)\s?(.*)/isu.exec(key) ?? [];
  const place = optionOf(`${letter})`).place ?? -1;
  if (!options[place] || (rest && indexOfText(options, key) !== undefined))
    return { key: key.replace(/(?<=^\w+)\.$/, '') };
  const starts = (option = '') =>
    option !== '' && rest.toLowerCase().startsWith(option.toLowerCase().replace(/\.$/, ''));
  const isReason = rest.split(' ', 5).length === 5 && !options.some(starts);
  if (/(,| and| &) \(?[a-j][.)]|^(,|and|&) /i.test(rest) || (rest && !starts(options[place]) && !isReason))
    return { key };
  if (rest && (indexOfText(options, rest) ?? place) !== place) return { key };
  const saysMore = rest.length > options[place].length + 1;
  return { key: LETTERS.charAt(place), reason: isReason || saysMore ? rest : undefined };
}

/** Options that are bare letters under a mere label, or that keep a letter out of turn, belong to something above. */
function isFragment({ stem, options }: Typed): boolean {
  const isOutOfTurn = ({ text }: Option, at: number) => /^[a-j]\) /i.test(text) && optionOf(text).place !== at;
  const areLetters = options.length > 1 && options.every(({ text }, at) => text === LETTERS[at]);
  return options.some(isOutOfTurn) || (areLetters && !stem.some((text) => isAsked(text) || isSentence(text)));
}

function blockOf(question: Typed, marks: readonly Mark[], areNumbered: boolean): Block {
  const { first, stem, options, key: written, notes, parts } = question;
  const fault = isFragment(question) ? OUT_OF_ORDER : question.fault;
  const number =
    first.numbered?.isBare && !areNumbered ? first.text.slice(0, first.text.length - first.numbered.rest.length) : '';
  const words = number + stem.join(' ').replaceAll(' \n', '\n');
  const media = [...(words.match(EMBEDDED) ?? []), notes.media].join(' ');
  const block = { ...notes, line: first.line, parts, text: words.replace(EMBEDDED, ''), media: media.trim(), fault };
  const texts = options.map(({ text }) => text);
  const mark = marks.find((one) => setsApart(one, question));
  const ticked = options.flatMap((option, at) => (mark?.(option) ? LETTERS.charAt(at) : [])).join(', ');
  if (written && question.wrong.length > 0 && options.length === 0)
    return { ...block, options: [written, ...question.wrong], key: written };
  if (question.wrong.length > 0) block.notes = [notes.notes, ...question.wrong].join(' ');
  if (written) {
    const isPlace = question.hasNumberedOptions && /^\d[.)]?$/.test(written) && !texts.includes(written);
    const { key, reason } = keyAndReason((isPlace && LETTERS[Number.parseInt(written, 10) - 1]) || written, texts);
    const clashes = mark === MARKS[0] && /^[A-J]$/.test(key) && key !== ticked;
    const explanation = [reason, notes.explanation].join(' ');
    // Beside an answer that is written out, a star is part of its option.
    return { ...block, explanation, options: texts, key, fault: fault ?? (clashes ? SEVERAL_KEYS : undefined) };
  }
  if (options.length === 0) return { ...block, fault: t('It has neither options nor an answer below it.') };
  const bare = options.map((option) => (mark?.(option) && unmarked(option.text)) || option.text);
  return { ...block, options: bare, key: ticked };
}

const LETTER_IN_GAP = /[(（] *([A-F]) *[)）]/g;

/** An exam paper has its letter in the gap: “( B )”. A pub quiz has its answer after the question, or on the next line. */
function answeredByPlace(question: Typed, areInline: boolean): Typed | undefined {
  const { first, stem, options, key } = question;
  if (key !== undefined) return undefined;
  if (options.length > 0) {
    const [gap, another] = stem.join(' ').matchAll(LETTER_IN_GAP);
    return gap && !another ? { ...question, stem: [stem.join(' ').replace(gap[0], '( )')], key: gap[1] } : undefined;
  }
  const end = stem[0] === '' ? 2 : 1;
  const [words = '', below, more] = stem.slice(end - 1);
  const isRemark = (text = '\n') => /^[\n(]/.test(text);
  const [text, answer] = splitAtSign(words) ?? (areInline && first.numbered ? splitAtStop(words) : undefined) ?? [];
  if (text && isRemark(below))
    return { ...withStemCut(question, end, []), stem: [text], key: answer, isInferred: true };
  if (!below || !isRemark(more) || endsAsking(below) || !(first.numbered || isAsked(words))) return undefined;
  return { ...withStemCut(question, end, ['answer']), key: below.trim().replace(/^> ?/, ''), isInferred: true };
}

/** Takes answers by their place only where most in the round or the file have one. A lone one may be a hint. */
function withAnswersByPlace(questions: readonly Typed[]): Typed[] {
  // A full stop may only part two sentences, so it counts only if most other answers are on their question's line.
  const open = questions.flatMap(({ first, options }) => (options.length === 0 && first.numbered?.rest) || []);
  const others = open.filter((words) => splitAtSign(words) || !splitAtStop(words));
  const areInline = mostly(others, splitAtSign);
  const found = new Map(questions.map((question) => [question, answeredByPlace(question, areInline)]));
  const isUsualIn = (some: readonly Typed[]) => {
    const asked = some.filter((one) => one.first.numbered || one.stem.some(isAsked) || found.get(one));
    return mostly(asked, (one) => found.get(one) || (one.key && one.options.length === 0));
  };
  const rounds = isUsualIn(questions) ? [] : grouped(questions, ({ notes }) => notes.round ?? '');
  for (const round of rounds) if (!isUsualIn(round)) for (const question of round) found.delete(question);
  return questions.map((question) => found.get(question) ?? question);
}

/** Titles, and the remarks between numbered questions, are unused. They are not questions that were skipped. */
function withoutProse(questions: readonly Typed[]): Typed[] {
  const isAnswered = (question: Typed) => question.key !== undefined || MARKS.some((mark) => setsApart(mark, question));
  const areAnnounced = mostly(questions.filter(isAnswered), ({ first }) => first.numbered);
  const isLoose = ({ first, options }: Typed, at: number) =>
    options.length > 0 ? areAnnounced && options[0]?.place === undefined : areAnnounced || first.isHeading || at === 0;
  const isQuestion = (one: Typed) => isAnswered(one) || one.first.numbered || one.stem.some(endsAsking);
  return questions.filter((one, at) => isQuestion(one) || !isLoose(one, at));
}

const isLettered = ({ options, fault }: Typed) => options[1]?.place === 1 && !fault;

/** “A.” is an option's letter only if most questions bear that out. Otherwise it is an initial. */
function questionsIn(bare: readonly Line[], hasInitials = false): { lines: Line[]; found: Typed[] } {
  const lines = bare.map((line) => labelled(line, hasInitials));
  const found = typedQuestions(lines).map(withOptionsFromStem);
  const choices = found.filter(({ options }) => options.length > 0);
  const hasStops = lines.some(({ option }) => option?.place !== undefined && option.whole[1] === '.');
  return !hasInitials && hasStops && shareOf(choices, isLettered) < 0.5 ? questionsIn(bare, true) : { lines, found };
}

/** There is no grid if no question has an answer or options. `answered` is the share whose answer the text states. */
export function typedGrid(source: string): { lines: Line[]; grid?: Grid; answered: number } {
  const { lines, found } = questionsIn(linesIn(source));
  const questions = withBareRounds(withoutProse(withAnswersByPlace(found)), lines);
  const withOptions = questions.filter(({ options }) => options.length > 0);
  const isUsed = (mark: Mark) => shareOf(withOptions, (one) => !one.key && setsApart(mark, one)) >= 0.5;
  const marks = MARKS.filter((mark, at) => at === 0 || isUsed(mark));
  const areNumbered = mostly(questions, ({ first }) => first.numbered);
  const blocks = questions.map((question) => blockOf(question, marks, areNumbered));
  const answered = shareOf(blocks, ({ key }, at) => key && !questions[at]?.isInferred);
  if (!blocks.some(({ key, options = [] }) => key || options.length > 1)) return { lines, answered };
  const noKey = t('No option is marked, and no line such as “ANSWER: B” follows them.');
  const grid = gridOf(blocks, withOptions.some(isLettered) ? 'Answer letter' : 'Answer', noKey);
  return { lines, answered, grid: { ...grid, isInferred: questions.some(({ isInferred }) => isInferred) } };
}
