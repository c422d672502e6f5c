import type { JSX } from 'preact';
import './forms.css';

interface Props<T> {
  label: string;
  options: readonly (readonly [value: T, label: string])[];
  value: T;
  onChange: (value: T) => void;
}

/** One choice out of many, in the browser's own list. */
export function Select<T extends string | number>({ label, options, value, onChange }: Props<T>): JSX.Element {
  const choose = ({ selectedIndex }: HTMLSelectElement) => {
    const option = options[selectedIndex];
    if (option) onChange(option[0]);
  };
  return (
    <label class="field">
      {label}
      <select class="input" value={value} onChange={({ currentTarget }) => choose(currentTarget)}>
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}
