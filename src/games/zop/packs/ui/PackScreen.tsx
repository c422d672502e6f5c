import microphone from 'picture:microphone';
import printer from 'picture:printer';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Result } from '../../../../engine/result.ts';
import { unlock } from '../../../../players/ui/unlock.tsx';
import { useStored } from '../../../../storage/use-stored.ts';
import { Button } from '../../../../ui/Button.tsx';
import { confirm } from '../../../../ui/Dialog.tsx';
import { useOneAtATime } from '../../../../ui/double-tap.ts';
import { shareOrDownloadAll } from '../../../../ui/files.ts';
import { Picture } from '../../../../ui/Picture.tsx';
import { Problem, useProblem } from '../../../../ui/Problem.tsx';
import { ProgressBar } from '../../../../ui/ProgressBar.tsx';
import { go, up } from '../../../../ui/route.ts';
import { Screen } from '../../../../ui/Screen.tsx';
import { attempt, say } from '../../../../ui/toast.ts';
import { t } from '../../../../words/message.ts';
import { deletePack, exportPack, renamePack } from '../store/pack-edits.ts';
import { loadLabel, PACK_KEYS, type PackLabel } from '../store/packs.ts';
import { Editor } from './Editor.tsx';
import { askForName } from './NameForm.tsx';
import { AwaitedFiles } from './PackFiles.tsx';
import { HELP, nightPath, PACKS, questionsCount } from './parts.tsx';

function PackActions({ id, name, count }: PackLabel): JSX.Element {
  const [problem, setProblem] = useProblem();
  const [share, setShare] = useState<number>();
  const exporting = useOneAtATime();
  async function run<T>(operation: () => Promise<Result<T>>, onDone?: (value: T) => void): Promise<void> {
    const result = await attempt(operation);
    setProblem(result.ok ? '' : result.reason);
    if (result.ok) onDone?.(result.value);
  }
  const onRename = async () => {
    if (await unlock(t('The administrator’s password is needed to rename a pack.')))
      await askForName(t('Rename pack'), { action: t('Save'), name, save: (typed) => renamePack(id, typed) });
  };
  const onExport = async () => {
    if (await unlock(t('The administrator’s password is needed to export a pack with its answers.')))
      await exporting.run(() =>
        run(() => exportPack(id, setShare), shareOrDownloadAll).finally(() => setShare(undefined)),
      );
  };
  const onSend = () => run(async () => (await import('../../pack-link/ui/send-pack.tsx')).sendPack(id));
  const onDelete = async () => {
    const text = t('Its questions will be gone for good. Games that used them are kept.');
    if (
      !(await unlock(t('The administrator’s password is needed to delete a pack.'))) ||
      !(await confirm({ title: t('Delete “{name}”?', { name }), text, yes: t('Delete pack') }))
    )
      return;
    await run(
      () => deletePack(id),
      () => {
        say(t('Pack deleted.'));
        up(PACKS);
      },
    );
  };
  return (
    <div class="stack pack-side">
      {count > 0 && (
        <>
          <Button class="primary" label={t('Play')} onClick={() => go(`/zop/new/${id}`)} />
          <div class="buttons">
            <button type="button" class="button" onClick={() => go(nightPath(id))}>
              <Picture of={microphone} /> {t('Quiz night')}
            </button>
            <button type="button" class="button" onClick={() => go(`/zop/host/worksheet/${id}`)}>
              <Picture of={printer} /> {t('Print')}
            </button>
          </div>
        </>
      )}
      <div class="buttons">
        <Button label={t('Rename')} onClick={onRename} />
        <Button label={t('Export')} disabled={count === 0} onClick={onExport} />
        <Button label={t('Send')} disabled={count === 0} onClick={onSend} />
        <Button class="danger" label={t('Delete')} onClick={onDelete} />
      </div>
      {share !== undefined && <ProgressBar label={t('Progress')} share={share} />}
      <AwaitedFiles id={id} />
      <Problem>{problem}</Problem>
    </div>
  );
}

export function PackScreen({ id }: { id: string }): JSX.Element | null {
  const label = useStored(PACK_KEYS, async () => (await loadLabel(id).catch(() => undefined)) ?? null);
  if (label === undefined) return null;
  if (label === null)
    return (
      <Screen title={t('Pack not found')} parent={PACKS}>
        <p class="empty">{t('This pack has been deleted, or cannot be read.')}</p>
      </Screen>
    );
  return (
    <Screen
      title={label.name}
      parent={PACKS}
      help={HELP}
      stage={
        <div class="row">
          <span class="pill">{questionsCount(label.count)}</span>
        </div>
      }
      class="pack-wide"
    >
      <div class="pack-columns">
        <PackActions {...label} />
        <Editor id={id} isEmpty={label.count === 0} />
      </div>
    </Screen>
  );
}
