import { cleanName } from '../../../engine/names.ts';
import { alphabetically } from '../../../words/lists.ts';
import { t } from '../../../words/message.ts';
import type { Media } from '../questions/media.ts';
import type { Question } from '../questions/question.ts';

/** A picture or a sound that has been brought in, and what its file was called. */
export interface NamedMedia {
  readonly name: string;
  readonly media: Media;
}

/** The question, waiting no longer for a picture or a sound. */
export const notWaiting = ({ needsMedia: _needs, mediaName: _name, ...question }: Question): Question => question;

/** The question with this picture or clip, or with none. */
export const withMedia = ({ media: _, ...question }: Question, media: Media | undefined): Question =>
  media ? { ...notWaiting(question), media } : question;

const withoutExtension = (fileName: string) => fileName.replace(/\.[a-z][a-z\d]{1,3}$/i, '');

/** “03 ”, “3. ” or “3 - ”, with more to come. */
const NUMBER = /^(\d{1,3})(?: ?[-–.)] ?| )(?=\S)/;

/** Whether the numbers in front only put the files in order. Those of “10 Downing Street” and “50 Cent” do not. */
function areNumbered(names: readonly string[]): boolean {
  const labels = names.flatMap((name) => NUMBER.exec(name)?.[1] ?? []);
  const isRun = labels.length > 1 && labels.every((label, at) => Number(label) === Number(labels[0]) + at);
  const isPadded = labels.some((label) => label.startsWith('0'));
  if (labels.length === names.length) return isRun || isPadded || labels.includes('1');
  // A folder may hold a stray file with no number, and then the others must be padded, or count from 1.
  return labels.length > names.length / 2 && (isPadded || (isRun && labels[0] === '1'));
}

/** Hyphens stand for spaces in “eiffel-tower”, but not in “Spider-Man”. */
const unhyphenated = (name: string) => (/^\p{Ll}[\p{Ll}\d-]*$/u.test(name) ? name.replaceAll('-', ' ') : name);

/** The answers that these files' names give. */
function answersFrom(fileNames: readonly string[]): string[] {
  const names = fileNames.map((name) => cleanName(withoutExtension(name).replaceAll('_', ' ')) || cleanName(name));
  return (areNumbered(names) ? names.map((name) => name.replace(NUMBER, '')) : names).map(unhyphenated);
}

/** “2” comes before “10”, as it does in a folder. */
const byName = (one: { name: string }, other: { name: string }): number =>
  alphabetically(withoutExtension(one.name), withoutExtension(other.name));

/** An open question for each file, in the order of their names. */
export function questionsFrom(files: readonly NamedMedia[], newId: () => string): Question[] {
  const sorted = files.toSorted(byName);
  const answers = answersFrom(sorted.map(({ name }) => name));
  return sorted.map(({ media }, index) => ({
    id: newId(),
    text: media.kind === 'clip' ? t('Name this tune') : t('Who or what is this?'),
    options: answers.slice(index, index + 1),
    answer: 0,
    media,
  }));
}

/** What a round of these files is called until it is given a name. */
export function roundNameFor(files: readonly NamedMedia[]): string {
  const kinds = new Set(files.map(({ media }) => media.kind));
  if (kinds.size > 1) return t('Pictures and sounds');
  return kinds.has('clip') ? t('Music') : t('Pictures');
}

/** A sheet may give a path or a web address, in any case. */
const plainName = (name: string) =>
  cleanName(
    name
      .replace(/\?.*/, '')
      .replace(/.*[/\\]/, '')
      .replaceAll('%20', ' '),
  ).toLowerCase();

/** The file that a question waits for: the one of that name, or else the only one that differs just in its extension. */
export function fileFor<File extends { name: string }>(
  { mediaName }: Question,
  files: readonly File[],
): File | undefined {
  if (!mediaName) return undefined;
  const wanted = plainName(mediaName);
  const alike = files.filter(({ name }) => withoutExtension(plainName(name)) === withoutExtension(wanted));
  return files.find(({ name }) => plainName(name) === wanted) ?? (alike.length === 1 ? alike[0] : undefined);
}
