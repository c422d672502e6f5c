import { type ReadonlySignal, signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Result } from '../../../../engine/result.ts';
import { CancelButton, Dialog, showDialog } from '../../../../ui/Dialog.tsx';
import { Problem } from '../../../../ui/Problem.tsx';
import { ProgressBar } from '../../../../ui/ProgressBar.tsx';
import { t } from '../../../../words/message.ts';
import { addPack } from '../store/pack-edits.ts';
import { readZippedPack, type ZippedPack } from '../store/zipped-pack.ts';
import { NameForm } from './NameForm.tsx';

/** How far the zip has been read, and then what it holds. */
type Unzipping = number | Result<ZippedPack>;

interface ContentsProps {
  unzipping: ReadonlySignal<Unzipping>;
  onSaved: (id: string) => void;
}

function Contents({ unzipping, onSaved }: ContentsProps): JSX.Element {
  const read = unzipping.value;
  if (typeof read === 'number' || !read.ok)
    return (
      <>
        {typeof read === 'number' ? (
          <ProgressBar label={t('Progress')} share={read} />
        ) : (
          <Problem>{read.reason}</Problem>
        )}
        <CancelButton />
      </>
    );
  const { name, questions, files } = read.value;
  const waiting = questions.filter(({ needsMedia }) => needsMedia).length;
  return (
    <NameForm action={t('Save pack')} name={name} save={(typed) => addPack(typed, questions, files)} onDone={onSaved}>
      <p role="status">
        {t(
          '{count, plural, one {# question} other {# questions}}, with {files, plural, one {# picture or sound} other {# pictures and sounds}}.',
          { count: questions.length, files: files.size },
        )}
      </p>
      {waiting > 0 && (
        <p class="problem">
          {t('The picture or sound of {count, plural, one {# question} other {# questions}} is missing or damaged.', {
            count: waiting,
          })}
        </p>
      )}
    </NameForm>
  );
}

/** Brings in a pack that was exported with its pictures and sounds. False, with nothing shown, if the file is no such pack. */
export async function importZippedPack(file: File, onSaved: (id: string) => void): Promise<boolean> {
  const unzipping = signal<Unzipping>(0);
  let dialog: Promise<string | undefined> | undefined;
  const show = (read: Unzipping) => {
    unzipping.value = read;
    dialog ??= showDialog<string>((answer) => (
      <Dialog title={t('A pack with pictures or sounds')} onClose={() => answer()}>
        <Contents unzipping={unzipping} onSaved={answer} />
      </Dialog>
    ));
  };
  const pack = await readZippedPack(file, show);
  if (!pack) return false;
  show(pack);
  const id = await dialog;
  if (id) onSaved(id);
  return true;
}
