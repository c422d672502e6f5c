import type { Plugin, Rolldown } from 'vite';
import { OPEN } from '../../src/play/links/core/envelope.ts';
import { BOARDS } from './budgets.ts';
import { linkAddress, type Screens } from './screens.ts';

/** A challenge to a board must open as quickly as the board. */
const CHALLENGE = linkAddress(1);

type Graph = Pick<Rolldown.ChunkingContext, 'getModuleInfo'>;

/** The module, and all that import it, at any remove, without an `import()` on the way. */
function importersOf(id: string, graph: Graph): string[] {
  const importers = new Set([id]);
  for (const each of importers) {
    for (const importer of graph.getModuleInfo(each)?.importers ?? []) importers.add(importer);
  }
  return [...importers];
}

/**
 * Left alone, the bundler makes a file for each set of screens that share some code, and a board waits for twenty.
 * Here code goes together if the same boards need it, or else if several screens do. What is a game's own stays apart
 * from what all games share.
 */
export function chunkGroups(screens: Screens): Rolldown.CodeSplittingGroup[] {
  const pages = [...screens.keys()].filter((address) => !address.startsWith(`${OPEN}/`));
  function name(id: string, graph: Graph): string | null {
    const importers = importersOf(id, graph);
    const needs = (address: string) =>
      screens.get(address)?.some((module) => importers.some((each) => each.endsWith(module)));
    const game = /\/src\/games\/([^/]+)\//.exec(id)?.[1];
    const boards = BOARDS.filter(needs);
    if (boards.length === BOARDS.length) return game ? 'board' : 'play';
    if (boards.length > 0) return `${game ? 'board' : 'play'}${boards.join('')}`.replaceAll('/', '-');
    if (needs(CHALLENGE)) return game ? 'board-links' : id.includes('/src/app/') ? 'open' : 'links';
    if (pages.filter(needs).length < 2) return null;
    return game ?? (/\/src\/(engine|words|ui|storage|players|play)\//.test(id) ? 'common' : null);
  }
  return [
    { name: 'home', tags: ['$initial'], priority: 1 },
    { name, includeDependenciesRecursively: false },
  ];
}

/**
 * Chromium compiles a function when it is first called, while the page waits. With this comment it compiles a whole
 * script as it arrives, on another thread, which pays for those on the way to a board.
 */
export const compileHints = (): Plugin => ({
  name: 'compile-hints',
  apply: 'build',
  generateBundle: {
    // The comment counts only on the first line, where Vite puts code of its own after any banner.
    order: 'post',
    handler(_, bundle) {
      for (const chunk of Object.values(bundle)) {
        if (chunk.type === 'chunk' && /^(index|play|board|links|open)/.test(chunk.name))
          chunk.code = `//# allFunctionsCalledOnLoad\n${chunk.code}`;
      }
    },
  },
});
