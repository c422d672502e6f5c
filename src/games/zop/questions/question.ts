import * as v from 'valibot';
import { type Random, seededRandom, shuffled } from '../../../engine/random.ts';
import { seedFrom } from '../../../engine/same.ts';
import { type Media, mediaSchema } from './media.ts';

/** The six difficulties of the three levels, easiest first. */
export const DIFFICULTIES = ['novice', 'easy', 'medium', 'hard', 'expert', 'zop'] as const;
export const EVERY_DIFFICULTY = ['kids', ...DIFFICULTIES] as const;
export type Difficulty = (typeof EVERY_DIFFICULTY)[number];

const LETTERS = 'ABCDEF';
export const OPTION_LETTERS: readonly string[] = [...LETTERS];
export const MOST_OPTIONS: number = LETTERS.length;

export interface Picture {
  /** Drawn side by side. Each is the name of a Fluent Emoji, such as `fox`, or a flag, such as `flag:jp`. */
  items: string[];
  /** What is seen, in words that do not give the answer. */
  alt: string;
}

export interface Question {
  /** Stable across releases and edits: practice and history refer to it. */
  id: string;
  text: string;
  /** Two to six. An open question has one, its answer. */
  options: string[];
  /** An index into `options`. */
  answer: number;
  difficulty?: Difficulty;
  category?: string;
  explanation?: string;
  picture?: Picture;
  /** Someone's own picture or clip. */
  media?: Media;
  /** One for each option, in the same order. */
  optionPictures?: Picture[];
  /** The name of its round in a quiz night. */
  round?: string;
  /** What it is worth in a quiz night, if not one point. */
  points?: number;
  /** The options are never shuffled. */
  keepOrder?: boolean;
  /** It rests on English wordplay, spelling, rhyme or idiom. */
  wordplay?: boolean;
  /** The language of one of Zop's own questions, if it is not English. */
  language?: string;
  /** For one of Zop's own: it makes no sense, or has many right answers, without its options. */
  needsOptions?: boolean;
  /** It waits for a picture or a sound, and is not asked meanwhile. */
  needsMedia?: true;
  /** The name that its file gave to what it waits for. */
  mediaName?: string;
}

const pictureSchema = v.strictObject({ items: v.pipe(v.array(v.string()), v.minLength(1)), alt: v.string() });

export const questionSchema: v.GenericSchema<Question> = v.pipe(
  v.strictObject({
    id: v.string(),
    text: v.string(),
    options: v.pipe(v.array(v.string()), v.maxLength(MOST_OPTIONS)),
    answer: v.number(),
    difficulty: v.optional(v.picklist(EVERY_DIFFICULTY)),
    category: v.optional(v.string()),
    explanation: v.optional(v.string()),
    picture: v.optional(pictureSchema),
    media: v.optional(mediaSchema),
    optionPictures: v.optional(v.array(pictureSchema)),
    round: v.optional(v.string()),
    points: v.optional(v.pipe(v.number(), v.finite(), v.minValue(0))),
    keepOrder: v.optional(v.boolean()),
    wordplay: v.optional(v.boolean()),
    language: v.optional(v.string()),
    needsOptions: v.optional(v.boolean()),
    needsMedia: v.optional(v.literal(true)),
    mediaName: v.optional(v.string()),
  }),
  v.check(({ options, answer }) => options[answer] !== undefined),
  v.check(({ options, optionPictures = options }) => optionPictures.length === options.length),
);

/** An open question is answered aloud or on paper, so only a quiz night can ask it. */
export const isOpen = ({ options }: Pick<Question, 'options'>): boolean => options.length === 1;

export const isReady = ({ needsMedia }: Question): boolean => !needsMedia;

export const picturesIn = ({ picture, optionPictures = [] }: Question): Picture[] =>
  picture ? [picture, ...optionPictures] : optionPictures;

export const hasPictures = (question: Question): boolean =>
  picturesIn(question).length > 0 || question.media?.kind === 'picture';

/** Text alone, two to four options, and not for Kids: all that the library gives to a caller who does not ask for more. */
export const isPlain = (question: Question): boolean =>
  !isOpen(question) && question.options.length <= 4 && question.difficulty !== 'kids' && !hasPictures(question);

/** Higher for a harder question. One with no difficulty counts as Medium. */
export const hardnessOf = ({ difficulty = 'medium' }: Question): number => EVERY_DIFFICULTY.indexOf(difficulty);

