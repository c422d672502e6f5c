import type { JSX } from 'preact';
import type { SheetSample } from '../../sheets/account.ts';
import { cellAt, columnLetter } from '../../sheets/sheet.ts';
import { Field, Select } from '../../ui/fields.tsx';
import { t } from '../../words/message.ts';
import './importing.css';

interface Start {
  readonly sheet: number;
  readonly firstLine: number;
}

interface Props<Part> {
  sample: SheetSample;
  start: Start;
  /** What a column can be said to hold, each with its name. */
  parts: readonly (readonly [Part, string])[];
  partOf: (column: number) => Part | undefined;
  onPart: (column: number, part: Part | undefined) => void;
  onStart: (start: Start) => void;
}

/** The person's own rows, with a choice over each column and a mark beside the first row to be read. */
export function ColumnPointer<Part extends string>(props: Props<Part>): JSX.Element {
  const { sample, start, parts, partOf, onPart, onStart } = props;
  const { sheet, firstLine } = start;
  const { sheetNames, columns, rows } = sample;
  const firstShown = rows.find(({ line }) => line >= firstLine)?.line;
  const onTyped = (typed: string) => /^\d{0,7}$/.test(typed) && onStart({ sheet, firstLine: Number(typed) });
  return (
    <>
      <div class="import-start">
        {sheetNames.length > 1 && (
          <Select
            label={t('Sheet')}
            options={[...sheetNames.entries()]}
            value={sheet}
            onChange={(chosen) => onStart({ sheet: chosen, firstLine })}
          />
        )}
        <Field label={t('First row')} kind="number" value={String(firstLine || '')} onInput={onTyped} />
      </div>
      <section class="card import-grid" aria-label={t('Your rows')}>
        <table>
          <thead>
            <tr>
              <th scope="col">{t('First row')}</th>
              {columns.map(({ index, heading }) => (
                <th key={index} scope="col" data-part={partOf(index)}>
                  <Select<Part | ''>
                    label={`${columnLetter(index)}${heading && `: ${heading}`}`}
                    options={[['', t('Other')], ...parts]}
                    value={partOf(index) ?? ''}
                    onChange={(part) => onPart(index, part || undefined)}
                  />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.line} class={row.line < firstLine ? 'above' : undefined}>
                <th scope="row">
                  <label class="row">
                    <input
                      type="radio"
                      name="first"
                      checked={row.line === firstShown}
                      onChange={() => onStart({ sheet, firstLine: row.line })}
                    />
                    <span class="unseen">{t('Start at row')} </span>
                    {row.line}
                  </label>
                </th>
                {columns.map(({ index }) => (
                  <td key={index} data-part={row.line < firstLine ? undefined : partOf(index)} dir="auto">
                    {cellAt(row, index)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </>
  );
}
