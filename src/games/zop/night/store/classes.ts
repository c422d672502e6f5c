import * as v from 'valibot';
import { newId } from '../../../../engine/random.ts';
import { nameKey } from '../../../../engine/seat.ts';
import { type Collection, getItems, type Item, loadItems, putItem } from '../../../../storage/collection.ts';
import { writeDurably } from '../../../../storage/database.ts';
import { alphabetically } from '../../../../words/lists.ts';

/** A list of names that is kept for next time. They are teams in a night, and never players. */
export interface ClassList {
  readonly name: string;
  readonly names: readonly string[];
}

export const classLists: Collection<ClassList> = {
  name: 'zop-class',
  schema: v.object({ name: v.string(), names: v.array(v.string()) }),
};

export async function listClasses(): Promise<Item<ClassList>[]> {
  const items = await loadItems(classLists).catch(() => []);
  return items.sort((a, b) => alphabetically(a.value.name, b.value.name));
}

/** Saves a list, in the place of any that has the same name. */
export const keepClass = (list: ClassList): Promise<void> =>
  writeDurably(async (writer) => {
    const old = (await getItems(writer, classLists)).find(({ value }) => nameKey(value.name) === nameKey(list.name));
    await putItem(writer, classLists, old?.id ?? newId(Date.now(), Math.random), list);
  });
