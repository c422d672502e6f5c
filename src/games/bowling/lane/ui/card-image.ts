import { t } from '../../../../words/message.ts';
import { FRAMES, type Frame } from '../../scoring/frames.ts';
import { MISS, marks } from '../../scoring/marks.ts';
import { runningTotals } from '../../scoring/score.ts';
import { labelName } from '../../words/labels.ts';
import type { Recap } from '../core/recap.ts';
import { type Bowler, type Setup, type State, scratchOf } from '../core/state.ts';
import { occasion, remarks } from '../words/commentary.ts';
import { nightLine, recapTable } from '../words/recap.ts';

// A picture leaves the app, so it keeps the light colours whatever the theme.
const COLOURS = {
  stage: '#b93d0b',
  page: '#fbf6ec',
  card: '#fff',
  ink: '#1e2440',
  soft: '#585d70',
  line: '#e6ddca',
  split: '#b3261e',
};
const MARGIN = 40;
const CELL = { width: 112, height: 104 };
const WIDTH = 2 * MARGIN + FRAMES * CELL.width;
const HEADER = 160;
const ROW = 200;
/** A row of a recap, and the least that it leaves for a name. */
const LINE = 66;
const NAME_WIDTH = 320;
const MARK_PITCH = 27;

type Pen = CanvasRenderingContext2D;

interface TextStyle {
  size: number;
  colour?: string;
  align?: CanvasTextAlign;
  maxWidth?: number;
}

function write(pen: Pen, text: string | number, x: number, y: number, style: TextStyle): void {
  const { size, colour = COLOURS.ink, align = 'left', maxWidth = WIDTH - 2 * MARGIN } = style;
  Object.assign(pen, { font: `800 ${size}px Nunito, system-ui, sans-serif`, fillStyle: colour, textAlign: align });
  pen.fillText(String(text), x, y, maxWidth);
}

function drawMarks(pen: Pen, frame: Frame, right: number, y: number): void {
  for (const [ball, { sign, isSplit }] of marks(frame).entries()) {
    const x = right - (frame.length - 1 - ball) * MARK_PITCH;
    const colour = isSplit ? COLOURS.split : COLOURS.ink;
    write(pen, sign === MISS ? '–' : sign, x, y, { size: 24, colour, align: 'center' });
    if (!isSplit) continue;
    pen.strokeStyle = colour;
    pen.beginPath();
    pen.arc(x, y - 9, 15, 0, 2 * Math.PI);
    pen.stroke();
  }
}

function drawCard(pen: Pen, bowler: Bowler, setup: Setup, top: number): void {
  const totals = runningTotals(bowler.line);
  const notes = remarks(bowler, setup).join(' · ');
  write(pen, bowler.player.name, MARGIN, top + 44, { size: 36, maxWidth: 480 });
  write(pen, notes, WIDTH - MARGIN - 110, top + 44, { size: 22, colour: COLOURS.soft, align: 'right', maxWidth: 510 });
  write(pen, scratchOf(bowler), WIDTH - MARGIN, top + 44, { size: 44, align: 'right' });
  for (let index = 0; index < bowler.frames; index++) {
    const x = MARGIN + index * CELL.width;
    const y = top + 62;
    Object.assign(pen, { fillStyle: COLOURS.card, strokeStyle: COLOURS.line, lineWidth: 2 });
    pen.fillRect(x, y, CELL.width, CELL.height);
    pen.strokeRect(x, y, CELL.width, CELL.height);
    write(pen, index + 1, x + 6, y + 20, { size: 14, colour: COLOURS.soft });
    drawMarks(pen, bowler.line[index] ?? [], x + CELL.width - 19, y + 34);
    write(pen, totals[index] ?? '', x + CELL.width / 2, y + 86, { size: 36, align: 'center' });
  }
}

/** Sizes the canvas for a body of this height under a band with the title, and gives the pen for the rest. */
function begin(canvas: HTMLCanvasElement, height: number, title: string, subtitle: string): Pen | undefined {
  Object.assign(canvas, { width: WIDTH, height: HEADER + height + 2 * MARGIN });
  const pen = canvas.getContext('2d');
  if (!pen) return undefined;
  pen.fillStyle = COLOURS.page;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.fillStyle = COLOURS.stage;
  pen.fillRect(0, 0, canvas.width, HEADER - 16);
  write(pen, title, MARGIN, 72, { size: 48, colour: COLOURS.card });
  write(pen, subtitle, MARGIN, 116, { size: 26, colour: COLOURS.card });
  write(pen, t('Rainy Day'), WIDTH - MARGIN, canvas.height - 26, { size: 20, colour: COLOURS.soft, align: 'right' });
  return pen;
}

export function drawSheet(canvas: HTMLCanvasElement, { bowlers, setup }: State, date: string): void {
  const pen = begin(canvas, bowlers.length * ROW, t('Bowling'), `${date} · ${occasion(setup)}`);
  if (pen) for (const [place, bowler] of bowlers.entries()) drawCard(pen, bowler, setup, HEADER + place * ROW);
}

interface TablePicture {
  readonly title: string;
  readonly subtitle: string;
  readonly headings: readonly string[];
  readonly rows: readonly { readonly name: string; readonly figures: readonly string[]; readonly isSum?: boolean }[];
}

export function drawTable(canvas: HTMLCanvasElement, { title, subtitle, headings, rows }: TablePicture): void {
  const pen = begin(canvas, (rows.length + 1) * LINE, title, subtitle);
  if (!pen) return;
  const pitch = Math.min(170, (WIDTH - 2 * MARGIN - NAME_WIDTH) / headings.length);
  const writeRow = (cells: readonly string[], y: number, style: TextStyle) => {
    for (const [column, cell] of cells.entries()) {
      const x = WIDTH - MARGIN - (cells.length - 1 - column) * pitch;
      write(pen, cell, x, y, { ...style, align: 'right', maxWidth: pitch - 12 });
    }
  };
  writeRow(headings, HEADER + 42, { size: 22, colour: COLOURS.soft });
  for (const [row, { name, figures, isSum }] of rows.entries()) {
    const top = HEADER + (row + 1) * LINE;
    pen.fillStyle = isSum ? COLOURS.line : COLOURS.card;
    pen.fillRect(MARGIN / 2, top, WIDTH - MARGIN, LINE - 6);
    write(pen, name, MARGIN, top + 42, { size: 34, maxWidth: NAME_WIDTH });
    writeRow(figures, top + 42, { size: 34 });
  }
}

export function drawRecap(canvas: HTMLCanvasElement, recap: Recap, date: string): void {
  const subtitle = `${date} · ${labelName(recap.label)}`;
  drawTable(canvas, { title: nightLine(recap) ?? t('Bowling'), subtitle, ...recapTable(recap) });
}
