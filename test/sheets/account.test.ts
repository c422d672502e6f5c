import { expect, test } from 'vitest';
import { noValueIn, sheetSample } from '../../src/sheets/account.ts';

test('a column is named as a spreadsheet names it', () => {
  expect([25, 26].map((column) => /column (\w+)/.exec(noValueIn(column))[1])).toEqual(['Z', 'AA']);
});

test('there is nothing to point at in a sheet that the file does not have', () => {
  const sheets = [{ name: 'One', rows: [{ line: 1, cells: ['a'] }] }];
  expect(sheetSample(sheets, { sheet: 1, firstLine: 1 })).toEqual({ sheetNames: ['One'], columns: [], rows: [] });
});
