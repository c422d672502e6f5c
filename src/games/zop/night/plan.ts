import { type Random, shuffled } from '../../../engine/random.ts';
import { ok, type Result, refuse } from '../../../engine/result.ts';
import { t } from '../../../words/message.ts';
import { categoriesFor } from '../questions/categories.ts';
import { isAtLevel, type Level } from '../questions/levels.ts';
import {
  easiestFirst,
  hardnessOf,
  isOpen,
  keepsOrder,
  type Question,
  withOptionsShuffledById,
  withShuffledOptions,
} from '../questions/question.ts';
import { isCalledTieBreak, type NumberQuestion, TIE_BREAK } from '../questions/tie-break.ts';
import { questionsIn, type Round } from './core/night.ts';
import { readNumber } from './words/numbers.ts';
import { needsOptions } from './written-answers.ts';

/** Every move saves the whole night, so a long pack is asked a part at a time. */
export const MOST_QUESTIONS = 200;
const USUAL_ROUND = 10;

/** A file with a "Right answer" column puts every right option first, and a room would soon notice. */
function isNearlyAlwaysFirst(questions: readonly Question[]): boolean {
  const movable = questions.filter((question) => !isOpen(question) && !keepsOrder(question));
  return movable.length >= 3 && movable.filter(({ answer }) => answer === 0).length > 0.75 * movable.length;
}

/** Cuts the questions into this many rounds, as even as can be. */
function cut(name: string, questions: readonly Question[], count: number): Round[] {
  const edge = (index: number) => Math.ceil((index * questions.length) / count);
  return Array.from({ length: count }, (_, index) => ({
    name,
    questions: questions.slice(edge(index), edge(index + 1)),
  }));
}

/**
 * A question that names no round is in that of the one before, as in a sheet that names each round once. A name that
 * comes again begins another round, unless it is that of one stray question, as in a sheet that is not in order.
 */
function roundsOf(questions: readonly Question[]): Round[] {
  const runs: { name: string; questions: Question[] }[] = [];
  for (const question of questions) {
    const last = runs.at(-1);
    const name = question.round ?? last?.name ?? '';
    if (last?.name === name) last.questions.push(question);
    else runs.push({ name, questions: [question] });
  }
  const rounds: typeof runs = [];
  const latestByName = new Map<string, Question[]>();
  for (const run of runs) {
    const earlierRound = run.questions.length === 1 && latestByName.get(run.name);
    if (earlierRound) earlierRound.push(...run.questions);
    else {
      rounds.push(run);
      latestByName.set(run.name, run.questions);
    }
  }
  return rounds.flatMap(({ name, questions: all }) => {
    // A named round is cut only if it is too long for a night.
    const count = name ? Math.ceil(all.length / MOST_QUESTIONS) : Math.max(1, Math.round(all.length / USUAL_ROUND));
    return cut(name, all, count);
  });
}

const TYPED_POINTS = / [([](\d{1,3}) (?:points?|pts?|marks?|puntos?|punkte?)[)\]]$/i;

/** A typed quiz says what a question is worth after its words or its open answer: "Name both rivers. (2 points)". */
function withTypedPoints(question: Question): Question {
  const { text, options, points } = question;
  if (points !== undefined) return question;
  const inText = TYPED_POINTS.exec(text);
  if (inText) return { ...question, text: text.slice(0, inText.index), points: Number(inText[1]) };
  const inAnswer = isOpen(question) && TYPED_POINTS.exec(String(options[0]));
  if (!inAnswer) return question;
  return { ...question, options: [inAnswer.input.slice(0, inAnswer.index)], points: Number(inAnswer[1]) };
}

/** One figure, perhaps with a sign of money or a word such as "about" before it, and a unit after it. */
const MEASURE =
  /^(?:(?:about|around|approximately|roughly|in|unos|unas|en|environ|vers|etwa|rund) )?(\p{Sc})?([-−]?\d[\d,.\s]*½?)(\D*)$/iu;

/** A question as a tie-break, if its answer is a number. The teams are told its unit, if it has one. */
function asTieBreak({ text, options, answer }: Question): NumberQuestion | undefined {
  const [, money, figure = '', after = ''] = MEASURE.exec(String(options[answer]).trim()) ?? [];
  const number = readNumber(figure);
  if (!number.ok || number.value === null) return undefined;
  const unit = [money, after.trim()].filter(Boolean).join(' ');
  return { text: `${text.replace(TIE_BREAK, '')}${unit && ` (${unit})`}`, answer: number.value };
}

