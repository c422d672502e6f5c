import { sentences } from '../../../words/lists.ts';
import { t } from '../../../words/message.ts';
import type { SoloCell } from '../board/cells.ts';
import { cellName, flood } from '../board/grid.ts';
import { reasonFor } from '../proof/reason.ts';
import type { Tool } from '../solo/core/rules.ts';
import { FOUND, HIDDEN, neighbourTable, type View } from '../solver/view.ts';
import { wordReason } from '../words/reasons.ts';

export interface Lesson {
  readonly title: string;
  /** `o` is open, `.` hidden, `*` a hidden mine and `F` a flagged one. */
  readonly rows: readonly string[];
  /** The clues to light. */
  readonly clues: string;
  /** The cells to find: all of them, or in a lesson for two any one. */
  readonly answers: string;
  /** What is to be done to them. In a lesson for two there is only picking. */
  readonly tool?: Tool;
  readonly task: string;
  readonly moral: string;
}

export const LESSONS: readonly Lesson[] = [
  {
    title: t('What a 1 means'),
    rows: ['oo..', 'oo*.', 'ooo.'],
    clues: 'B3',
    answers: 'C2',
    tool: 'flag',
    task: t('The lit 1 touches one mine. Corners count. Choose Flag, then tap the mine.'),
    moral: t('Yes! A number counts the mines in the cells round it.'),
  },
  {
    title: t('A full clue'),
    rows: ['oo.*', 'ooF.', 'ooo.'],
    clues: 'B1 C3',
    answers: 'C1 D2 D3',
    tool: 'dig',
    task: t('The lit 1s already have their mine. Dig the three safe cells beside them.'),
    moral: t('Once a clue has its mines, all else round it is safe.'),
  },
  {
    title: t('No room to spare'),
    rows: ['.***.', 'ooooo', 'ooooo'],
    clues: 'C2',
    answers: 'B1 C1 D1',
    tool: 'flag',
    task: t('The lit 3 touches three mines. Flag them. Holding a cell flags it too, and so does a right-click.'),
    moral: t('As many hidden cells as mines? Then they are all mines.'),
  },
  {
    title: t('The 1–2 pattern'),
    rows: ['.*.*.*', 'oooooo', 'oooooo'],
    clues: 'B2 C2',
    answers: 'D1',
    tool: 'flag',
    task: t('The lit 2 needs two mines, but only one can touch the lit 1. Flag the mine that the 1 cannot reach.'),
    moral: t('Along a wall, a 1 beside a 2 puts a mine past the 2.'),
  },
  {
    title: t('Give nothing away'),
    rows: ['F.....', '......', '*.....', '.*...*'],
    clues: '',
    answers: 'B1 A2 B2',
    task: t(
      'With two players you do tap the mines, and a zero opens clues for your rival. Tap a cell that cannot be a zero.',
    ),
    moral: t('Beside a found mine there is never a zero, so a miss gives little away.'),
  },
];

/** A lesson's board, and how the player is getting on. */
export interface Attempt {
  readonly grid: View['grid'];
  readonly cells: readonly SoloCell[];
  readonly clues: readonly number[];
  readonly text: string;
  readonly verdict: 'going' | 'wrong' | 'done';
}

export interface Tap {
  readonly cell: number;
  readonly tool: Tool;
}

/** Where a lesson stands after some taps. A wrong tap shows only until the next. */
export function attempt(lesson: Lesson, taps: readonly Tap[]): Attempt {
  const isForTwo = !lesson.tool;
  const symbols = [...lesson.rows.join('')];
  const grid = { rows: lesson.rows.length, columns: symbols.length / lesson.rows.length };
  const cellNames = symbols.map((_, cell) => cellName(grid, cell));
  const named = (names: string) => (names ? names.split(' ').map((name) => cellNames.indexOf(name)) : []);
  const holding = (kinds: string) => symbols.flatMap((symbol, cell) => (kinds.includes(symbol) ? cell : []));
  const answers = named(lesson.answers);
  const layout = holding('*F');
  const isRight = ({ cell, tool }: Tap) => answers.includes(cell) && (isForTwo || tool === lesson.tool);
  const right = answers.filter((cell) => taps.some((tap) => tap.cell === cell && isRight(tap)));
  const last = taps.at(-1);
  const wrong = last && !isRight(last) ? last.cell : undefined;

  const shown = [...holding('oF'), ...right, ...(isForTwo && wrong !== undefined ? [wrong] : [])];
  const clues = flood(grid, layout, shown, (cell) => isForTwo || shown.includes(cell));
  const cells = symbols.map((_, cell): SoloCell => {
    const mines = clues.get(cell);
    return mines === undefined ? { kind: shown.includes(cell) ? 'flag' : 'hidden' } : { kind: 'clue', mines };
  });
  const board = { grid, cells, clues: named(lesson.clues) };
  if (right.length >= (isForTwo ? 1 : answers.length)) return { ...board, text: lesson.moral, verdict: 'done' };
  if (wrong === undefined) return { ...board, text: lesson.task, verdict: 'going' };

  if (isForTwo) {
    const harm =
      clues.get(wrong) === 0 ? t('A zero! See how much your rival has to go on.') : t('That could have been a zero.');
    return { ...board, text: sentences(harm, t('Try beside the flag.')), verdict: 'wrong' };
  }
  if (answers.includes(wrong)) {
    const text =
      lesson.tool === 'flag'
        ? t('That is a mine, so digging it would be a slip. Choose Flag, then tap it.')
        : t('That cell is safe, so it needs no flag. Choose Dig, then tap it.');
    return { ...board, text, verdict: 'wrong' };
  }
  const seen = cells.map((cell) => (cell.kind === 'clue' ? cell.mines : cell.kind === 'flag' ? FOUND : HIDDEN));
  const view = { grid, around: neighbourTable(grid), cells: seen, mines: layout.length };
  const reason = reasonFor(view, (cell) => answers.includes(cell));
  const name = cellName(grid, wrong);
  const reply =
    reason?.isMine && layout.includes(wrong)
      ? t('{name} is a mine, but look again.', { name })
      : t('Not {name}.', { name });
  return { ...board, text: sentences(reply, reason && wordReason(grid, reason)), verdict: 'wrong' };
}
