import { watch } from '../../storage/changes.ts';
import { CLEARED } from '../../storage/database.ts';

/** When another tab resets the app, this one starts afresh too, or it would go on showing a game that is gone. */
export function followReset(): void {
  const startAfresh = () => {
    history.replaceState({}, '', '#/');
    location.reload();
  };
  watch([CLEARED], startAfresh, 'other tabs');
}
