import { joined } from '../../../../sheets/account.ts';
import { linesOf } from '../../../../sheets/text.ts';
import { t } from '../../../../words/message.ts';
import { LETTERS, NO_KEY, type Part, SEVERAL_KEYS, TRUE_FALSE } from '../draft.ts';
import { assertFewEnough } from '../limits.ts';
import { EMBEDDED } from '../media.ts';
import { type Block, type Grid, gridOf } from '../table/grid.ts';
import { plainText } from './html.ts';

/** Braces in a typed quiz about code are not GIFT's: such a quiz has lettered options and answer lines. */
export const isGift = (text: string): boolean =>
  /\{\s*(?:[=~#]|(?:T|F|TRUE|FALSE)\s*[#}])/i.test(text) &&
  !(/^[^\S\n]*(?:correct |right )?answer[^\S\n]*:/im.test(text) && /^[^\S\n]*A[.)].*\n[^\S\n]*B[.)]/im.test(text));

// While a question is taken apart, each escaped character hides as one of Unicode’s noncharacters.
const ESCAPABLE = '\\~=#{}:n';
const FIRST_STAND_IN = 0xfdd0;
const FORMAT = /^\s*\[(html|moodle|plain|markdown)\]/;

const hideEscapes = (text: string) =>
  text.replace(/\\([\\~=#{}:n])/g, (_, sign) => String.fromCharCode(FIRST_STAND_IN + ESCAPABLE.indexOf(sign)));
const unhidden = (standIn: string) => ESCAPABLE.charAt(standIn.charCodeAt(0) - FIRST_STAND_IN).replace('n', '\n');

function wordsOf(part: string, questionFormat?: string): string {
  const oneLine = part.replace(FORMAT, '').replace(/\s+/g, ' ');
  const text = oneLine.replace(/[\ufdd0-\ufdd7]/g, unhidden);
  const format = FORMAT.exec(part)?.[1] ?? questionFormat ?? 'moodle';
  // Moodle's own format allows HTML too, but a lone tag is more likely to be what the question is about.
  const hasTags = /[^>\s]<\/(su[pb]|p|b|i|em|strong)>/.test(text);
  return format === 'html' || (format === 'moodle' && hasTags) ? plainText(text) : text;
}

/** A blank line ends a question, unless more of its answers follow. */
function blocksOf(source: string): Block[] {
  const blocks: { parts: Part[]; category?: Part }[] = [];
  let category: Part | undefined;
  let isAfterGap = true;
  for (const { line, text } of linesOf(source)) {
    if (text.startsWith('//')) continue;
    const isCategory = text.startsWith('$CATEGORY:');
    const isAnswer = /^[=~#}]|^\{$/.test(text);
    if (isCategory) category = { line, text, kind: 'round' };
    else if (text) {
      if (blocks.length === 0 || (isAfterGap && !isAnswer)) assertFewEnough(blocks.push({ parts: [], category }));
      const kind = text.startsWith('=') ? 'answer' : isAnswer ? 'option' : 'question';
      blocks.at(-1)?.parts.push({ line, text, kind });
    }
    isAfterGap = isCategory || text === '';
  }
  return blocks.map(({ parts, category: named }) => ({
    line: (parts[0] as Part).line,
    parts: named && !named.text.includes('/') ? [named, ...parts] : parts,
    category: named?.text.replace(/^\$CATEGORY:\s*(\$\w+\$\/)?(top(\/|$))?(.*\/)?/, ''),
    ...readQuestion(parts.map(({ text }) => text).join('\n')),
  }));
}

/** Where each answer has a line to itself, a bare equals sign inside one is part of it: “~x = 2”. */
function splitAnswers(answers: string): string[] {
  const lines = answers.split(/\n(?=[=~])/);
  const isOneToALine = lines.some((line) => line[0] === '=') && !lines.some((line) => /~|\s=\S/.test(line.slice(1)));
  return lines.length > 1 && isOneToALine ? lines : answers.split(/(?=[=~])/);
}

function choicesOf(answers: string, format?: string): Pick<Block, 'options' | 'key' | 'fault' | 'notes'> {
  const truth = /^(T|TRUE|F|FALSE)\s*(#|$)/i.exec(answers)?.[1];
  const notes = joined(Array.from(answers.matchAll(/#([^=~]*)/g), ([, words = '']) => wordsOf(words, format).trim()));
  if (truth) return { notes, options: TRUE_FALSE, key: /^t/i.test(truth) ? 'A' : 'B' };
  if (answers === '') return { fault: t('It is an essay question.') };
  if (answers[0] === '#') return { fault: t('It asks for a number, and has no options.') };
  if (!answers.includes('~') && answers.includes('->')) return { fault: t('It is a matching question.') };
  if (!/[=~#]/.test(answers)) return { key: wordsOf(answers, format) };
  if (!/^[=~]/.test(answers)) return { fault: t('Its first option does not begin with = or ~.') };

  const choices = splitAnswers(answers).map((choice) => {
    const [mark, weight] = /^[=~]\s*(?:%(-?[\d.]+)%)?/.exec(choice) as RegExpExecArray;
    const [option = ''] = choice.slice(mark.length).split('#');
    return { option, credit: Number(weight ?? (choice[0] === '=' ? 100 : 0)) };
  });
  const [right, another] = choices.filter(({ credit }) => credit >= 100);
  // With no wrong answers, it is an open question, and the rest are other spellings.
  if (right && !answers.includes('~'))
    return { key: wordsOf(right.option, format), notes: choices.length > 1 ? wordsOf(answers) : notes };
  if (!right || another)
    return { fault: choices.filter(({ credit }) => credit > 0).length > 1 ? SEVERAL_KEYS : NO_KEY };
  const options = choices.map(({ option }) => wordsOf(option, format));
  return { options, key: LETTERS.charAt(choices.indexOf(right)), notes };
}

function readQuestion(source: string): Omit<Block, 'line'> {
  const [, title = '', question = ''] = /^(?:::(.*?)::)?(.*)/s.exec(hideEscapes(source)) as RegExpExecArray;
  const [before = '', inside, another] = question.split('{', 3);
  const [braces = '', after] = inside?.split('}', 2) ?? [];
  const format = FORMAT.exec(before)?.[1];
  const hasGap = after?.trim() && (/[\p{L}\p{N}]/u.test(after) || !/[.?!:]$/.test(before.trim()));
  const text = wordsOf(hasGap ? `${before}_____${after}` : before, format);

  if (another !== undefined) return { text, fault: t('It has two sets of braces. Is a blank line missing?') };
  if (after === undefined) return { text, fault: t("It has no answers between '{' and '}'.") };
  const [answers = '', feedback = ''] = braces.split(/####(.*)/s);
  const mediaIn = (part: string) => (format === 'html' ? part.match(EMBEDDED)?.[0] : undefined);
  if (mediaIn(answers.replace(/#[^=~]*/g, ''))) return { text, fault: t('Its options need pictures.') };
  const choices = choicesOf(answers.trim(), format);
  const notes = joined([wordsOf(title), choices.notes ?? '']);
  return { text, explanation: wordsOf(feedback, format), media: mediaIn(before + after), ...choices, notes };
}

/** Moodle’s GIFT: `stem {=right ~wrong}`, with a blank line between questions. */
export const giftGrid = (source: string): Grid => gridOf(blocksOf(source), 'Answer letter');
