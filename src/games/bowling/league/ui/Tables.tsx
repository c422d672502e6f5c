import type { JSX } from 'preact';
import { Face } from '../../../../players/ui/Face.tsx';
import { t } from '../../../../words/message.ts';
import type { Standings } from '../core/standings.ts';
import { bestsInWords, resultInWords, type Table } from '../words/tables.ts';

// The parts that the screen and the printed sheet have in common.

/** In these columns, the season's best is picked out. */
const HIGH_SCORES = ['High game', 'High series'];
/** A table is sorted by one of these columns. */
const LEADING = ['Average', 'Won'];

interface Props {
  table: Table;
  /** Some of its rows, where it is split. */
  rows?: Table['rows'];
  /** With these, each row shows its team's bowlers. */
  teams?: Standings['teams'] | undefined;
}

export function StandingsTable({ table, rows = table.rows, teams }: Props): JSX.Element {
  const { title, nameHeading, columns } = table;
  const bests = columns.map(({ id }, column) =>
    HIGH_SCORES.includes(id)
      ? String(Math.max(...table.rows.map(({ figures }) => Number(figures[column]) || 0)))
      : undefined,
  );
  const classes = columns.map(({ id }) => (LEADING.includes(id) ? 'is-leading' : undefined));
  return (
    <table aria-label={title}>
      <thead>
        <tr>
          <th scope="col">{nameHeading}</th>
          {columns.map(({ id, heading }, column) => (
            <th key={id} scope="col" class={classes[column]} data-column={id}>
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ place, name, figures }, row) => {
          const members = teams?.[row]?.members ?? [];
          return (
            <tr key={row}>
              <th scope="row">
                <span class="league-name">
                  <span class="league-place" data-place={place}>
                    {place}
                  </span>{' '}
                  {members.length > 0 && (
                    <span class="league-faces">
                      {members.slice(0, 2).map(({ player }, index) => (
                        <Face key={index} seat={player} />
                      ))}
                    </span>
                  )}
                  <span>
                    <bdi>{name}</bdi>{' '}
                    {members.length > 0 && <small>{members.map(({ player }) => player.name).join(', ')}</small>}
                  </span>
                </span>
              </th>
              {figures.map((figure, column) => (
                <td key={column} class={classes[column]} data-column={columns[column]?.id}>
                  {figure === bests[column] ? <mark>{figure}</mark> : figure}
                </td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

export function Results({ standings, week }: { standings: Standings; week: number }): JSX.Element | null {
  if (standings.results.length === 0) return null;
  return (
    <section class="card league-week">
      <h2>{t('Week {week}’s matches', { week })}</h2>
      {standings.results.map((result, index) => (
        <p key={index} class="league-result">
          <bdi>{result[0].team}</bdi> <b>{resultInWords(result)}</b> <bdi>{result[1].team}</bdi>
        </p>
      ))}
    </section>
  );
}

export function Bests({ standings, week }: { standings: Standings; week: number }): JSX.Element | null {
  const bests = bestsInWords(standings);
  if (bests.length === 0) return null;
  return (
    <section class="card league-week">
      <h2>{t('Week {week}’s best', { week })}</h2>
      {bests.map(({ title, score, names }) => (
        <p key={title} class="league-result">
          <span>{title}</span> <b>{score}</b> <span>{names}</span>
        </p>
      ))}
    </section>
  );
}
