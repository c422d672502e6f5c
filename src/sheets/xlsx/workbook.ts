import { t } from '../../words/message.ts';
import type { Holding } from '../foreign.ts';
import { MAX_COLUMNS, type Row, type RowLimit, type Sheet } from '../sheet.ts';
import { type Shown, type Style, stylesIn } from './numbers.ts';
import { DAMAGED } from './unpack.ts';
import { type Attributes, elements, walk } from './xml.ts';

/** One shared string can stand in any number of cells, so a small file could hold gigabytes of text. */
const MAX_CHARACTERS = 20_000_000;

/** What the sheets of one workbook have in common. */
interface Book {
  readonly strings: readonly string[];
  styleAt(index: number): Style;
  /** These two throw once the workbook is past its limit of rows, or of characters. */
  countRow(row: Row): void;
  countText(text: string): void;
}

function sharedStrings(xml: string | undefined): string[] {
  const strings: string[] = [];
  walk(xml, { close: (name, text) => name === 'si' && strings.push(text.trim()) });
  return strings;
}

function shownIn(book: Book, { t: type = 'n', s: style = '0' }: Attributes, value: string): Shown {
  if (type === 's') return { text: book.strings[Number(value)] ?? '' };
  if (type === 'b') return { text: value === '1' ? 'True' : 'False' };
  if (type === 'd') return { text: value, day: /^\d{4}-\d\d-\d\d/.exec(value)?.[0] };
  if (type === 'e') return { text: '' };
  const isNumber = type === 'n' && value.trim() !== '' && Number.isFinite(Number(value));
  return isNumber ? book.styleAt(Number(style))(Number(value)) : { text: value.trim() };
}

/** The index of a cell's column: 2 for C7. */
const columnOf = (address: string) =>
  [...address.replace(/\d+$/, '')].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;

const isSet = (flag?: string) => flag === '1' || flag === 'true';

interface OpenRow {
  line: number;
  cells: string[];
  days?: Record<number, string>;
  valueless?: number[];
  isHidden?: true;
}

/** Gives each row under a merged cell, such as A2:A4, what its top row has. */
function fillDown(rows: readonly OpenRow[], ranges: readonly string[], book: Book): void {
  const places = new Map(rows.map(({ line }, place) => [line, place]));
  for (const range of ranges) {
    const [, letters = '', first, last] = /^([A-Z]{1,3})(\d+):[A-Z]+(\d+)$/.exec(range) ?? [];
    const column = columnOf(letters);
    let place = places.get(Number(first)) ?? rows.length;
    const text = rows[place]?.cells[column];
    const day = rows[place]?.days?.[column];
    for (let row = rows[++place]; text && row && row.line <= Number(last) && !row.cells[column]; row = rows[++place]) {
      book.countText(text);
      row.cells[column] = text;
      if (day) row.days = { ...row.days, [column]: day };
    }
  }
}

function rowsIn(xml: string, book: Book): Row[] {
  const rows: OpenRow[] = [];
  const merged: string[] = [];
  let row: OpenRow = { line: 0, cells: [] };
  let column = -1;
  let cell: Attributes = {};
  let awaitsValue = false;
  walk(xml, {
    open(name, attributes) {
      if (name === 'mergeCell') merged.push(attributes().ref ?? '');
      if (name === 'f') awaitsValue = true;
      // A row or a cell with no address follows the one before.
      if (name === 'row') {
        const { r, hidden } = attributes();
        row = { line: Number(r) || row.line + 1, cells: [], ...(isSet(hidden) && { isHidden: true }) };
        column = -1;
      }
      if (name !== 'c') return;
      cell = attributes();
      column = cell.r ? columnOf(cell.r) : column + 1;
      awaitsValue = false;
    },
    close(name, value) {
      if (name === 'row' && row.cells.length > 0) {
        book.countRow(row);
        rows.push(row);
      }
      if (!(column >= 0 && column < MAX_COLUMNS)) return;
      if (name === 'c' && (awaitsValue || cell.t === 'e')) row.valueless = [...(row.valueless ?? []), column];
      if (name !== 'v' && name !== 'is') return;
      // A formula may rightly come to no text at all.
      if (value || cell.t === 'str') awaitsValue = false;
      const { text, day } = value ? shownIn(book, cell, value) : { text: '' };
      book.countText(text);
      if (text) row.cells[column] = text;
      if (day) row.days = { ...row.days, [column]: day };
    },
  });
  fillDown(rows, merged, book);
  return rows.map((one) => ({ ...one, cells: Array.from(one.cells, (text = '') => text) }));
}

/** The sheets of an xlsx file, with each cell as the text that a spreadsheet shows. */
export function readWorkbook(files: ReadonlyMap<string, string>, holding: Holding, limit: RowLimit): Sheet[] {
  const links = elements(files.get('xl/_rels/workbook.xml.rels'), 'Relationship');
  const fileAt = (target = '') => files.get(target.startsWith('/') ? target.slice(1) : `xl/${target}`);
  const part = (kind: string) => fileAt(links.find(({ Type }) => Type?.endsWith(`/${kind}`))?.Target ?? `${kind}.xml`);
  const contents = files.get('xl/workbook.xml');
  const isFrom1904 = elements(contents, 'workbookPr').some(({ date1904 }) => isSet(date1904));

  let rows = 0;
  let characters = 0;
  const book: Book = {
    strings: sharedStrings(part('sharedStrings')),
    styleAt: stylesIn(part('styles'), isFrom1904),
    countRow(row) {
      characters += row.cells.length;
      limit(++rows, row);
    },
    countText(text) {
      characters += text.length;
      if (characters > MAX_CHARACTERS)
        throw new Error(
          holding === 'scores'
            ? t('This workbook holds over the limit of 20 million characters. Copy the scores to a new one.')
            : t('This workbook holds over the limit of 20 million characters. Copy the questions to a new one.'),
        );
    },
  };
  const targets = new Map(links.map(({ Id, Target }) => [Id, Target]));
  const tabs = elements(contents, 'sheet');
  const read = new Set<string | undefined>();
  if (tabs.length === 0) throw new Error(DAMAGED);
  return tabs.map(({ name, id, state = 'visible' }) => {
    if (state !== 'visible') return { name, isHidden: true, rows: [] };
    const xml = fileAt(targets.get(id));
    // Two tabs on one part would have it read again and again.
    if (!xml || read.has(targets.get(id))) throw new Error(DAMAGED);
    read.add(targets.get(id));
    return { name: tabs.length > 1 ? name : undefined, rows: rowsIn(xml, book) };
  });
}
