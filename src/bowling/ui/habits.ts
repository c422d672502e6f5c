import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { type Collection, loadItem, saveItem } from '../../storage/collection.ts';
import { itemKey } from '../../storage/keys.ts';
import { useStored } from '../../ui/use-stored.ts';
import type { Options } from '../core/options.ts';

export const pinDeckHabit: Collection<boolean> = { name: 'bowling-pin-deck', schema: v.boolean() };

export const optionsHabit: Collection<Options> = {
  name: 'bowling-options',
  schema: v.object({
    label: v.string(),
    noTap: v.boolean(),
    hasHandicap: v.boolean(),
    base: v.string(),
    percent: v.string(),
  }),
};

export const collections: readonly Collection[] = [pinDeckHabit, optionsHabit];

const ID = 'last';

/** A choice that is remembered for next time. It is only a convenience, so it holds on screen if storage fails. */
export function useHabit<T>(habit: Collection<T>, usual: T): [T, (value: T) => void] {
  const stored = useStored([itemKey(habit.name)], () => loadItem(habit, ID).catch(() => undefined));
  const [chosen, setChosen] = useState<T>();
  const choose = (value: T) => {
    setChosen(value);
    saveItem(habit, ID, value).catch(() => undefined);
  };
  return [chosen ?? stored ?? usual, choose];
}
