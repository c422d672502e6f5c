import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Result } from '../../../../engine/result.ts';
import { useOneAtATime } from '../../../../ui/double-tap.ts';
import { Problem, useProblem } from '../../../../ui/Problem.tsx';
import { attempt } from '../../../../ui/toast.ts';
import { t } from '../../../../words/message.ts';

interface Props {
  /** There is typing that a reload would lose. */
  isChanged: boolean;
  save: () => Promise<Result<unknown>>;
  children: ComponentChildren;
}

/** Enter goes on to the next field, as in a spreadsheet, where it would otherwise save half a form. */
function moveOnEnter(event: KeyboardEvent & { currentTarget: HTMLFormElement }): void {
  if (event.key !== 'Enter' || !(event.target instanceof HTMLInputElement)) return;
  event.preventDefault();
  const stops = [...event.currentTarget.querySelectorAll<HTMLElement>('input:not([readonly]), [type=submit]')];
  stops[stops.indexOf(event.target) + 1]?.focus();
}

/** A long form, with Save and any refusal always in view. */
export function SavingForm({ isChanged, save, children }: Props): JSX.Element {
  const [problem, setProblem] = useProblem();
  const saving = useOneAtATime();
  useEffect(() => {
    const warn = (event: Event) => isChanged && event.preventDefault();
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [isChanged]);
  const submit = (event: Event) => {
    event.preventDefault();
    saving.run(async () => {
      const saved = await attempt(save);
      setProblem(saved.ok ? '' : saved.reason);
    });
  };
  return (
    <form class="stack fill" onSubmit={submit} onInput={() => setProblem('')} onKeyDown={moveOnEnter}>
      {children}
      <div class="sticky-bar stack league-save">
        <Problem>{problem}</Problem>
        <button type="submit" class="button primary" aria-disabled={saving.isBusy.value}>
          {t('Save')}
        </button>
      </div>
    </form>
  );
}
