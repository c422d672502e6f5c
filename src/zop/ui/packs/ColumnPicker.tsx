import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Candidate, type Doubt, faultIn, KEY_MEANINGS, KEYS, type Reading } from '../../packs/table/reading.ts';
import { columnLetter } from '../../packs/table/sheet.ts';
import { Stage } from './Stage.tsx';

interface SelectProps<T> {
  label: string;
  choices: readonly (readonly [value: T, label: string])[];
  value: T;
  onChange: (value: T) => void;
}

function Select<T>({ label, choices, value, onChange }: SelectProps<T>): JSX.Element {
  const choose = ({ currentTarget }: { currentTarget: HTMLSelectElement }) => {
    const choice = choices[currentTarget.selectedIndex];
    if (choice) onChange(choice[0]);
  };
  return (
    <label class="pack-field">
      {label}
      <select class="input" value={String(value)} onChange={choose}>
        {choices.map(([one, words]) => (
          <option key={words} value={String(one)}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}

function ColumnForm({ doubt, start, onRead }: { doubt: Doubt; start: Reading; onRead: Props['onRead'] }): JSX.Element {
  const [reading, setReading] = useState(start);
  const [problem, setProblem] = useState('');
  const field = <Name extends keyof Reading>(name: Name) => ({
    value: reading[name],
    onChange: (value: Reading[Name]) => setReading({ ...reading, [name]: value }),
  });
  const toggle = (column: number) => {
    const others = reading.options.filter((option) => option !== column);
    const options = others.length < reading.options.length ? others : [...others, column].sort((a, b) => a - b);
    setReading({ ...reading, options });
  };
  const onSubmit = (event: Event) => {
    event.preventDefault();
    const options = reading.options.filter((column) => column !== reading.question && column !== reading.answer);
    const fault = faultIn({ ...reading, options });
    if (fault) setProblem(fault);
    else onRead({ ...reading, options });
  };
  const columns = doubt.columns.map(({ index, label }) => [index, label] as const);
  const starts = doubt.starts.map(({ line, label }) => [line, `${line}: ${label}`] as const);
  return (
    <form class="stack" onSubmit={onSubmit}>
      <Select label="Question column" choices={columns} {...field('question')} />
      <Select label="Answer column" choices={columns} {...field('answer')} />
      <Select label="The answer column gives" choices={KEYS.map((key) => [key, KEY_MEANINGS[key]])} {...field('key')} />
      <fieldset>
        <legend>Option columns</legend>
        {columns
          .filter(([column]) => column !== reading.question && column !== reading.answer)
          .map(([column, label]) => (
            <label key={column} class="row pack-tick">
              <input type="checkbox" checked={reading.options.includes(column)} onChange={() => toggle(column)} />
              {label}
            </label>
          ))}
      </fieldset>
      <Select label="First row of questions" choices={starts} {...field('firstLine')} />
      <p class="problem" role="alert">
        {problem}
      </p>
      <button type="submit" class="button primary">
        Read these columns
      </button>
    </form>
  );
}

function CandidateButton({ candidate, onRead }: { candidate: Candidate; onRead: Props['onRead'] }): JSX.Element {
  const { answer, key, example } = candidate;
  return (
    <button type="button" class="button pack-candidate" onClick={() => onRead(candidate)}>
      Column {columnLetter(answer)} gives {KEY_MEANINGS[key]}{' '}
      {example && (
        <small>
          {example.question} <b>✓ {example.answer}</b>
        </small>
      )}
    </button>
  );
}

interface Props {
  doubt: Doubt;
  /** Why the table was not read without asking. */
  message?: string;
  /** How it was read, if it has been. */
  current?: Reading;
  onRead: (reading: Reading) => void;
  onCancel: () => void;
}

/** Offers the likely readings of a table, with none chosen beforehand, and any other by its columns. */
export function ColumnPicker({ doubt, message, current, onRead, onCancel }: Props): JSX.Element {
  const start = current ?? doubt.readings[0];
  const form = start && <ColumnForm doubt={doubt} start={start} onRead={onRead} />;
  return (
    <>
      <Stage>{current ? 'Choose the columns' : 'Which answers are the right ones?'}</Stage>
      {doubt.sheetName && <p>On the sheet “{doubt.sheetName}”</p>}
      {current ? (
        form
      ) : (
        <>
          <p>{message}</p>
          {doubt.readings.map((candidate) => (
            <CandidateButton key={candidate} candidate={candidate} onRead={onRead} />
          ))}
          <details class="card pack-details">
            <summary>Choose the columns myself</summary>
            {form}
          </details>
        </>
      )}
      <button type="button" class="button quiet" onClick={onCancel}>
        Cancel
      </button>
    </>
  );
}