export interface PackNight {
  readonly parts: Round[][];
  /** Kept back for a tie. */
  readonly tieBreaks: NumberQuestion[];
  /** Called tie-breaks, but with no number for an answer. */
  readonly unusable: Question[];
}

/** A pack as a night asks it. A tie-break is never scored, unless the pack has nothing else. */
export function nightOf(pack: readonly Question[]): PackNight {
  const asked = pack.filter((question) => !isCalledTieBreak(question));
  const setAside = asked.length > 0 ? pack.filter(isCalledTieBreak).slice(0, MOST_QUESTIONS) : [];
  return {
    parts: partsOf(asked.length > 0 ? asked : pack),
    tieBreaks: setAside.flatMap((question) => asTieBreak(question) ?? []),
    unusable: setAside.filter((question) => !asTieBreak(question)),
  };
}

/** A pack in its own order and rounds. It is one part, unless it is too long for a night. */
export function partsOf(pack: readonly Question[]): Round[][] {
  const questions = pack.map(withTypedPoints);
  // By id, so that a worksheet which is printed twice has one key.
  const asked = isNearlyAlwaysFirst(questions) ? questions.map(withOptionsShuffledById) : questions;
  const parts: Round[][] = [];
  for (const round of roundsOf(asked)) {
    const part = parts.at(-1);
    if (part && questionsIn([...part, round]).length <= MOST_QUESTIONS) part.push(round);
    else parts.push([round]);
  }
  return parts;
}

/** What a round is drawn from. With no category, it is all of them. */
export interface Theme {
  readonly category: string;
  readonly level: Level;
  /** Only questions that can be answered in writing will do. */
  readonly hidesOptions?: boolean;
}

/** Kids have categories of their own, so a change of level may lose the category. */
export const atLevel = ({ category }: Theme, level: Level): Theme => ({
  category: categoriesFor([level]).find((other) => other === category) ?? '',
  level,
});

/** A category that no round has yet, at the level of the last. */
export function themeAfter(themes: readonly Theme[]): Theme {
  const level = themes.at(-1)?.level ?? 1;
  const unused = categoriesFor([level]).find((one) => themes.every(({ category }) => category !== one));
  return { category: unused ?? '', level };
}

/** Up to `each` questions on each theme, the easier first. */
export function drawRounds(
  bank: readonly Question[],
  themes: readonly Theme[],
  each: number,
  random: Random,
): Question[][] {
  const pool = new Set(shuffled(bank, random));
  const rounds: Question[][] = [];
  // A round that can take anything draws last, and so leaves the others what they need.
  const inDrawingOrder = [...themes.entries()].sort(([, a], [, b]) => Number(!a.category) - Number(!b.category));
  for (const [index, { category, level, hidesOptions }] of inDrawingOrder) {
    const suits = (question: Question) =>
      isAtLevel(question, level) &&
      (!category || question.category === category) &&
      !(hidesOptions && needsOptions(question));
    const drawn = [...pool].filter(suits).slice(0, each);
    for (const question of drawn) pool.delete(question);
    rounds[index] = drawn.sort(easiestFirst).map((question) => withShuffledOptions(question, random));
  }
  return rounds;
}

/** A question that is not in the night, for the old one's points: of its category if there is one, and about as hard. */
export function spareFor(
  old: Question,
  rounds: readonly Pick<Round, 'questions'>[],
  bank: readonly Question[],
  random: Random,
): Result<Question> {
  const used = new Set(questionsIn(rounds).map(({ id }) => id));
  const otherCategory = ({ category }: Question) => Number(category !== old.category);
  const gap = (question: Question) => Math.abs(hardnessOf(question) - hardnessOf(old));
  const [spare] = shuffled(bank, random)
    .filter(({ id }) => !used.has(id))
    .sort((a, b) => otherCategory(a) - otherCategory(b) || gap(a) - gap(b));
  if (!spare) return refuse(t('There is no other question to swap it for.'));
  return ok({ ...withShuffledOptions(spare, random), points: old.points });
}
