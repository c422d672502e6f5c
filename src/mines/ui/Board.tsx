import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Icon } from '../../ui/Icon.tsx';
import { describeCell } from '../core/commentary.ts';
import { cellName, columnName } from '../core/grid.ts';
import type { State } from '../core/state.ts';
import { FLAGS } from './flags.ts';

const STEPS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const count = (length: number) => Array.from({ length }, (_, index) => index);
const within = (value: number, size: number) => Math.max(0, Math.min(size - 1, value));

export function Board({ state, onPick }: { state: State; onPick: (cell: number) => void }): JSX.Element {
  const { board } = state.setup;
  const { columns, rows } = board;
  const [cursor, setCursor] = useState(0);

  const onKeyDown = (event: KeyboardEvent & { currentTarget: HTMLElement }) => {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const next =
      within(Math.floor(cursor / columns) + step[1], rows) * columns + within((cursor % columns) + step[0], columns);
    event.currentTarget.querySelectorAll('button')[next]?.focus();
  };

  return (
    <div
      role="grid"
      aria-label="Board"
      class="board"
      style={{ '--columns': columns, '--rows': rows }}
      onKeyDown={onKeyDown}
    >
      <div aria-hidden="true">
        <small />
        {count(columns).map((column) => (
          <small key={column}>{columnName(column)}</small>
        ))}
      </div>
      {count(rows).map((row) => (
        <div role="row" key={row}>
          <small aria-hidden="true">{row + 1}</small>
          {state.cells.slice(row * columns, (row + 1) * columns).map((cell, column) => {
            const at = row * columns + column;
            const last = state.shots.at(-1)?.cell === at ? `last side-${state.shots.at(-1)?.seat}` : '';
            return (
              <button
                key={at}
                type="button"
                role="gridcell"
                class={`cell ${cell.kind} ${cell.kind === 'mine' ? `side-${cell.finder}` : ''} ${last}`}
                aria-label={`${cellName(board, at)}, ${describeCell(state, cell)}`}
                tabIndex={at === cursor ? 0 : -1}
                onFocus={() => setCursor(at)}
                onClick={() => onPick(at)}
              >
                {cell.kind === 'mine' && <Icon path={FLAGS[cell.finder]} />}
                {cell.kind === 'clue' && cell.mines > 0 && cell.mines}
              </button>
            );
          })}
        </div>
      ))}
    </div>
  );
}
