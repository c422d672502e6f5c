import { expect, test } from 'vitest';
import { outline, outlineOf, read, refusalOf, workbook, workbookFiles, zipped } from './files.ts';

const HEADINGS = ['Question', 'A', 'B', 'Answer'];
const FISH = [HEADINGS, ['Which is a fish?', 'Seal', 'Cod', 'B']];

test.each([
  [0.1 + 0.2, '0.3'],
  [true, 'True'],
  [{ value: 0.25, format: '0%' }, '25%'],
  [{ value: 1234.5, format: '"£"#,##0.00' }, '£1,234.50'],
  [{ value: 3, format: '#,##0.00\\ [$€-407]' }, '3.00 €'],
  [{ value: 1.75, format: '# ?/?' }, '1 3/4'],
  [{ value: 7, format: '000' }, '007'],
  [{ value: 25404, format: 'dd/mm/yyyy' }, '20 July 1969'],
  [{ value: 0.4375, format: 'h:mm' }, '10:30'],
])('the cell %j reads as %s', async (cell, shown) => {
  const file = workbook({ Quiz: [HEADINGS, ['Which?', 'Other', cell, cell]] });
  expect(await outlineOf(file)).toEqual([`Which? | Other | *${shown}`]);
});

test('every sheet of questions is read, and a skipped row names its sheet', async () => {
  const pack = await read(
    workbook({
      Notes: [['Read this first']],
      One: FISH,
      Two: [['Round two'], [], HEADINGS, ['Which flies?', 'Bat', 'Rat', 'A'], ['No key?', 'x', 'y']],
      Marks: [
        ['Team', 'One', 'Two'],
        ['Reds', 17, 19],
      ],
    }),
  );
  expect(outline(pack)).toEqual(['Which is a fish? | Seal | *Cod', 'Which flies? | *Bat | Rat']);
  expect(pack.skipped).toEqual([
    { line: 5, reason: 'Two: Its answer column is empty.' },
    { line: 1, reason: expect.stringMatching(/^Marks: This whole sheet was left out/) },
  ]);
});

test('settling a doubt about one sheet keeps the others', async () => {
  const file = workbook({ One: FISH, Two: [HEADINGS, ['Which flies?', 'Bat', 'Rat', 1]] });
  const { readings } = await refusalOf(file);
  expect(await outlineOf(file, readings[0])).toEqual(['Which is a fish? | Seal | *Cod', 'Which flies? | *Bat | Rat']);
});

test('a workbook that unpacks to over 100 MB is refused, whatever size it declares', async () => {
  const file = Buffer.from(zipped({ 'xl/big.xml': new Uint8Array(101 * 2 ** 20), ...workbookFiles({ Quiz: FISH }) }));
  expect((await refusalOf(file)).message).toMatch(/100 MB/);
  file.writeUInt32LE(10, 22);
  file.writeUInt32LE(10, file.indexOf('PK\x01\x02') + 24);
  expect((await refusalOf(file)).message).toMatch(/100 MB/);
});

test('a stray cell in the far corner is refused before the gap is filled in', async () => {
  const files = workbookFiles({ Quiz: FISH });
  const corner = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>';
  files['xl/worksheets/sheet0.xml'] = files['xl/worksheets/sheet0.xml'].replace('</sheetData>', corner);
  expect((await refusalOf(zipped(files))).message).toMatch(/5 million cells/);
});

test.each([
  ['a cut workbook', workbook({ Quiz: FISH }).slice(0, 400), /cut short/],
  ['a Word document', zipped({ 'word/document.xml': '<a/>' }), /Word/],
  ['an OpenDocument sheet', zipped({ 'content.xml': '<a/>' }), /OpenDocument/],
  ['an old .xls', Buffer.from('d0cf11e0a1b11ae1', 'hex'), /\.xls/],
  ['a PDF', '%PDF-1.7', /PDF/],
  ['a web page', '<!DOCTYPE html><p>Which?', /web page/],
  ['other binary', new Uint8Array(200).fill(1), /neither text nor/],
  ['an empty file', ' \n', /empty/],
  ['headings alone', HEADINGS.join(), /no questions under/],
  ['a table with no questions in it', 'A,B,C,Answer\nSeal,Cod,Crab,B', /headed “Question”/],
  ['prose', 'Dear all\nThe quiz is on Friday.', /No questions were found/],
  ['over 10 MB', new Uint8Array(10 * 2 ** 20 + 1), /10 MB/],
])('%s is refused by name', async (_, file, cause) => {
  expect((await refusalOf(file)).message).toMatch(cause);
});

test('20,000 questions are read, and one more is refused', async () => {
  const rows = (count) => `${HEADINGS}\n${Array.from({ length: count }, (_, n) => `Is ${n} odd?,Yes,No,A`).join('\n')}`;
  expect((await read(rows(20_000))).questions).toHaveLength(20_000);
  expect((await refusalOf(rows(20_001))).message).toMatch(/20,000/);
});
