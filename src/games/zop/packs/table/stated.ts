// What a table itself states about its answers. Nothing else is read without asking.
import { cellAt, mostly } from '../../../../sheets/sheet.ts';
import { isNote } from './columns.ts';
import { declaredKey, headed } from './headings.ts';
import { looksLikeKey } from './keys.ts';
import { isNumbered, type Reading } from './reading.ts';
import { headedOptions, indexes, keyTrials, readingOf, runFor, type Search, type Trial, trial } from './trials.ts';

/** A reading that fits this share of the rows that the best one fits may be the true one, spoilt by a slip. */
const CLOSE = 0.85;

const fitsMost = ({ answers }: Trial) => mostly(answers, Boolean);
const fitsMore = (one: Trial, other: Trial) => one.answers.some((answer, row) => answer && !other.answers[row]);
const disagree = (one: Trial, other: Trial) =>
  one.answers.some((answer, row) => answer && other.answers[row] && answer !== other.answers[row]);

/** A 0 proves that answers count from 0, and the last option's number that they count from 1. Both prove nothing. */
function isBaseProved(search: Search, best: Trial): boolean {
  const other = trial(search, { ...best, key: best.key === 'from-1' ? 'from-0' : 'from-1' });
  return fitsMost(best) && fitsMore(best, other) && !fitsMore(other, best);
}

/** Columns with no headings are options if those at both ends are sometimes right, or the file is too short to show it. */
function areOptionsKnown(search: Search, { options, answer, answers }: Trial): boolean {
  const { rows, question } = search;
  if (options.length < 2 || headedOptions(search).length > 0) return true;
  const isEverRight = (column?: number) =>
    rows.some((row, at) => answers[at] && cellAt(row, column).includes(answers[at]));
  const isShort = options.length <= 4 && options.length === runFor(search, answer).length && rows.length < 12;
  const followQuestion = question.role === 'question' || options.every((column) => column > question.index);
  return followQuestion && (isShort || [options[0], options.at(-1)].every(isEverRight));
}

/** With no heading, letters that run A, A, B, B may sort the rows into sets, and one among letters may be an option. */
function isKeyByItself(search: Search, best: Trial): boolean {
  if (best.key === 'marked') return true;
  if (best.key === 'text') return best.options.length > 0 || search.free.length === 1;
  const keys = search.rows.map((row) => cellAt(row, best.answer));
  const isSorted = new Set(keys).size < keys.length && keys.join() === keys.toSorted().join();
  return best.key === 'letter' && !isSorted && !fitsMost(trial(search, { ...best, key: 'beside' }));
}

function statedKey(search: Search, trials: readonly Trial[]): Reading | undefined {
  const close = trials.filter(({ fit }) => fit >= CLOSE * (trials[0] as Trial).fit);
  const declared = close.filter(({ key, answer }) => key === declaredKey(search.headings, answer));
  const [best, ...others] = declared.length > 0 ? declared : close;
  if (!best) return undefined;
  const isRival = (other: Trial) => !isNumbered(other) || (other.answer === best.answer && !isNumbered(best));
  const isHeaded = search.headings.roles[best.answer] === 'answer';
  // Beside statements, 1 and 0 may as well be points as true and false.
  const areFigures = best.options.length === 0 && mostly(search.rows, (row) => /^\d$/.test(cellAt(row, best.answer)));
  const isBaseKnown = () => declared.length > 0 || !isNumbered(best) || isBaseProved(search, best);
  const isKey = isHeaded ? isBaseKnown() : isKeyByItself(search, best);
  const isSure = isKey && !areFigures && !others.some((other) => isRival(other) && disagree(best, other));
  return isSure && areOptionsKnown(search, best) ? readingOf(search, best.answer, best.options, best.key) : undefined;
}

/** “Question” and “Answer” alone head open questions. Any other column may hold options, unless it is like a note. */
function statedOpen(search: Search): Reading | undefined {
  const [answer, ...rest] = search.free;
  if (answer?.role !== 'answer' || headedOptions(search).length > 0) return undefined;
  const areKeys = answer.cells.every(looksLikeKey) && new Set(answer.cells).size < answer.cells.length;
  const isAlone = rest.every((column) => isNote(column, [answer]));
  return isAlone && !areKeys ? readingOf(search, answer.index, [], 'open') : undefined;
}

export function statedReading(search: Search): Reading | undefined {
  const { headings, free } = search;
  const answers = indexes(free.filter(({ role }) => role === 'answer'));
  const [answer] = answers;
  const named = headedOptions(search);
  const wrong = headed(headings, 'wrong');
  const unheadedKeys = (columns = indexes(free)) => keyTrials(search, columns.toReversed()).filter(fitsMost);
  if (answer === undefined) return wrong.length > 0 ? undefined : statedKey(search, unheadedKeys());
  if (wrong.length > 0) {
    // “Right” and “Wrong” may be only a legend, if a nameless column picks among them.
    const isNameless = (column: number) => answers.includes(column) || !/\p{L}/u.test(headings.names[column] ?? '');
    const nameless = indexes(free).filter((column) => column !== answer && isNameless(column));
    return unheadedKeys(nameless).length > 0 ? undefined : readingOf(search, answer, wrong, 'beside');
  }
  const mayFit = (one: Trial) => fitsMost(one) || (named.length > 0 && one.key !== 'marked');
  const trials = keyTrials(search, answers).filter(mayFit);
  const { fit } = trial(search, readingOf(search, answer, named, 'beside'));
  const isBesideBetter = fit > (named.length > 1 ? CLOSE : 1) * (trials[0]?.fit ?? 0);
  if (named.length > 0 && !declaredKey(headings, answer) && isBesideBetter) {
    // After the options, an answer that matches none of them may be pointing in some unknown way: “the second”.
    const isApart = named.length > 1 && named.length < 4 && named.every((column) => column > answer);
    return isApart && !trials.some(fitsMost) ? readingOf(search, answer, named, 'beside') : undefined;
  }
  if (trials.length > 0) return statedKey(search, trials);
  if (unheadedKeys().length > 0) return undefined;
  // No row fits any key, so each will be skipped with its own reason.
  return named.length > 1 ? readingOf(search, answer, named, 'letter') : statedOpen(search);
}
