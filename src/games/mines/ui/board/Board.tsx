import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Seat } from '../../../../engine/seat.ts';
import { t } from '../../../../words/message.ts';
import { columnName, type Grid } from '../../board/grid.ts';
import { BoardRow } from './BoardRow.tsx';
import type { Look } from './looks.ts';
import { type Fit, MARGIN, type Pan, paneOf } from './zoom.tsx';
import './board.css';

/** From this size, in pixels, a cell has room for a per cent sign. */
const ROOMY = 30;
/** A move is shown within this long of its tap, however slow it is to save. */
const OWN_MOVE_MS = 3000;

interface Props {
  grid: Grid;
  looks: readonly Look[];
  fit: Fit;
  /** Whose the found mines are. */
  players?: readonly Seat[];
  /** The side in whose colour the board is ringed. */
  turn?: number | undefined;
  /** The cell to keep in sight on a board that pans. */
  follow?: number | undefined;
  /** Cells to bring into view, the last of them for certain, as a hint's are. */
  show?: readonly number[] | undefined;
  /** The cell to zoom in on, if there is none to follow. */
  centre?: number;
  /** How far the board that this one takes over from was panned. It then opens just as far, and not on `centre`. */
  pan?: Pan | undefined;
  onTap?: (cell: number) => void;
  /** Enter or Space on a cell. Left out, it is a tap. */
  onPress?: (cell: number) => void;
  /** The keys have moved the focus to a cell. */
  onStep?: (cell: number) => void;
  /** What is drawn over the cells. */
  children?: ComponentChildren;
}

export const elementOf = ({ frame }: Fit, cell: number | undefined): HTMLElement | null | undefined =>
  frame.current?.querySelector<HTMLElement>(`[data-cell="${cell}"]`);

/** Where a key leads from a cell, if it is one that moves. */
function stepFrom({ columns, rows }: Grid, cell: number, key: string): number | undefined {
  const row = Math.floor(cell / columns);
  const column = cell % columns;
  const steps: Record<string, number> = {
    ArrowLeft: column > 0 ? -1 : 0,
    ArrowRight: column < columns - 1 ? 1 : 0,
    ArrowUp: row > 0 ? -columns : 0,
    ArrowDown: row < rows - 1 ? columns : 0,
    Home: -column,
    End: columns - 1 - column,
  };
  const step = steps[key];
  return step === undefined ? undefined : cell + step;
}

export function cellOf({ target }: Pick<Event, 'target'>): number | undefined {
  const cell = (target as Element).closest<HTMLElement>('[data-cell]')?.dataset.cell;
  return cell === undefined ? undefined : Number(cell);
}

/** The board's one tab stop follows the focus. It is moved by hand, so that a tap does not render two rows again. */
function moveTabStop({ target, currentTarget }: FocusEvent): void {
  (currentTarget as Element).querySelector('[tabindex="0"]')?.setAttribute('tabindex', '-1');
  (target as Element).setAttribute('tabindex', '0');
}

function Letters({ columns }: { columns: number }): JSX.Element {
  return (
    <div class="mines-row mines-letters" aria-hidden="true">
      <small />
      {Array.from({ length: columns }, (_, column) => (
        <small key={column}>{columnName(column)}</small>
      ))}
    </div>
  );
}

export function Board(props: Props): JSX.Element {
  const { grid, looks, fit, players = [], turn, follow, show = [], centre, pan, children } = props;
  const { onTap, onPress = onTap, onStep } = props;
  const { columns, rows } = grid;
  const { frame, cellSize, isZoomed } = fit;
  const letters = useMemo(() => <Letters columns={columns} />, [columns]);
  const touched = useRef(new Map<number | undefined, number>());
  const inheritedPan = useRef(pan);

  useLayoutEffect(() => {
    if (!isZoomed) return;
    if (inheritedPan.current) paneOf(fit)?.scrollTo(inheritedPan.current);
    else elementOf(fit, follow ?? centre)?.scrollIntoView({ block: 'center', inline: 'center' });
    inheritedPan.current = undefined;
  }, [isZoomed]);
  // The board pans to a move that was made out of sight, but never under the player's own finger.
  useEffect(() => {
    const isOwn = performance.now() - (touched.current.get(follow) ?? -Infinity) < OWN_MOVE_MS;
    if (isZoomed && !isOwn) elementOf(fit, follow)?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [follow]);

  useEffect(() => {
    if (isZoomed)
      for (const cell of show) elementOf(fit, cell)?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [show.join(), isZoomed]);

  const onClick = (event: MouseEvent) => {
    const cell = cellOf(event);
    if (cell === undefined) return;
    touched.current.set(cell, performance.now());
    onTap?.(cell);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const cell = cellOf(event);
    if (cell === undefined || event.altKey || event.metaKey) return;
    const next = stepFrom(grid, cell, event.key);
    if (next !== undefined) {
      event.preventDefault();
      elementOf(fit, next)?.focus();
      onStep?.(next);
    } else if (event.key === 'Enter' || event.key === ' ') {
      event.preventDefault();
      if (!event.repeat) onPress?.(cell);
    }
  };

  return (
    <div ref={frame} class="mines-frame" style={{ '--shape': columns / rows }}>
      <div class={isZoomed ? 'mines-pane is-zoomed' : 'mines-pane'} data-turn={turn}>
        <div
          role="grid"
          aria-label={t('Board')}
          class={`mines-board${cellSize < ROOMY ? '' : ' is-roomy'}${onTap ? ' is-live' : ''}`}
          style={{ '--cell': `${cellSize}px`, '--strip': `${MARGIN}px` }}
          onClick={onClick}
          onKeyDown={onKeyDown}
          onFocusIn={moveTabStop}
        >
          {letters}
          {Array.from({ length: fit.isMeasured ? rows : 0 }, (_, row) => (
            <BoardRow
              key={`${columns}/${row}`}
              row={row}
              looks={looks.slice(row * columns, (row + 1) * columns)}
              players={players}
            />
          ))}
          {children}
        </div>
      </div>
    </div>
  );
}
