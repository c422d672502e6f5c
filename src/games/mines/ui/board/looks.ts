import { t } from '../../../../words/message.ts';
import type { ShownCell } from '../../board/cells.ts';
import type { Illustration } from '../../proof/reason.ts';

/** All that decides how one cell is drawn. A cell whose look is unchanged is not rendered again. */
export interface Look {
  cell: ShownCell;
  /** Class names, each after a space. */
  marks: string;
  /** What the marks say, for those who cannot see them. */
  note: string | undefined;
  /** The chance of a mine. */
  odds: number | undefined;
}

export const sameLook = (a: Look, b: Look | undefined): boolean =>
  a.cell === b?.cell && a.marks === b.marks && a.odds === b.odds;

export const plainLooks = (cells: readonly ShownCell[], odds?: readonly (number | null)[]): Look[] =>
  cells.map((cell, at) => ({ cell, marks: '', note: undefined, odds: odds?.[at] ?? undefined }));

export function mark(looks: Look[], cells: readonly number[], name: string, note?: string): void {
  for (const at of cells) {
    const look = looks[at];
    if (look) Object.assign(look, { marks: `${look.marks} ${name}`, note: note ?? look.note });
  }
}

export const lightClues = (looks: Look[], clues: readonly number[]): void =>
  mark(looks, clues, 'is-lit', t('lit clue'));

/** Lights a reason's clues, and marks the cells that they settle. */
export function showReason(looks: Look[], { clues, premises, mines, cell, isMine }: Illustration): void {
  lightClues(looks, clues);
  mark(looks, premises, 'is-premise', t('settled on the way'));
  mark(looks, mines, 'is-mined', t('a marked mine'));
  mark(looks, [cell], isMine ? 'is-proved' : 'is-proved is-safe', isMine ? t('a certain mine') : t('safe'));
}
