import { cleanName } from '../../../engine/names.ts';

/** What heads a column of names, in each of the app's languages. */
const NAME_WORDS = [
  '((first|given|middle|last|family|full|preferred|team|pupil|student) ?|fore|sur)?names?|pupils?|students?|teams?',
  'nombres?|apellidos?|alumnos?|equipos?',
  '(pré)?noms?|élèves?|équipes?',
  '(vor|nach|familien)?namen?|schüler(innen)?',
].join('|');
/** One such word, or two, as in “Surname, Forename”. */
const HEADING = new RegExp(`^(${NAME_WORDS})((, ?| | y )(${NAME_WORDS}))? ?:?$`, 'i');
/** “1. ”, “2) ”, a bullet, or a column of numbers. */
const LABEL = /^(\d{1,3}[.)]|[-*•–]) ?|^\d{1,3} /;

const tidy = (cell: string) => cleanName(cell).replace(/[,;]$/, '');

/** Under headings, only the columns of names count, since a register may also hold forms and dates of birth. */
function withoutOtherColumns(lines: readonly string[]): readonly string[] {
  const [first = [], ...rows] = lines.map((line) => line.split('\t'));
  const headings = first.map(tidy);
  if (!headings.some((heading) => HEADING.test(heading))) return lines;
  const isOther = (column: number) => headings[column] && !HEADING.test(headings[column]);
  return rows.map((cells) => cells.filter((_, column) => !isOther(column)).join(' '));
}

/** The names in a pasted list: one to a line, or else all on one line with commas. */
export function namesIn(pasted: string): string[] {
  const lines = pasted.split(/[\r\n]+/).filter((line) => cleanName(line) !== '');
  const entries = lines.length === 1 ? lines.flatMap((line) => line.split(/[,;\t]/)) : lines;
  const names = withoutOtherColumns(entries).map(tidy).filter(Boolean);
  return names.every((name) => LABEL.test(name)) ? names.map((name) => name.replace(LABEL, '')) : names;
}
