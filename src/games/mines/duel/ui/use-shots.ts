import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { ok, type Result, worded } from '../../../../engine/result.ts';
import { useProblem } from '../../../../ui/Problem.tsx';
import { up } from '../../../../ui/route.ts';
import { say } from '../../../../ui/toast.ts';
import { t } from '../../../../words/message.ts';
import { cellName } from '../../board/grid.ts';
import { parseCell } from '../../words/cells.ts';
import { personsShot, targetsOf, whyNoBomb, whyWait } from '../core/rules.ts';
import type { Shot } from '../core/state.ts';
import { wordRefusal } from '../words/refusals.ts';
import type { MinesSession } from './session.ts';

/** How the people at the board make their shots: by tap, by key, or through the form. */
export interface Shots {
  readonly type: Shot['type'];
  readonly entry: string;
  readonly aim: Omit<Shot, 'seat'> | undefined;
  /** Why the last thing that was tried did not happen. */
  readonly problem: JSX.Element | undefined;
  setProblem(reason: string): void;
  enter(entry: string): void;
  submit(): void;
  // These three are the board's `onTap`, `onPress` and `onStep`.
  tap(cell: number): void;
  press(cell: number): void;
  step(cell: number): void;
  toggleBomb(): void;
  /** Aims a shot, ready to be confirmed. */
  ready(shot: Omit<Shot, 'seat'>): void;
}

/** With `mustAim`, a tap only aims, and the form's button confirms. A bomb is always aimed first. */
export function useShots(session: MinesSession, mustAim: boolean): Shots {
  const { state } = session.match.value;
  const { board } = state.setup;
  const [entry, setEntry] = useState('');
  const [type, setType] = useState<Shot['type']>('pick');
  const [problem, setProblem] = useProblem();
  const aimed = parseCell(board, entry);
  const aim = aimed.ok ? { type, cell: aimed.value } : undefined;

  // A bomb in hand must not pass to the next player, even if the move came from another tab.
  useLayoutEffect(() => {
    setType('pick');
    setProblem('');
  }, [state.cells, state.resigned]);

  const enter = (typed: string) => {
    setEntry(typed);
    setProblem('');
  };
  // A tap can come before the last move is drawn, so the shot is for whoever is to play when it is handled.
  const shoot = async (cell: Result<number>) => {
    setEntry('');
    const made = await session.playFrom((now) =>
      cell.ok ? worded(personsShot(now, { type, cell: cell.value }), (why) => wordRefusal(why, now)) : cell,
    );
    if (!made.ok) setProblem(made.reason);
  };
  const aimAt = (cell: number) => {
    const targets = targetsOf(state, { type, cell });
    enter(targets.ok ? cellName(board, cell) : '');
    if (!targets.ok) setProblem(wordRefusal(targets.reason, state));
  };

  return {
    type,
    entry,
    aim,
    problem,
    setProblem,
    enter,
    submit() {
      if (entry.trim() !== '') return void shoot(aimed);
      say(t('Game paused.'));
      up('/mines');
    },
    tap(cell) {
      if (mustAim || type === 'bomb') aimAt(cell);
      else shoot(ok(cell));
    },
    press(cell) {
      if (type === 'bomb' && aim?.cell !== cell) aimAt(cell);
      else shoot(ok(cell));
    },
    step(cell) {
      if (type === 'bomb') aimAt(cell);
    },
    toggleBomb() {
      const obstacle = whyWait(state) ?? whyNoBomb(state);
      setProblem(obstacle ? wordRefusal(obstacle, state) : '');
      if (!obstacle) setType(type === 'bomb' ? 'pick' : 'bomb');
    },
    ready(shot) {
      setType(shot.type);
      enter(cellName(board, shot.cell));
    },
  };
}
