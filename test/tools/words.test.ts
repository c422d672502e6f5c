import { readFileSync } from 'node:fs';
import { po } from 'gettext-parser';
import { expect, test } from 'vitest';
import { listed } from '../../src/words/lists.ts';
import { t } from '../../src/words/message.ts';
import { updatedCatalogue } from '../../tools/words/catalogues.ts';
import { inPseudoLanguage } from '../../tools/words/compile.ts';
import { inLanguage } from '../../tools/words/inline.ts';
import { messages } from '../../tools/words/messages.ts';

const words = (language) => messages(inLanguage(language));
const source = (code) => `import { t } from '../words/message.ts';\n${code}`;
const built = (code, language = 'en') => words(language).transform.handler(source(code), '/src/ui/Example.tsx').code;

test('a message with no values becomes its words, and one with values is compiled', () => {
  expect(built("t('Cancel')")).toMatch(/\n"Cancel"$/);
  expect(built("t('Edit {name}', { name: t('Cancel') })")).toMatch(
    /formatMessage\(\["Edit ",\["name"\]\], \{ name: "Cancel" \}\)$/,
  );
  expect(built("t('Cancel')")).not.toContain('message.ts');
});

test('counts and pairs, which are written without Intl, come out as it would have them', () => {
  const mines = (count) => t('{count, plural, one {# mine} other {# mines}}', { count });
  expect([0, 1, 999, 1000, 2.5, -3].map(mines)).toEqual([
    '0 mines',
    '1 mine',
    '999 mines',
    '1,000 mines',
    '2.5 mines',
    '-3 mines',
  ]);
  for (const names of [[], ['Ann'], ['Ann', 'Bo'], ['Ann', 'Ivy'], ['Ann', 'Bo', 'Cy']])
    expect(listed(names)).toBe(new Intl.ListFormat('en-GB').format(names));
});

test.each([
  ["t('Cancle')", /“Cancle” in .*Example.tsx is wrong: it is not in languages\/en\/app.po/],
  ["t('Edit {name}')", /it needs the value “name”/],
  ["t('Edit {name}', { nmae })", /it needs the value “name”/],
  ["t('Edit {name}', { name, count })", /it has no use for the value “count”/],
  ['t(words)', /must be written out/],
  ["t('Edit {name}', values)", /must be written out/],
  ["t('Edit {name}', { ...values })", /must be written out/],
])('%s fails the build', (code, error) => {
  expect(() => built(code)).toThrow(error);
});

test('one game’s message is not in another’s catalogue', () => {
  const inGame = (game) => words('en').transform.handler(source("t('Turkey!')"), `/src/games/${game}/ui/Example.tsx`);
  expect(inGame('bowling').code).toContain('Turkey!');
  expect(() => inGame('zop')).toThrow(/languages\/en\/zop.po/);
});

test('the pseudo-language marks every word, and leaves values, plurals and tags working', () => {
  const message = inPseudoLanguage('<b>{name}</b> has {count, plural, one {# mine} other {# mines}}');
  expect(t(message, { name: 'Ann', count: 2, b: (children) => children.join('') })).toBe('Ann has~~ 2 mines~~');
  expect(built("t('Cancel')", 'pseudo')).toMatch(/"Cancel~~~"$/);
});

test('the pseudo-language is 40% longer over a whole catalogue', () => {
  const plain = Object.keys(po.parse(readFileSync('languages/en/app.po')).translations['']).filter(
    (message) => message && !/[{<]/.test(message),
  );
  expect(plain.map(inPseudoLanguage).join('').length / plain.join('').length).toBeCloseTo(1.4, 1);
});

test('a message becomes each language’s own words', () => {
  expect(['es', 'fr', 'de'].map((language) => built("t('Cancel')", language).split('\n').at(-1))).toEqual([
    '"Cancelar"',
    '"Annuler"',
    '"Abbrechen"',
  ]);
});

test('an entry whose English has changed has no translation, and a question keeps its old one, marked stale', () => {
  const updated = (area, entry) => updatedCatalogue('es', area, [{ ...entry, places: [] }]);
  expect(updated('app', { english: 'Cancel' })).toContain('msgstr "Cancelar"');
  expect(updated('app', { english: 'Cancel it' })).toMatch(/msgid "Cancel it"\nmsgstr ""/);
  expect(updated('questions', { english: 'Who moos?', id: 'kids-001' })).toMatch(/#, fuzzy\n.*Vaca/s);
});
