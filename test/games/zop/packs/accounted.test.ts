// Nothing vanishes, and nothing is rewritten.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readPack } from '../../../../src/games/zop/index.ts';
import { narrow } from '../../../../src/games/zop/packs/table/asking.ts';
import { bytesOf, confirmed, outline, refusalOf } from './files.ts';

const SEEDED = { seed: 26, numRuns: 100 };

/** Puts a word of its own in place of each @, and gives the words. */
function withWords(text) {
  const words = [];
  const letters = (count) => [...String(count)].map((digit) => 'klmnopqrst'[digit]).join('');
  return { words, file: text.replaceAll('@', () => words[words.push(`zu${letters(words.length)}z`) - 1]) };
}

const LINES = [
  ...['', '', 'Who is @?', '1. Who is @?', '2. Name @ - @', 'Q: Is @ @? @', '@ @', '> @', '## @', 'Round 2: @', '(@)'],
  ...[
    'A) @',
    'B) @',
    '*C) @',
    'A. @',
    '- @',
    '- [x] @',
    '@ *',
    '1) @',
    '2) @',
    'Answer: B',
    'Answer: A) @',
    'Answer: @',
  ],
  ...['Explanation: @', 'Hint: @', 'Category: @', 'Difficulty: @', 'Points: @', 'Wrong: @', 'Answers', '1. B', '1. @'],
];
const ROWS = ['@', '@,@', 'Who is @?,@,@,A', 'Who is @?,@,@,B,@,@', 'Who is @?,@,@,@', 'Round 2: @', ',,,,@'];
const GIFT = [
  '// @',
  '::@:: Is @? {=@#@ ~@ ####@}',
  'Name @.{=@ =@}',
  '@ {T#@}',
  '@',
  '$CATEGORY: @/@',
  'Discuss @.{}',
];
const RECORDS = [
  '{"question":"Is @?","options":[{"text":"@","correct":true,"why":"@"},{"text":"@"}],"by":{"name":"@"}}',
  '{"question":"@?"}',
  '"@"',
];

test.each([
  ['typed text', LINES, (lines) => `Is @?\nA) @\nB) @\nAnswer: A\n\n${lines.join('\n')}`],
  ['a table', ROWS, (rows) => `@\nQuestion,A,B,Answer,Difficulty,Author\nIs @?,@,@,A,,\n${rows.join('\n')}`],
  ['GIFT', GIFT, (blocks) => `Is @? {=@ ~@}\n\n${blocks.join('\n\n')}`],
  ['JSON', RECORDS, (records) => `{"title":"@","questions":[${[RECORDS[0], ...records]}]}`],
])('every word of %s ends in a question, in what is skipped or in what is unused', (_, pieces, write) =>
  fc.assert(
    fc.asyncProperty(fc.array(fc.constantFrom(...pieces), { maxLength: 12 }), async (chosen) => {
      const { words, file } = withWords(write(chosen));
      // A refusal names its cause, so it loses nothing in silence.
      const pack = await confirmed(file).catch(() => undefined);
      fc.pre(pack !== undefined);
      const result = JSON.stringify(pack);
      expect(words.filter((word) => !result.includes(word))).toEqual([]);
    }),
    SEEDED,
  ),
);

const STEMS = [
  '90 - 35 = ?',
  '84 : 7 = ?',
  '1 - 1 = ?',
  '1066. What happened then?',
  'A. A. Milne wrote what?',
  '3) is what?',
];
const OPTIONS = [
  ['C. Lewis', 'A. Milne', 'B. Potter'],
  ['A. Milne', 'B. Potter', 'C. Lewis'],
  ['char*', 'int', '*ptr'],
  ['-1', '+1', '0'],
];
const USUAL = { text: 'Which is a fish?', options: ['Seal', 'Cod', 'Crab'] };

test.each([
  [
    'Aiken',
    (all) =>
      all
        .map(
          ({ text, options }) => `${text}\n${options.map((one, at) => `${'ABC'[at]}) ${one}`).join('\n')}\nANSWER: B`,
        )
        .join('\n\n'),
  ],
  [
    'a checklist',
    (all) =>
      all
        .map(
          ({ text, options }) =>
            `${text}\n${options.map((one, at) => `- [${at === 1 ? 'x' : ' '}] ${one}`).join('\n')}`,
        )
        .join('\n\n'),
  ],
  ['a table', (all) => `Question,A,B,C,Answer\n${all.map(({ text, options }) => `${text},${options},B`).join('\n')}`],
])('in %s, a number, a letter or a star that is not the file’s label stays in the words', (_, write) =>
  fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...STEMS),
      fc.constantFrom(...OPTIONS),
      fc.nat(2),
      async (text, options, place) => {
        const all = [USUAL, USUAL].toSpliced(place, 0, { text, options });
        const { questions } = await readPack(bytesOf(write(all)), 'quiz');
        expect(questions).toMatchObject(all.map((question) => ({ ...question, answer: 1 })));
      },
    ),
    SEEDED,
  ),
);

