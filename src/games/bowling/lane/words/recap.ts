import { isolated } from '../../../../engine/names.ts';
import { labelled } from '../../../../words/lists.ts';
import { t } from '../../../../words/message.ts';
import { labelName } from '../../words/labels.ts';
import type { Entry, NightResult, Recap, RecapRow } from '../core/recap.ts';
import { withHandicap } from '../core/state.ts';
import { pointsInWords } from './commentary.ts';

function resultInWords({ leader, points, isOver }: NightResult): string {
  const score = points.map(pointsInWords).join('–');
  if (points[0] === points[1])
    return isOver ? t('The night is tied {score} on points', { score }) : t('Level at {score} on points', { score });
  return isOver
    ? t('{leader} win the night {score} on points', { leader: isolated(leader), score })
    : t('{leader} lead {score} on points', { leader: isolated(leader), score });
}

/** "Gutter Gang win the night 6–2 on points". */
export function nightLine({ result }: Recap): string | undefined {
  if (!result?.isGameMissing) return result && resultInWords(result);
  return t('{standing}. A game was deleted, so total pins are not scored', { standing: resultInWords(result) });
}

/** A blind is written as league sheets have it, "b140". */
export const entryText = (entry: Entry | undefined): string =>
  entry ? `${entry.isBlind ? 'b' : ''}${entry.scratch}` : '–';

interface RecapTable {
  /** Those of the figures. The names have none. */
  readonly headings: readonly string[];
  readonly rows: readonly { readonly name: string; readonly figures: readonly string[]; readonly isSum: boolean }[];
}

export function recapTable({ numbers, hasHandicap, rows }: Recap): RecapTable {
  const column = (heading: string, cell: (row: RecapRow) => string | number) => ({ heading, cell });
  const columns = [
    ...numbers.map((number, index) => column(t('Game {number}', { number }), ({ games }) => entryText(games[index]))),
    numbers.length > 1 && column(t('Series'), ({ series }) => series.scratch),
    hasHandicap && column(t('With handicap'), ({ series }) => withHandicap(series)),
    rows.some(({ points }) => points !== undefined) &&
      column(t('Points'), ({ points }) => (points === undefined ? '' : pointsInWords(points))),
  ].filter((each) => each !== false);
  return {
    headings: columns.map(({ heading }) => heading),
    rows: rows.map((row) => ({
      name: row.name,
      figures: columns.map(({ cell }) => String(cell(row))),
      isSum: !row.player,
    })),
  };
}

export function recapText(recap: Recap, date: string): string {
  const { label, rows, hasHandicap } = recap;
  const result = nightLine(recap);
  const lines = rows.map(({ name, player, games, series }) => {
    const total = games.length > 1 ? ` = ${series.scratch}` : '';
    const allowed = hasHandicap ? ` ${t('({total} with handicap)', { total: withHandicap(series) })}` : '';
    return `${labelled(isolated(name), games.map(entryText).join(', '))}${total}${allowed}${player ? '' : '\n'}`;
  });
  return [
    t('Bowling, {date} · {labelName}', { date, labelName: labelName(label) }),
    ...(result ? [result] : []),
    '',
    ...lines,
  ]
    .join('\n')
    .trim();
}
