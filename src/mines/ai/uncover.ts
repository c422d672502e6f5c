import { FOUND, HIDDEN, type View } from './view.ts';

/** What the players would see after opening `targets`, if the mines lay as in `layout`. */
export function uncover(view: View, layout: ReadonlySet<number>, targets: readonly number[]): View {
  const cells = [...view.cells];
  const reached = [...targets];
  for (const cell of reached) {
    if (cells[cell] !== HIDDEN) continue;
    const around = view.around[cell] ?? [];
    cells[cell] = layout.has(cell) ? FOUND : around.filter((next) => layout.has(next)).length;
    if (cells[cell] === 0) reached.push(...around);
  }
  return { ...view, cells };
}