test('a pub quiz keeps every round, however its answers follow their questions', async () => {
  const pack = await confirmed(
    'Friday quiz\nRound 1: Town\n1. Which river is ours?\nThe Ouse\n2. Who made it? – Bees\n(remember the raffle!)\nRound 2: Titles\n1. Name the tune - Greensleeves\n2. Finish it: Swan - Lake',
  );
  expect(outline(pack)).toEqual([
    'Which river is ours? | *The Ouse',
    'Who made it? | *Bees',
    'Name the tune | *Greensleeves',
    'Finish it: Swan | *Lake',
  ]);
  expect(pack.unused).toEqual([
    { line: 1, text: 'Friday quiz' },
    { line: 6, text: '(remember the raffle!)' },
  ]);
});

test('a question with no answer yet does not cost its round the others', async () => {
  const pack = await confirmed('Round 1\n1. Ours?\nOuse\n2. Theirs?\nAire\nRound 2\n3. Legs?\nEight\n4. Wings?');
  expect([outline(pack).at(-1), pack.skipped.map(({ line }) => line)]).toEqual(['Legs? | *Eight', [9]]);
});

const ANIMALS = [
  ['Cod', 'Seal', 'Crab', 'Gull'],
  ['Wren', 'Bat', 'Moth', 'Cat'],
  ['Iron', 'Wood', 'Glass', 'Clay'],
  ['Oak', 'Fern', 'Moss', 'Reed'],
];

test.each([
  ['the first option, beside a level', () => 0],
  ['a number counted from 1', (row) => row % 3],
  ['a number counted from 0', (row) => (row % 3) + 1],
])('three rows show that the right answer is %s', async (_, placeIn) => {
  const file = ANIMALS.map((options, row) => `Which is odd in set ${row}?,${options},${(row % 3) + 1}`).join('\n');
  const { ambiguity } = await refusalOf(file);
  const replies = [];
  for (let { next } = narrow(ambiguity, replies); next; { next } = narrow(ambiguity, replies))
    replies.push({ probe: next, answer: ANIMALS[next.line - 1][placeIn(next.line - 1)] });
  const { left, shown } = narrow(ambiguity, replies);
  const whole = left.find((at) => shown.examples[at].options.join() === ANIMALS[shown.line - 1].join());
  const { questions } = await readPack(bytesOf(file), 'quiz', ambiguity.readings[whole]);
  expect(replies).toHaveLength(3);
  expect(questions).toMatchObject(ANIMALS.map((options, row) => ({ options, answer: placeIn(row) })));
});

test('a pub quiz with one lettered question is settled in three rows, and its key is never offered as an answer', async () => {
  const open = ['Ouse', 'Aire', 'Swale', 'Nidd', 'Ure', 'Don'].map((river, at) => `${at + 1}. River ${at}? ${river}`);
  const { ambiguity } = await refusalOf([...open, '7. Which is blue?\na) Brie\nb) Stilton\nAnswer: b'].join('\n'));
  const replies = [];
  for (let { next } = narrow(ambiguity, replies); next; { next } = narrow(ambiguity, replies))
    replies.push({ probe: next, answer: next.examples[0].answer });
  expect([ambiguity.readings.length, replies.length]).toEqual([1, 3]);
});

test('a row is not asked about if it can neither rule a reading out nor bear out one that is in doubt', () => {
  const readings = [{ key: 'letter' }, { key: 'beside' }];
  const both = { examples: [{ answer: 'Cod' }, { answer: 'Cod' }] };
  const others = [1, 2, 3].map((line) => ({ line, examples: [{ answer: 'Cod' }, undefined] }));
  const replies = [both, ...others.slice(0, 2)].map((probe) => ({ probe, answer: 'Cod' }));
  expect(narrow({ readings, probes: [both, ...others] }, replies).next).toBeUndefined();
});