export const easiestFirst = (a: Question, b: Question): number => hardnessOf(a) - hardnessOf(b);

/** The options of a pack's question, in each of the app's languages. */
const TRUE_FALSE = /^(true,false|(verdadero|cierto),falso|vrai,faux|(wahr|richtig),falsch)$/i;
const YES_NO = /^(yes,no|s[ií],no|oui,non|ja,nein)$/i;

/** Zop's own have two options only when they are true or false, whatever the words for those are. */
export const isTrueOrFalse = ({ options, language }: Question): boolean =>
  language ? options.length === 2 : TRUE_FALSE.test(options.join());

const POINTERS = [
  // "All of the above", "None of these", "The previous two"
  /\b(all|none|both|neither|either|any|two) (of )?(the )?(above|below|these|those|them|others|options|answers|choices)\b/i,
  /\b(the|answers?|options?|choices?) (above|below|previous|preceding)\b/i,
  // "Both", "Neither"
  /^(all|both|neither)( are \w+)?\.?$/i,
  // "A and B", "Both (a) & (c)", "1, 2 or 3"
  /(^|\b(both|either|neither|only|options|answers) )\(?[a-f1-6]\)?((, ?| ?[&+] ?|,? (and|or|nor) )\(?[a-f1-6]\)?)+(\.?$| (only|are|but)\b)/i,
  // "Option B", "B only"
  /\b(option|answer|choice|only) \(?[a-f]\)?\.?$|^\(?[a-f]\)? only\b/i,
  // The same in Spanish, French and German
  /^(todas|todos|ningun[ao]|ambas|ambos)( (son|es) \p{L}+| (de )?l[ao]s (\p{L}+ )?(anteriores|demás|opciones|respuestas).*)?\.?$/iu,
  /^(toutes|aucune?|les deux)( (de ces|des|ces|les) (réponses|propositions).*)?\.?$|\bci-dess(o)?us\b/iu,
  /^(alle|keine[rs]?|beides?)( (der )?(antworten|davon|genannten|oben|obigen).*)?\.?$/iu,
  /^\(?[a-f1-6]\)?(, ?\(?[a-f1-6]\)?)* (y|o|et|ou|und|oder) \(?[a-f1-6]\)?\.?$/i,
];

export const pointsAtOthers = (option: string): boolean => POINTERS.some((pointer) => pointer.test(option.trim()));

/** Options that point at others only make sense where they stand, and "True" reads oddly after "False". */
export const keepsOrder = (question: Question): boolean => {
  const { options, keepOrder } = question;
  // Zop's own translations have their options in the same order as the English.
  if (question.language) return isTrueOrFalse(question);
  return keepOrder || isTrueOrFalse(question) || YES_NO.test(options.join()) || options.some(pointsAtOthers);
};

export function withShuffledOptions(question: Question, random: Random): Question {
  if (keepsOrder(question)) return question;
  const { options, optionPictures, answer } = question;
  const order = shuffled([...options.keys()], random);
  const reordered = <T>(items: readonly T[]) => order.flatMap((was) => items.slice(was, was + 1));
  return {
    ...question,
    options: reordered(options),
    answer: order.indexOf(answer),
    ...(optionPictures && { optionPictures: reordered(optionPictures) }),
  };
}

/** Shuffled in an order that follows from the id, and so is the same every time and on every device. */
export const withOptionsShuffledById = (question: Question): Question =>
  withShuffledOptions(question, seededRandom(seedFrom(question.id)));

export const letterOf = (option: number): string => LETTERS.charAt(option);

// Two packs, or a pack and the built-in questions, can use the same ids. In play, the pack's own id goes in front.

/** Those of a pack's questions that can be asked. */
export const inPack = (packId: string, questions: readonly Question[]): Question[] =>
  questions.filter(isReady).map((question) => ({ ...question, id: `pack/${packId}/${question.id}` }));

/** Undefined for a built-in question. */
export const packIdOf = (questionId: string): string | undefined => /^pack\/([^/]+)\//.exec(questionId)?.[1];

/** Undefined for someone's own question, whose language is not known. */
export const languageOfQuestion = ({ id, language }: Question): string | undefined =>
  language ?? (/^[a-z]+-\d{3}$/.test(id) ? 'en' : undefined);
