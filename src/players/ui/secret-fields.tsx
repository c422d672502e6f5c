import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Result, refuse } from '../../engine/result.ts';
import type { Field } from '../../ui/Form.tsx';
import { useUniqueId } from '../../ui/use-unique-id.ts';

interface Props {
  label: string;
  autofocus?: boolean;
}

/** For a secret that is being given. Read it as the field `secret`. */
export function SecretField({ label, autofocus = false }: Props): JSX.Element {
  return (
    <label class="field">
      {label}
      <input class="input" type="password" name="secret" autofocus={autofocus} autocomplete="current-password" />
    </label>
  );
}

/** For a secret that is being chosen. It cannot be seen, so it is typed twice. Read it with `withNewSecret`. */
export function NewSecretFields({ label, hint, autofocus = false }: Props & { hint: string }): JSX.Element {
  const [isBegun, setBegun] = useState(false);
  const hintId = useUniqueId();
  return (
    <>
      <label class="field">
        {label}
        <input
          class="input"
          type="password"
          name="new"
          autofocus={autofocus}
          autocomplete="new-password"
          aria-describedby={hintId}
          onInput={({ currentTarget }) => setBegun(currentTarget.value !== '')}
        />
      </label>
      <small id={hintId} class="players-hint">
        {hint}
      </small>
      {isBegun && (
        <label class="field">
          Type it again
          <input class="input" type="password" name="again" autocomplete="new-password" />
        </label>
      )}
    </>
  );
}

export async function withNewSecret<T>(field: Field, use: (secret: string) => Promise<Result<T>>): Promise<Result<T>> {
  return field('new') === field('again') ? use(field('new')) : refuse('The two do not match. Type the same in both.');
}