test.each([
  ['a tie-break', '1. Ours? Ouse\n2. Theirs? Aire\nTie-break: How long? 52', ['Tie-break: How long? | *52']],
  ['a round’s bare name', 'Rivers\n1. Ours? Ouse\n2. Theirs? Aire\nFilm\n1. Who? Jaws', ['Who? | *Jaws']],
  ['“Tie-break” for an answer', '1. Ours?\nOuse\n2. Theirs?\nAire\n3. At 6–6?\nTie-break', ['At 6–6? | *Tie-break']],
  ['the label “A1.”', 'Q1. Ours?\nA1. Ouse\nQ2: Theirs?\nA2: Aire', []],
])('a pub quiz with %s keeps each answer with its question', async (_, file, rest) => {
  expect(outline(await confirmed(file))).toEqual(['Ours? | *Ouse', 'Theirs? | *Aire', ...rest]);
});

const roundsIn = ({ questions }) => questions.map(({ options, answer, round = '' }) => `${round}/${options[answer]}`);

test.each([
  ['answers on the same line', 'Sport\n1. Ours? Ouse\n2. Theirs? Aire\nFilm\n1. Who? Jaws'],
  ['answers after a dash or a stop', 'Sport\n1. Ours - Ouse\n2. Name theirs. Aire\nFilm\n1. Name it - Jaws'],
  ['answers on the next line', 'Sport\n1. Ours?\nOuse\n2. Theirs?\nAire\nFilm\n1. Who?\nJaws'],
  ['blank lines', 'Sport:\n\n1. Ours?\nOuse\n\n2. Theirs?\nAire\n\nFilm:\n\n1. Who?\nJaws'],
  ['a title', 'Friday quiz\nSport\n1. Ours? Ouse\n2. Theirs? Aire\n\nFilm\n1. Who? Jaws'],
  ['headings', '## Sport\n1. Ours?\nAnswer: Ouse\n2. Theirs?\nAnswer: Aire\n## Film\n1. Who?\nAnswer: Jaws'],
  ['options', 'Sport\n1. Ours?\na) Ouse *\nb) Don\n2. Theirs?\na) Don\nb) Aire *\n\nFilm\n1. Who?\na) Jaws *\nb) Up'],
])('a bare name over each list that starts at 1 is its round, in a quiz with %s', async (_, file) => {
  const pack = await confirmed(file);
  expect(roundsIn(pack)).toEqual(['Sport/Ouse', 'Sport/Aire', 'Film/Jaws']);
  expect(pack.unused.filter(({ text }) => text !== 'Friday quiz')).toEqual([]);
});

test.each([
  ['a title over the only list', 'Friday quiz\n1. Ours? Ouse\n2. Who? Jaws', ['/Ouse', '/Jaws']],
  ['the answer above a question 1', '1. Ours?\nOuse\n1. Who?\nJaws', ['/Ouse', '/Jaws']],
  ['a sentence', '1. Ours? Ouse\n\nNow swap papers.\n1. Who? Jaws', ['/Ouse', '/Jaws']],
  ['either of two lines', '1. Ours? Ouse\n\nFilm\nOne point each\n1. Who? Jaws', ['/Ouse', '/Jaws']],
  [
    'a line under a round’s title',
    'Sport\n1. Ours? Ouse\n\nRound 2\nGood luck\n1. Who? Jaws',
    ['Sport/Ouse', 'Round 2/Jaws'],
  ],
])('%s is not taken for a round’s name', async (_, file, rounds) => {
  expect(roundsIn(await confirmed(file))).toEqual(rounds);
});

test.each([
  ['Name the home of Liverpool FC. Anfield', 'Name the home of Liverpool FC. | *Anfield'],
  ['Name the maker of Narnia. C. S. Lewis', 'Name the maker of Narnia. | *C. S. Lewis'],
  ['Name Mr. Bean’s car. A Mini', 'Name Mr. Bean’s car. | *A Mini'],
])('among answers on the same line, “%s” has its answer after the full stop', async (line, question) => {
  expect(outline(await confirmed(`1. Ours? Ouse\n2. ${line}\n3. Theirs? Aire`))[1]).toBe(question);
});

test.each([
  ['the stop ends a title', '1. Ours? Ouse\n2. Name the capital of St. Lucia\n3. Theirs? Aire'],
  ['there are two stops', '1. Ours? Ouse\n2. Name it. York. Accept Jorvik\n3. Theirs? Aire'],
  ['the question goes on', '1. Ours? Ouse\n2. It has a minster. Name it\n3. Theirs? Aire'],
  ['the other answers have their own lines', '1. Ours?\nOuse\n2. Name the city. Two words\n3. Theirs?\nAire'],
])('words after a full stop are not taken for the answer where %s', async (_, file) => {
  const pack = await confirmed(file);
  expect([outline(pack), pack.skipped.length]).toEqual([['Ours? | *Ouse', 'Theirs? | *Aire'], 1]);
});
