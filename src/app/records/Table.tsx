import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../words/message.ts';
import type { Tally } from './tally.ts';

interface Row {
  readonly key: string;
  readonly name: ComponentChildren;
  readonly figures: readonly (string | number)[];
}

interface Props {
  label: string;
  /** The first is over the names. */
  columns: readonly string[];
  rows: readonly Row[];
}

const FEW = 8;

/** Names down the side and figures across. A long one shows its first rows until asked for the rest. */
export function Table({ label, columns, rows }: Props): JSX.Element {
  const [isExpanded, setExpanded] = useState(false);
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: with large text it scrolls, and a keyboard must reach it */}
      <section class="records-table" aria-label={t('Table: {label}', { label })} tabIndex={0}>
        <table aria-label={label}>
          <thead>
            <tr>
              {columns.map((column) => (
                <th key={column} scope="col">
                  {column}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {(isExpanded ? rows : rows.slice(0, FEW)).map(({ key, name, figures }) => (
              <tr key={key}>
                <th scope="row">{name}</th>
                {figures.map((figure, index) => (
                  <td key={columns[index + 1]}>{figure}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      {rows.length > FEW && (
        <button type="button" class="button quiet" onClick={() => setExpanded(!isExpanded)}>
          {isExpanded ? t('Show fewer') : t('Show all {count}', { count: rows.length })}
        </button>
      )}
    </>
  );
}

export const TALLY_COLUMNS: readonly string[] = [t('Played'), t('Won'), t('Lost'), t('Drawn')];

export const tallyFigures = ({ played, won, lost, drawn }: Tally): number[] => [played, won, lost, drawn];

/** A few large figures side by side, each over its name. */
export function Figures({ names, figures }: Pick<Row, 'figures'> & { names: readonly string[] }): JSX.Element {
  return (
    <dl class="records-totals">
      {names.map((name, index) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figures[index]}</dd>
        </div>
      ))}
    </dl>
  );
}
