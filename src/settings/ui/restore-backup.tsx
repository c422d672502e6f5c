import { ok, type Result, refuse } from '../../engine/result.ts';
import { unlock } from '../../players/ui/unlock.tsx';
import { showDialog } from '../../ui/ask.tsx';
import { route } from '../../ui/route.ts';
import { type Decisions, previewRestore, restore } from '../restore.ts';
import { RestorePreview } from './RestorePreview.tsx';

function cause(error: unknown): string {
  if (error instanceof DOMException && error.name === 'QuotaExceededError') return 'This device’s storage is full.';
  return error instanceof Error && !(error instanceof DOMException) ? error.message : 'Storage is full or blocked.';
}

/** Takes the player from a chosen file to a finished restore. Gives the words to show, which are none if cancelled. */
export async function restoreBackup(file: File, showProgress: (words: string) => void): Promise<Result<string>> {
  const screen = route.peek();
  try {
    if (!(await unlock('restore a backup'))) return ok('');
    showProgress('Checking the file…');
    const preview = await previewRestore(file);
    if (!preview.ok) return refuse(`${preview.reason} Nothing was changed.`);
    if (route.peek() !== screen) return ok('');
    showProgress('');
    const decisions = await showDialog<Decisions>((answer) => (
      <RestorePreview preview={preview.value} answer={answer} />
    ));
    if (!decisions) return ok('');
    showProgress('Restoring…');
    const hasChanged = await restore(preview.value, decisions);
    return ok(hasChanged ? 'Backup restored.' : 'Nothing needed restoring.');
  } catch (error) {
    return refuse(`The backup could not be restored. ${cause(error)} Nothing was changed.`);
  }
}
