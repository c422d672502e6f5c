import { folded, nameOf, roleFinder } from '../../../../sheets/headings.ts';
import type { Key } from './reading.ts';

/** What a heading says that its column holds. `other` is known to be none of these, such as an id or a time limit. */
export type Role = (typeof ROLES)[number][0];

/** A row of headings, column by column. */
export interface Headings {
  readonly cells: readonly string[];
  /** Each heading in small letters, without accents or punctuation. */
  readonly names: readonly string[];
  readonly roles: readonly (Role | undefined)[];
}

const QUESTION =
  'questions?|ques|qn|q|prompt|stem|statement|frage|pregunta|enunciado|enonce|domanda|vraag|pergunta|questao|pytanie|otazka|fraga|soru|soal|pertanyaan|cau hoi|вопрос|питання|題目|题目|题干|問題|问题|질문|문제|السؤال|سؤال';
const ANSWER =
  'answers?|ans|antwort(?:en)?|respuestas?|reponses?|rispost[ae]|antwoord(?:en)?|respostas?|odpowiedz|odpoved|svar|cevap|jawaban|dap an|ответы?|відповідь|答案|答え|解答|回答|답|الإجابة|الجواب';
/** The words for an option, as a pattern. */
export const OPTION: string = folded(
  `options?|optionen|opt|choices?|alternatives?|alternativas?|responses?|variants?|opcion(?:es)?|opcao|opcoes|opzion[ei]|choix|propositions?|pilihan|opsi|варианты?|選項|选项|選択肢|보기|${ANSWER}`,
);
const RIGHT =
  'correct[aeo]?s?|right|key|solutions?|richtige?|korrekte?|loe?sung|bonne|juste|exacte|acertada|solucion|corret+[ao]|certa|gabarito|esatta|juiste?|poprawna|spravna|ratt|dogru|benar|kunci|dung|правильный|верный|правильна|正確|正确|正解|정답|الصحيحة';
const WRONG =
  'incorrect[aeo]?s?|wrong|distractors?|decoys?|fake|false (?=answer|option|choice)|other (?=answer|option|choice)|falsche?|mauvaises?|fausses?|falsas?|erroneas?|incorretas?|erradas?|неправильный|неверный';
const LABEL = '[a-j\\dабвгд]';
const NOTE = '( (max|optional|required|min|choose|only)\\b.*)?$';

const pattern = (source: string) => new RegExp(folded(source), 'u');
const anywhere = (words: string) => pattern(`(^| )(${words})( |$)`);
const alone = (words: string) => pattern(`^(question )?(${words})( name| title| level)?${NOTE}`);

const OTHER =
  'id|uuid|no|nr|number|type|typ|tipo|time|timer|seconds|hint|source|author|date|tags?|notes?|url|link|section|chapter|grade';
const EXPLANATION =
  'explanations?|explain|feedback|rationale|reason|^why$|erklae?rung|explicacion|explication|explicacao|spiegazione|uitleg|пояснение|объяснение|解析|解説';
const MEDIA = 'images?|img|pictures?|pic|photo|audio|sound|video|media|bild|imagen|imagem|snippet|passage|code$';
const KIND_OF_KEY = '( ?(letter|number|no|nr|num|index|idx|id|text|s)( .*)?| a [d-f]| [01] [3-6])?';
const KIND_OF_TEXT = '( ?(text|title|stem|prompt|body|content|文))?';

/** The first that matches a heading says what its column is. */
const ROLES = [
  ['media', anywhere(MEDIA)],
  ['explanation', anywhere(EXPLANATION)],
  ['category', alone('category|topic|subject|theme|kategorie|thema|categoria|categorie|tema|категория|тема|分类|類別')],
  ['difficulty', alone('difficulty|level|schwierigkeit|dificultad|dificuldade|difficulte|niveau|nivel|сложность|难度')],
  ['round', alone('round( number| no)?|runde|ronda|ronde|manche|rodada|раунд')],
  ['points', alone('points?|pts|marks?|score|punkte|puntuacion|puntos|pontos|punti|баллы|分值')],
  ['keepOrder', /^keep order$/],
  ['wrong', pattern(`^((${OPTION}) ?)?(${WRONG})( ?(${OPTION}))?( |\\d|$)`)],
  ['option', pattern(`^(possible )?((${OPTION}) ?){0,2}${LABEL}( text)?${NOTE}`)],
  ['answer', pattern(`^(the |is |index of |id )?((${OPTION}) ?([a1] )?)?(${RIGHT}) ?(${OPTION}|index|idx)?( |$)`)],
  ['answer', pattern(`^(${ANSWER})${KIND_OF_KEY}${NOTE}`)],
  ['question', pattern(`^(the |quiz |trivia |texto? )?(${QUESTION})${KIND_OF_TEXT}${NOTE}`)],
  ['option', pattern(`^((${ANSWER}|possible|all) ?)?(${OPTION})( list| text)?$`)],
  ['other', anywhere(OTHER)],
] as const;

