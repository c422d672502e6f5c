import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { swallowDoubleTap } from './double-tap.ts';
import { useUniqueId } from './use-unique-id.ts';
import './widgets.css';
import './dialog.css';

interface Props {
  title: string;
  /** Called on Escape. The dialog stays open for as long as it is rendered. */
  onClose: () => void;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useUniqueId();

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing, unlike removing, hands the focus back to where it was.
    return () => element?.close();
  }, []);

  return (
    <dialog ref={dialog} class="dialog" aria-labelledby={heading} onCancel={onClose} onClickCapture={swallowDoubleTap}>
      <div class="stack">
        <h2 id={heading}>{title}</h2>
        {children}
      </div>
    </dialog>
  );
}
