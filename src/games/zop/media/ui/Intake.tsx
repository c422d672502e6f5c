import frame from 'picture:framed-picture';
import saxophone from 'picture:saxophone';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Result } from '../../../../engine/result.ts';
import { LARGEST_FILE_MB, type MediaFiles } from '../../../../storage/media/files.ts';
import { useDroppedFiles } from '../../../../ui/FileSource.tsx';
import { Picture } from '../../../../ui/Picture.tsx';
import { ProgressBar } from '../../../../ui/ProgressBar.tsx';
import { attempt } from '../../../../ui/toast.ts';
import { t } from '../../../../words/message.ts';
import type { NamedMedia } from '../attach.ts';
import { filesDropped, isSystemFile } from './folders.ts';
import { type Prepared, prepare } from './prepare.ts';
import './media.css';

/** A night has no room for more. */
const MOST_AT_ONCE = 200;

/** Files on their way in: each is made ready, and then all are stored together. */
export interface Intake {
  /** The progress, from 0 to 1, while it is busy. */
  readonly share: number | undefined;
  /** A sentence for each file that was not taken, and one if storing failed. */
  readonly problems: readonly string[];
  readonly taken: number;
  /** `refusals` are for files that came with these, and have been turned away already. */
  take(files: readonly File[], refusals?: readonly string[]): void;
  /** Waits for the files that are on their way. False if one of those was not taken. */
  finished(): Promise<boolean>;
}

type Store = (named: readonly NamedMedia[], files: MediaFiles) => Promise<Result<unknown>>;

export function useIntake(store: Store): Intake {
  const [status, setStatus] = useState<Pick<Intake, 'share' | 'problems' | 'taken'>>({
    share: undefined,
    problems: [],
    taken: 0,
  });
  const underWay = useRef<Promise<boolean>>(undefined);

  const addFiles = async (files: readonly File[], refusals: readonly string[]) => {
    const problems = [...refusals];
    const ready: Prepared[] = [];
    const isTooMany = files.length > MOST_AT_ONCE;
    if (isTooMany) problems.push(t('That is over the limit of {most} files at a time.', { most: MOST_AT_ONCE }));
    // One by one, since a photo takes a hundred megabytes while it is being drawn.
    for (const [index, file] of (isTooMany ? [] : files).entries()) {
      setStatus({ share: index / files.length, problems: [], taken: 0 });
      const prepared = await prepare(file);
      if (prepared.ok) ready.push(prepared.value);
      else problems.push(prepared.reason);
    }
    const byHash = new Map(ready.map(({ media, file }) => [media.hash, file]));
    const stored = ready.length > 0 ? await attempt(() => store(ready, byHash)) : undefined;
    if (stored?.ok === false) problems.push(stored.reason);
    setStatus({ share: undefined, problems, taken: stored?.ok ? ready.length : 0 });
    return problems.length === 0;
  };
  return {
    ...status,
    take(files, refusals = []) {
      const wanted = files.filter((file) => !isSystemFile(file));
      const work = Promise.resolve(underWay.current).then(() => addFiles(wanted, refusals));
      underWay.current = work;
      work.then(() => {
        if (underWay.current === work) underWay.current = undefined;
      });
    },
    finished: async () => underWay.current ?? true,
  };
}

interface FileButtonProps {
  label: string;
  isMany?: boolean;
  /** Opens a phone's camera. */
  isCamera?: boolean;
  onFiles: (files: File[]) => void;
}

/** A button that opens the system's picker. */
export function FileButton({ label, isMany, isCamera, onFiles }: FileButtonProps): JSX.Element {
  const onChange = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const files = [...(input.files ?? [])];
    // Or the same file could not be chosen again.
    input.value = '';
    if (files.length > 0) onFiles(files);
  };
  return (
    <label class={isCamera ? 'button media-camera' : 'button'}>
      {label}
      <input
        type="file"
        accept={isCamera ? 'image/*' : 'image/*,audio/*,.mp3,.m4a,.wav,.ogg,.opus,.flac'}
        capture={isCamera ? 'environment' : undefined}
        multiple={isMany}
        onChange={onChange}
      />
    </label>
  );
}

export function IntakeStatus({ intake: { share, problems, taken } }: { intake: Intake }): JSX.Element {
  return (
    <>
      {share !== undefined && <ProgressBar label={t('Progress')} share={share} />}
      <p class="unseen" role="status">
        {taken > 0 && t('{count, plural, one {# file} other {# files}} added.', { count: taken })}
      </p>
      <div class="problem" role="alert">
        {problems.map((problem, index) => (
          <p key={index}>{problem}</p>
        ))}
      </div>
    </>
  );
}

/** Takes files for a whole round, whether they are chosen, or dropped or pasted anywhere on the screen. */
export function FileDrop({ intake }: { intake: Intake }): JSX.Element {
  // What is dropped on a dialog is meant for that.
  const isOver = useDroppedFiles(
    (_, source) => document.querySelector('dialog[open]') || filesDropped(source).then(intake.take),
  );
  return (
    <>
      <div class={isOver ? 'media-drop over' : 'media-drop'}>
        <span>
          <Picture of={frame} />
          <Picture of={saxophone} />
        </span>
        <small>
          {t(
            'Drop files or a folder here to make a round. Each file’s name becomes its answer. Up to {most} MB each.',
            { most: LARGEST_FILE_MB },
          )}
        </small>
        <FileButton label={t('Add pictures or sounds')} isMany onFiles={intake.take} />
      </div>
      <IntakeStatus intake={intake} />
    </>
  );
}
