import type { Rolldown } from 'vite';

/**
 * Left alone, the bundler makes over a hundred small files, which compress badly and are slow to cache. Instead, each
 * chunk here takes the modules that it names and all that they import, less what an earlier chunk has taken. So
 * the home screen pays for nothing else, and nor does a Mine Sweeper board. Modules that none takes are split as usual.
 */
const CHUNKS: Record<string, RegExp> = {
  home: /src\/main\.tsx|\/index\.html/,
  // The board has the tightest budget, and is a kilobyte lighter in one file with what all the games share.
  play: /src\/(mines\/ui\/Mines\.|play\/|shell\/latest-line)/,
  'line-up': /src\/(players\/(history|ui\/(LineUpForm|readmit))|ui\/(ask|Choices|use-keys))\./,
  tools:
    /src\/(ui\/(Chart|files)|engine\/(csv|dates|ranking)|records\/ui\/ask-to-delete|players\/ui\/ask-to-sign-in)\./,
  mines: /src\/mines\/(core\/|ui\/(?!jobs))/,
  bowling: /src\/bowling\//,
  'zop-progress': /src\/zop\/ui\/progress\//,
  zop: /src\/zop\/(core\/|ui\/[^/]+$)/,
  players: /src\/players\//,
  records: /src\/records\//,
  settings: /src\/(settings\/|shell\/mend-summaries)/,
};

export const chunks: Rolldown.CodeSplittingGroup[] = Object.entries(CHUNKS).map(([name, test], index, all) => ({
  name,
  test,
  priority: all.length - index,
}));
