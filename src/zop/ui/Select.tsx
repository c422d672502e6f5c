import type { JSX } from 'preact';

interface Props {
  label: string;
  options: readonly (readonly [value: string, label: string])[];
  value: string;
  onChange: (value: string) => void;
}

/** One choice out of too many for a row of keys. */
export function Select({ label, options, value, onChange }: Props): JSX.Element {
  return (
    <label class="zop-lines zop-select">
      <b>{label}</b>
      <select class="input" value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}
