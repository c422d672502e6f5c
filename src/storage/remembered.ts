import { useState } from 'preact/hooks';
import { type Collection, deleteItem, loadItem, saveItem } from './collection.ts';
import { itemKey } from './keys.ts';
import { useStored } from './use-stored.ts';

// What was last chosen is only a convenience, so storage that fails must never stop a game.

/** A collection of one value, such as the options of the last game. */
export interface Remembered<T> extends Collection<T> {
  /** What stands until something has been chosen. */
  readonly usual: T;
  /** The id of its item, if that is not `last`. */
  readonly id?: string;
}

const idOf = ({ id = 'last' }: { readonly id?: string }) => id;

export const loadRemembered = async <T>(choice: Remembered<T>): Promise<T> =>
  (await loadItem(choice, idOf(choice)).catch(() => undefined)) ?? choice.usual;

export const remember = <T>(choice: Remembered<T>, value: T): Promise<void> =>
  saveItem(choice, idOf(choice), value).catch(() => undefined);

export const forget = <T>(choice: Remembered<T>): Promise<void> =>
  deleteItem(choice, idOf(choice)).catch(() => undefined);

/** The choice, a way to change it that holds on screen if storage fails, and whether it has been read yet. */
export function useRemembered<T>(choice: Remembered<T>): [value: T, choose: (value: T) => void, isLoaded: boolean] {
  const stored = useStored([itemKey(choice.name)], async () => ({ value: await loadRemembered(choice) }));
  const [chosen, setChosen] = useState<T>();
  const choose = (value: T) => {
    setChosen(value);
    remember(choice, value);
  };
  return [chosen ?? stored?.value ?? choice.usual, choose, stored !== undefined];
}
