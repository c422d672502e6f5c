import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Result } from '../../engine/result.ts';
import { attempt } from './attempt.ts';
import './players.css';

interface Props<T> {
  /** The words on the button that submits. */
  action: string;
  /** Is given a way to read each field by its name. */
  submit: (field: (name: string) => string) => Promise<Result<T>>;
  onDone: (value: T) => void;
  onCancel?: () => void;
  children: ComponentChildren;
}

/** A form whose work takes a moment, as checking a secret does, and may be refused. */
export function Form<T>({ action, submit, onDone, onCancel, children }: Props<T>): JSX.Element {
  const form = useRef<HTMLFormElement>(null);
  const isRunning = useRef(false);
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useState('');

  const onSubmit = async (event: Event) => {
    event.preventDefault();
    if (isRunning.current || !form.current) return;
    const fields = new FormData(form.current);
    isRunning.current = true;
    setBusy(true);
    setProblem('');
    const result = await attempt(() => submit((name) => String(fields.get(name) ?? '')));
    isRunning.current = false;
    setBusy(false);
    if (result.ok) return onDone(result.value);
    setProblem(result.reason);
    const retry = form.current?.querySelector<HTMLInputElement>('[autocomplete="current-password"]');
    retry?.focus();
    retry?.select();
  };

  return (
    <form ref={form} class="stack" onSubmit={onSubmit}>
      {children}
      <p class="problem" role="alert">
        {problem}
      </p>
      <div class="players-buttons">
        {onCancel && (
          <button type="button" class="button" onClick={onCancel}>
            Cancel
          </button>
        )}
        <button type="submit" class="button primary" aria-disabled={isBusy}>
          {action}
        </button>
      </div>
    </form>
  );
}

interface FieldProps {
  label: string;
  name: string;
  autofocus?: boolean;
  /** Whether the secret is being chosen, rather than given. */
  isNew?: boolean;
}

export function SecretField({ label, name, autofocus = false, isNew = false }: FieldProps): JSX.Element {
  return (
    <label class="players-field">
      {label}
      <input
        class="input"
        type="password"
        name={name}
        autofocus={autofocus}
        autocomplete={isNew ? 'new-password' : 'current-password'}
      />
    </label>
  );
}
