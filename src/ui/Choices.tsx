import type { JSX } from 'preact';
import { useUniqueId } from './use-unique-id.ts';
import './forms.css';

interface Choice<T> {
  readonly value: T;
  readonly label: string;
  readonly detail?: string;
}

interface Props<T> {
  legend: string;
  choices: readonly Choice<T>[];
  value: T;
  onChange: (value: T) => void;
}

/** One choice out of a few: radio buttons that look like keys. */
export function Choices<T>({ legend, choices, value, onChange }: Props<T>): JSX.Element {
  const group = useUniqueId();
  return (
    <fieldset>
      <legend>{legend}</legend>
      <div class="choices">
        {choices.map((choice) => (
          <label key={choice.label} class="choice">
            <input type="radio" name={group} checked={choice.value === value} onChange={() => onChange(choice.value)} />
            <b>{choice.label}</b> {choice.detail && <small>{choice.detail}</small>}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
