import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Result } from '../engine/result.ts';
import { CancelButton, Dialog, showDialog } from './Dialog.tsx';
import { useOneAtATime } from './double-tap.ts';
import { Problem, useProblem } from './Problem.tsx';
import { attempt } from './toast.ts';
import './forms.css';

/** Reads one of a form’s fields by its name. */
export type ReadField = (name: string) => string;

interface Props<T> {
  /** The words on the button that submits. */
  action: string;
  submit: (field: ReadField) => Promise<Result<T>>;
  onDone: (value: T) => void;

  children: ComponentChildren;
}

/** A form whose work takes a moment, as checking a secret does, and may be refused. */
export function Form<T>({ action, submit, onDone, children }: Props<T>): JSX.Element {
  const form = useRef<HTMLFormElement>(null);
  const { isBusy, run } = useOneAtATime();
  const [problem, setProblem] = useProblem();

  const send = async (fields: FormData) => {
    setProblem('');
    const result = await attempt(() => submit((name) => String(fields.get(name) ?? '')));
    if (result.ok) return void onDone(result.value);
    setProblem(result.reason);
    // Beside a new secret, the one that was given may well be right.
    if (form.current?.querySelector('[autocomplete="new-password"]')) return;
    const retry = form.current?.querySelector<HTMLInputElement>('[autocomplete="current-password"]');
    retry?.focus();
    retry?.select();
  };

  const onSubmit = (event: SubmitEvent & { currentTarget: HTMLFormElement }) => {
    event.preventDefault();
    const fields = new FormData(event.currentTarget);
    run(() => send(fields));
  };

  return (
    <form ref={form} class="stack" onSubmit={onSubmit}>
      {children}
      <Problem>{problem}</Problem>
      <div class="buttons">
        <CancelButton />
        <button type="submit" class="button primary" aria-disabled={isBusy.value}>
          {action}
        </button>
      </div>
    </form>
  );
}

type DialogProps<T> = Pick<Props<T>, 'action' | 'submit' | 'children'> & { title: string };

/**
 * Shows a form in a dialog, and gives the result of its work, or undefined if it was not done. Work that is under way
 * cannot be cancelled, so it is waited for: a new recovery code must not go unseen.
 */
export async function askWithForm<T>({ title, submit, ...form }: DialogProps<T>): Promise<{ value: T } | undefined> {
  const tries: Promise<Result<T>>[] = [];
  const noted = (field: ReadField) => {
    const work = attempt(() => submit(field));
    tries.push(work);
    return work;
  };
  await showDialog((answer) => (
    <Dialog title={title} onClose={() => answer()}>
      <Form {...form} submit={noted} onDone={() => answer()} />
    </Dialog>
  ));
  const last = await tries.at(-1);
  return last?.ok ? last : undefined;
}
