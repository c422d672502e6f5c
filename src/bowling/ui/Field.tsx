import type { ComponentChildren, JSX } from 'preact';
import '../../ui/forms.css';

interface Props {
  label: ComponentChildren;
  value: string;
  onInput: (value: string) => void;
  kind?: 'text' | 'number' | 'date';
  placeholder?: string;
  maxLength?: number;
}

export function Field({ label, onInput, kind = 'text', ...input }: Props): JSX.Element {
  return (
    <label class="field">
      {label}
      <input
        {...input}
        {...(kind === 'date' ? { type: 'date' } : { type: 'text' })}
        class="input"
        inputMode={kind === 'number' ? 'numeric' : undefined}
        autocomplete="off"
        autocorrect="off"
        spellcheck={false}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
      />
    </label>
  );
}
