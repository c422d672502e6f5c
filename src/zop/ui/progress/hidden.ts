import { deleteItem, loadItems, saveItem } from '../../../storage/collection.ts';
import { itemKey } from '../../../storage/keys.ts';
import { say } from '../../../ui/toast.ts';
import { useStored } from '../../../ui/use-stored.ts';
import type { Question } from '../../core/question.ts';
import { hidden } from './collections.ts';

/** The text of each hidden question, by its id. */
export async function loadHidden(): Promise<Map<string, string>> {
  const items = await loadItems(hidden).catch(() => []);
  return new Map(items.map(({ id, value }) => [id, value]));
}

export const useHidden = (): ReadonlyMap<string, string> | undefined => useStored([itemKey(hidden.name)], loadHidden);

const tell = (change: Promise<void>, done: string) =>
  change.then(
    () => say(done),
    () => say('That could not be saved. Try again later.'),
  );

export const hide = ({ id, text }: Question): Promise<void> =>
  tell(saveItem(hidden, id, text), 'Hidden from future rounds. Your answer stands.');

export const showAgain = (id: string): Promise<void> => tell(deleteItem(hidden, id), 'That question is back in play.');
