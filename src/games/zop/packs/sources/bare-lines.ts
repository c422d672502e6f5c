// Text with a field on each line and no labels, as programs keep their questions. Each question becomes a row.
import { MAX_COLUMNS, mostly } from '../../../../sheets/sheet.ts';
import { t } from '../../../../words/message.ts';
import { assertFewEnough } from '../limits.ts';
import { isAsked } from '../table/columns.ts';
import { commonest, type Grid, shareOf } from '../table/grid.ts';
import { looksLikeKey } from '../table/keys.ts';
import { type Line, partOf } from './typed-lines.ts';

const MOST_LINES = 12;
const STEPS = Array.from({ length: MOST_LINES - 1 }, (_, at) => at + 2);

function cutWhere(lines: readonly Line[], starts: (line: Line, at: number) => boolean): Line[][] {
  const cuts = lines.flatMap((line, at) => (at === 0 || starts(line, at) ? at : []));
  return cuts.map((cut, at) => lines.slice(cut, cuts[at + 1]));
}

/** Blank lines part the questions. With none, they come at even steps, or else each begins by asking. */
function blocksOf(lines: readonly Line[]): Line[][] {
  const paragraphs = cutWhere(lines, ({ isAfterGap }) => isAfterGap);
  const usual = commonest(paragraphs.map(({ length }) => length));
  const asking = lines.flatMap(({ text }, at) => (isAsked(text) ? at : []));
  // A blank line may have been forgotten between two.
  const split = (block: Line[]) => cutWhere(block, ({ text }, at) => at % usual === 0 && isAsked(text));
  if (usual > 1 && usual <= MOST_LINES && asking.length < paragraphs.length * 2) return paragraphs.flatMap(split);
  const [first = 0] = asking;
  const isEven = (step: number) =>
    (lines.length - first) % step === 0 && shareOf(asking, (at) => (at - first) % step === 0) > 0.75;
  const step = asking.length > 1 && STEPS.findLast(isEven);
  return cutWhere(lines, ({ text }, at) => (step ? (at - first) % step === 0 : isAsked(text)));
}

export function bareGrid(lines: readonly Line[]): Grid {
  const blocks = blocksOf(lines);
  assertFewEnough(blocks.length);
  const usual = commonest(blocks.map(({ length }) => length).filter((length) => length > 1));
  const endsInKey = (block: readonly Line[]) => looksLikeKey((block.at(-1) as Line).text);
  const isKeyLast = mostly(blocks, endsInKey);
  const areNumbered = mostly(blocks, ([first]) => first?.numbered);
  const rows = blocks.map((block) => {
    const cells = block.slice(0, MAX_COLUMNS).map(({ text }) => text);
    if (areNumbered && block[0]?.numbered?.rest) cells[0] = block[0].numbered.rest;
    // A question with fewer options still has its answer in the last column.
    if (isKeyLast && endsInKey(block) && cells.length > 2) while (cells.length < usual) cells.splice(-1, 0, '');
    const fault = block.length > usual ? t('It has more lines than the other questions.') : undefined;
    return { line: (block[0] as Line).line, cells, fault, parts: block.map((line) => partOf(line, 'question')) };
  });
  return { rows, canShift: true };
}
