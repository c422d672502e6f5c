import { nameAt } from '../../engine/seat.ts';
import { counted } from '../../engine/words.ts';
import { cellName } from './grid.ts';
import { type Cell, minesLeft, rules, type State } from './rules.ts';

export function headline(state: State): string {
  const outcome = rules.outcome(state);
  if (!outcome) return `Your turn, ${nameAt(state.players, state.turn)}`;
  const winner = outcome.seats.findIndex(({ verdict }) => verdict === 'won');
  return winner < 0 ? 'It’s a draw!' : `${nameAt(state.players, winner)} wins!`;
}

export function lastMoveLine(state: State): string {
  const { last, cells, players, setup } = state;
  const left = `${counted(minesLeft(state), 'mine')} left.`;
  if (!last) return `Pick a cell. ${left}`;
  const verb = cells[last.cell]?.kind === 'mine' ? 'found a mine' : 'missed';
  return `${nameAt(players, last.seat)} ${verb} at ${cellName(setup.board, last.cell)}. ${left}`;
}

export function describeCell({ players }: State, cell: Cell): string {
  if (cell.kind === 'hidden') return 'hidden';
  return cell.kind === 'clue'
    ? `${counted(cell.mines, 'mine')} nearby`
    : `mine found by ${nameAt(players, cell.finder)}`;
}
