import type { ComponentChildren, JSX } from 'preact';
import { Button } from '../../../../ui/Button.tsx';
import { Dialog } from '../../../../ui/Dialog.tsx';
import { t } from '../../../../words/message.ts';

/** A field is saved as it loses the focus, which a tap on a button does not always take. */
export function saveTyping(): void {
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
}

/** The first field within the selector whose typing was refused. */
export const refusedField = (selector: string): HTMLInputElement | undefined =>
  [...document.querySelectorAll<HTMLInputElement>(`${selector} input`)].find(({ validity }) => validity.customError);

/** Saves what is being typed. Returns false, and focuses the field, if one within the selector was refused. */
export function trySaveTyping(selector: string): boolean {
  saveTyping();
  const refused = refusedField(selector);
  refused?.focus();
  return !refused;
}

interface PanelProps {
  title: string;
  isWide?: boolean;
  onClose: () => void;
  children: ComponentChildren;
}

/** A dialog whose changes take effect as they are made. */
export function Panel({ title, isWide, onClose, children }: PanelProps): JSX.Element {
  const dismiss = () => {
    saveTyping();
    onClose();
  };
  return (
    <Dialog title={title} onClose={dismiss}>
      {/* The dialog would otherwise ask whether to discard what has already been saved. */}
      <div class={`stack host-panel ${isWide ? 'is-wide' : ''}`} onInput={(event) => event.stopPropagation()}>
        {children}
      </div>
      <div class="host-done">
        <Button class="primary" label={t('Done')} onClick={() => trySaveTyping('.host-panel') && onClose()} />
      </div>
    </Dialog>
  );
}