export const roleOf: (heading: string) => Role | undefined = roleFinder<Role>(ROLES);

const SAYS_RIGHT = pattern(`(^| )(${RIGHT})`);

/** “Correct” and “Solution” say more than “Answers”, which may head the options. */
export const saysRight: (heading: string) => true | undefined = roleFinder<true>([[true, SAYS_RIGHT]]);

const LAST_LABEL = pattern(`(?<=^| |${OPTION})${LABEL}(?=( text)?${NOTE})`);

/** The “b” of “option b”, or the “2” of “answer 2 optional”. */
export const labelOf = (name = ''): string => LAST_LABEL.exec(name)?.[0] ?? '';

export const headed = ({ roles }: Headings, role: Role): number[] =>
  [...roles.keys()].filter((column) => roles[column] === role);

/** `width` is that of most rows. */
export function headingsOf(cells: readonly string[], width = 0): Headings {
  const names = cells.map(nameOf);
  const roles = names.map(roleOf);
  const stems = names.map((name) => (labelOf(name) ? name.slice(0, -1) : undefined));
  const isRepeated = (among: readonly unknown[], at: number) =>
    among.indexOf(among[at]) !== among.lastIndexOf(among[at]);
  for (const [column, name] of names.entries()) {
    // “Answer, Answer, Answer, Correct”.
    if (roles[column] === 'answer' && !saysRight(name) && isRepeated(names, column)) roles[column] = 'option';
    // Beside a list of options, a field called “option” says something else.
    if (name === 'option' && names.includes('options')) roles[column] = undefined;
    // A letter heads an option only in a series. Beside “Q”, a lone “A” is the answer.
    const isNext = (other: string) => other.length === 1 && Math.abs(other.charCodeAt(0) - name.charCodeAt(0)) === 1;
    if (name.length === 1 && roles[column] === 'option' && !names.some(isNext))
      roles[column] = name === 'a' ? 'answer' : undefined;
  }
  // In any language, “Vaihtoehto 1, Vaihtoehto 2” is a series.
  if (!roles.includes('option') && !roles.includes('wrong')) {
    const first = stems.findIndex((stem, column) => stem && !roles[column] && isRepeated(stems, column));
    for (const [column, stem] of stems.entries()) if (stem && stem === stems[first]) roles[column] = 'option';
  }
  const [only, another] = [...roles.keys()].filter((column) => roles[column] === 'option' || roles[column] === 'wrong');
  if (only === undefined || another !== undefined) return { cells, names, roles };
  // A lone heading such as “Wrong answers” may be merged over several columns, or stand last over all that follow.
  const length = only === cells.length - 1 ? Math.max(width, cells.length) : cells.length;
  const all = Array.from({ length }, (_, at) => cells[at] ?? '');
  for (let next = only + 1; all[next] === ''; next++) roles[next] = roles[only];
  return { cells: all, names, roles };
}

/** A table laid out by a known service, which leaves no doubt about how its answers are given. */
interface Template {
  readonly name: string;
  /** Each must match one of the headings. */
  readonly marks: readonly RegExp[];
  readonly key: Key;
}

const TEMPLATES: readonly Template[] = [
  { name: 'Blooket', marks: [/^question number/, /^question text/, /^time limit/, /^correct answer/], key: 'from-1' },
  { name: 'Kahoot', marks: [/^answer 1/, /^time limit \w/, /^correct answer/], key: 'from-1' },
  { name: 'Kahoot', marks: [/^answer 1/, /^time limit/, /^correct answer s\b/], key: 'from-1' },
  { name: 'Gimkit', marks: [/^correct answer$/, /^incorrect answer 1/], key: 'beside' },
  { name: 'Quizizz', marks: [/^question text/, /^question type/, /^option 1/, /^correct answer/], key: 'from-1' },
];

export const templateOf = ({ names }: Headings): Template | undefined =>
  TEMPLATES.find(({ marks }) => marks.every((mark) => names.some((name) => mark.test(name))));

/** How the headings say that a column gives its answers, if they do. */
export function declaredKey(headings: Headings, column: number): Key | undefined {
  const name = headings.names[column] ?? '';
  if (/\bletter\b/.test(name)) return 'letter';
  if (/\btext\b/.test(name)) return 'text';
  if (/\b1 [3-6]\b/.test(name)) return 'from-1';
  return /\b0 [2-5]\b/.test(name) ? 'from-0' : templateOf(headings)?.key;
}
