import { type ComponentChildren, createContext, type JSX, render } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../words/message.ts';
import { useOneAtATime } from './double-tap.ts';
import { longestWord } from './longest-word.ts';
import { catchBack, route } from './route.ts';
import './widgets.css';
import './dialog.css';

interface Props {
  title: string;
  /** Said after the title as the dialog opens, since the focus may land beyond these words. */
  description?: string;
  /**
   * Called on Escape or Back, after asking if that would lose what has been typed. Left out, only the dialog's own
   * buttons close it. It stays open for as long as it is rendered.
   */
  onClose?: () => void;
  /** There is work to lose that no field holds. */
  isChanged?: boolean;
  children: ComponentChildren;
}

type Field = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

/** A PIN is quicker to type again than to be asked about, and a choice outside a form has taken effect already. */
const WORK =
  'textarea, input:not([type=password], [type=radio], [type=checkbox], [type=range]), form :is(select, [type=radio], [type=checkbox])';

const contentOf = (field: Field): string =>
  field instanceof HTMLInputElement && /radio|checkbox/.test(field.type)
    ? field.checked
      ? 'ticked'
      : ''
    : field.value.trim();

/** The lowest first. */
const openDialogs: HTMLDialogElement[] = [];

/** A browser lets a page refuse Escape only once in a row, and then closes its dialogs. They must open again in order. */
function reopenAll(): void {
  if (openDialogs.every(({ open }) => open)) return;
  for (const dialog of openDialogs.toReversed()) dialog.close();
  for (const dialog of openDialogs) dialog.showModal();
}

const Dismiss = createContext<(() => void) | undefined>(undefined);

/** Closes the dialog round it as Escape does, after asking if that would lose work. */
export function CancelButton(): JSX.Element | null {
  const dismiss = useContext(Dismiss);
  return dismiss ? (
    <button type="button" class="button" onClick={dismiss}>
      {t('Cancel')}
    </button>
  ) : null;
}

const mayDiscard = () =>
  confirm({
    title: t('Discard what you typed?'),
    text: t('It has not been saved.'),
    yes: t('Discard'),
    no: t('Keep editing'),
  });

export function Dialog(props: Props): JSX.Element {
  const { title, onClose, children } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  const latest = useRef(props);
  latest.current = props;
  const openedWith = useRef(new Map<Field, string>());
  const touched = useRef(new Set<Field>());
  const asking = useOneAtATime();
  const isEdited = (field: Field) => field.isConnected && contentOf(field) !== (openedWith.current.get(field) ?? '');
  const hasWork = () => latest.current.isChanged || [...touched.current].some(isEdited);
  const dismiss = () => {
    if (!latest.current.onClose) return;
    if (hasWork()) asking.run(async () => (await mayDiscard()) && latest.current.onClose?.());
    else latest.current.onClose();
  };

  useLayoutEffect(() => {
    const element = dialog.current;
    if (!element) return;
    const listening = new AbortController();
    const { signal } = listening;
    for (const field of element.querySelectorAll<Field>(WORK)) openedWith.current.set(field, contentOf(field));
    openDialogs.push(element);
    element.showModal();
    element.addEventListener('close', reopenAll, { signal });
    addEventListener('beforeunload', (event) => (hasWork() || !latest.current.onClose) && event.preventDefault(), {
      signal,
    });
    const release = catchBack(dismiss);
    return () => {
      release();
      listening.abort();
      openDialogs.splice(openDialogs.indexOf(element), 1);
      // Closing, unlike removing, hands the focus back to where it was.
      element.close();
    };
  }, []);

  const onCancel = (event: Event) => {
    // A file picker that is cancelled inside the dialog says so with the same event.
    if (event.target !== event.currentTarget) return;
    event.preventDefault();
    dismiss();
  };
  const onInput = ({ target }: Event) => {
    const field = target as Field;
    if (field.matches(WORK)) touched.current.add(field);
  };

  return (
    <dialog
      ref={dialog}
      class="dialog"
      aria-label={title}
      aria-description={props.description}
      data-must-answer={onClose ? undefined : ''}
      onCancel={onCancel}
      onInput={onInput}
    >
      <div class="stack">
        <h2 style={longestWord(title)}>{title}</h2>
        <Dismiss.Provider value={dismiss}>{children}</Dismiss.Provider>
      </div>
    </dialog>
  );
}

/** Shows a dialog until it calls `answer`. Leaving the screen answers undefined, unless it must be answered. */
export function showDialog<T>(dialog: (answer: (value?: T) => void) => JSX.Element): Promise<T | undefined> {
  return new Promise((resolve) => {
    const host = (document.querySelector('.tinted:has(main)') ?? document.body).appendChild(
      document.createElement('div'),
    );
    const screen = route.peek();
    const stop = route.subscribe((now) => {
      if (now !== screen && !host.querySelector('[data-must-answer]')) answer();
    });
    function answer(value?: T): void {
      stop();
      render(null, host);
      host.remove();
      resolve(value);
    }
    render(dialog(answer), host);
  });
}

interface Question<T> {
  title: string;
  text: string;
  /** The first is the main one. */
  choices: readonly (readonly [label: string, value: T])[];
  /** The words for choosing none of them. This button has the focus, so a stray Enter does no harm. */
  no?: string;
}

export function ask<T>({ title, text, choices, no = t('Cancel') }: Question<T>): Promise<T | undefined> {
  return showDialog<T>((answer) => (
    <Dialog title={title} description={text} onClose={() => answer()}>
      <p>{text}</p>
      {choices.map(([label, value], index) => (
        <button
          key={label}
          type="button"
          class={index === 0 ? 'button primary' : 'button'}
          onClick={() => answer(value)}
        >
          {label}
        </button>
      ))}
      <button type="button" class="button" autofocus onClick={() => answer()}>
        {no}
      </button>
    </Dialog>
  ));
}

export async function confirm({
  yes,
  ...question
}: Omit<Question<true>, 'choices'> & { yes: string }): Promise<boolean> {
  return (await ask({ ...question, choices: [[yes, true]] })) ?? false;
}
