import type { Ranking } from '../../../../engine/ranking.ts';
import { t } from '../../../../words/message.ts';
import { bestOf, inSeconds, largestBoardFirst, NEVER, timesByPlayer, timesOf } from '../core/best-times.ts';
import { SIZE_IDS } from '../core/puzzle.ts';
import { clockTime } from '../core/time.ts';
import { SIZE_NAMES } from './names.ts';

const shown = (ms: number) => (ms === NEVER ? '–' : clockTime(ms));

export const bestTimes: Ranking = {
  title: t('Mine Sweeper best times'),
  rule: t('Solo games with no hint or slip. The largest board counts first.'),
  columns: SIZE_IDS.map((size) => SIZE_NAMES[size]),
  standings: (games) =>
    [...timesByPlayer(games).values()]
      .map((player) => ({ seat: player.seat, bests: SIZE_IDS.map((size) => bestOf(timesOf(player, size))) }))
      .sort((a, b) => largestBoardFirst(a.bests, b.bests))
      .map(({ seat, bests }) => ({ seat, figures: bests.map(shown) })),
  measure: t('Seconds on Small'),
  progress: (games, key) => inSeconds(timesOf(timesByPlayer(games).get(key), 'small')),
};

export const cleanPuzzles: Ranking = {
  title: t('Mine puzzles of the day'),
  rule: t('Daily puzzles cleared with no hint or slip.'),
  columns: [t('Cleared'), t('Best time')],
  standings: (games) =>
    [...timesByPlayer(games).values()]
      .map((player) => ({ seat: player.seat, count: player.clears.length, best: bestOf(timesOf(player)) }))
      .sort((a, b) => b.count - a.count || a.best - b.best)
      .map(({ seat, count, best }) => ({ seat, figures: [String(count), shown(best)] })),
  measure: t('Seconds'),
  progress: (games, key) => inSeconds(timesOf(timesByPlayer(games).get(key))),
};
