import tray from 'picture:inbox-tray';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { t } from '../words/message.ts';
import { Field } from './fields.tsx';
import { Picture } from './Picture.tsx';
import { Problem } from './Problem.tsx';
import './file-source.css';

/** Takes files that are dropped or pasted anywhere on the screen. True while some are held over it. */
export function useDroppedFiles(onFiles: (files: File[], source: DataTransfer) => void): boolean {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const take = (source: DataTransfer) => source.files.length > 0 && onFiles([...source.files], source);
    const onDrag = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setOver(event.type === 'dragover');
      if (event.type === 'drop') take(event.dataTransfer);
    };
    const onPaste = ({ clipboardData }: ClipboardEvent) => {
      // Cells copied from a spreadsheet come with a picture of themselves, which is not what is meant.
      if (clipboardData && !clipboardData.types.includes('text/plain')) take(clipboardData);
    };
    const drags = ['dragover', 'dragleave', 'drop'] as const;
    for (const type of drags) addEventListener(type, onDrag);
    addEventListener('paste', onPaste);
    return () => {
      for (const type of drags) removeEventListener(type, onDrag);
      removeEventListener('paste', onPaste);
    };
  }, [onFiles]);
  return isOver;
}

export const useDroppedFile = (onFile: (file: File) => void): boolean =>
  useDroppedFiles(([file]) => file && onFile(file));

interface Props {
  /** The label of the box for pasting, and of the button under it. */
  pasteLabel: string;
  readLabel: string;
  /** Which files will do. */
  hint: string;
  /** Shown in the box for pasting. */
  example: string;
  /** The name of the file that pasted text becomes. */
  pastedName: string;
  /** Why the last file was refused. */
  problem: ComponentChildren;
  /** What may yet be tried with that file. */
  children?: ComponentChildren;
  isFileOver: boolean;
  /** Kept outside, so that it is still here to be mended after a refusal. */
  pasted: string;
  onPaste: (text: string) => void;
  onFile: (file: File) => void;
}

/** The first step of an import: a file that is chosen or dropped, or pasted text. */
export function FileSource(props: Props): JSX.Element {
  const { pasteLabel, readLabel, hint, example, pastedName, problem, children, isFileOver, pasted, onPaste, onFile } =
    props;
  const picker = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) picker.current?.focus();
  }, []);

  const onPick = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const file = input.files?.[0];
    if (file) onFile(file);
    // Or a file that has been mended could not be chosen again.
    input.value = '';
  };
  return (
    <>
      {problem && (
        <div class="card stack">
          <Problem>{problem}</Problem>
          {children}
        </div>
      )}
      <div class={isFileOver ? 'file-drop over' : 'file-drop'}>
        <Picture of={tray} />
        <label class="button primary">
          {t('Choose a file')}
          {/* No `accept`: files are known by their content, and phones grey out extensions that they do not know. */}
          <input ref={picker} type="file" onChange={onPick} />
        </label>
        <small>{hint}</small>
      </div>
      <Field label={pasteLabel} rows={6} placeholder={example} value={pasted} onInput={onPaste} />
      <button
        type="button"
        class="button"
        disabled={pasted.trim() === ''}
        onClick={() => onFile(new File([pasted], pastedName))}
      >
        {readLabel}
      </button>
    </>
  );
}
