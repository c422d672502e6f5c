import { type Line, partOf, type Typed } from './typed-lines.ts';

/** Where the numbers start again at 1, a few unused words above each list, such as “Sport”, name its round. */
export function withBareRounds(questions: readonly Typed[], lines: readonly Line[]): readonly Typed[] {
  const used = new Set(questions.flatMap(({ parts }) => parts.map(({ line }) => line)));
  const names = lines.map((one) => (!used.has(one.line) && /^[\p{L}\d][^.?!]{0,39}$/u.test(one.text) ? one : null));
  // Of two such lines either could be the name, except at the top, where the first is the quiz's title.
  const isInDoubt = (at: number) => names[at - 2] && lines[at] !== questions[0]?.first;
  const nameAbove = new Map(lines.map((line, at) => [line, isInDoubt(at) ? null : names[at - 1]]));
  if (!questions.slice(1).some(({ number, first }) => number === 1 && nameAbove.get(first))) return questions;
  let name: Line | null | undefined;
  return questions.map((question, at) => {
    const { number, first, notes, parts } = question;
    // A title such as “Round 2” outranks a bare name.
    if (notes.round !== questions[at - 1]?.notes.round) name = null;
    else if (number === 1) name = nameAbove.get(first);
    if (!name) return question;
    const round = name.text.replace(/:$/, '');
    return { ...question, notes: { ...notes, round }, parts: [partOf(name, 'round'), ...parts] };
  });
}
