import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { cleanName, isolated } from '../../../../engine/names.ts';
import { ok, type Result, refuse, worded } from '../../../../engine/result.ts';
import { ANIMALS } from '../../../../players/looks.ts';
import { deleteItem, type Item } from '../../../../storage/collection.ts';
import { itemKey } from '../../../../storage/keys.ts';
import { useStored } from '../../../../storage/use-stored.ts';
import { Button, IconButton } from '../../../../ui/Button.tsx';
import { confirm } from '../../../../ui/Dialog.tsx';
import { askWithForm, type ReadField } from '../../../../ui/Form.tsx';
import { Field } from '../../../../ui/fields.tsx';
import { CROSS } from '../../../../ui/Icon.tsx';
import { announced } from '../../../../ui/toast.ts';
import { t } from '../../../../words/message.ts';
import { namesIn } from '../class-list.ts';
import { checkTeams, LONGEST_NAME, MOST_TEAMS, type TeamIdentity } from '../core/teams.ts';
import { type ClassList, classLists, keepClass, listClasses } from '../store/classes.ts';
import { wordRefusal } from '../words/refusals.ts';

async function forgetList({ id, value: { name } }: Item<ClassList>): Promise<void> {
  const text = t('Nights that were played with it are kept.');
  if (await confirm({ title: t('Delete “{name}”?', { name }), text, yes: t('Delete'), no: t('Keep it') }))
    await announced(async () => ok(await deleteItem(classLists, id)), t('List deleted.'));
}

function Fields(): JSX.Element {
  const kept = useStored([itemKey(classLists.name)], listClasses) ?? [];
  const [pasted, setPasted] = useState('');
  const [name, setName] = useState('');
  const fillFrom = (list: ClassList) => {
    setPasted(list.names.join('\n'));
    setName(list.name);
  };
  return (
    <>
      {kept.length > 0 && (
        <ul class="host-team-list" aria-label={t('Kept lists')}>
          {kept.map((item) => (
            <li key={item.id} class="row">
              <Button class="grow" label={item.value.name} dir="auto" onClick={() => fillFrom(item.value)} />
              <IconButton
                path={CROSS}
                label={t('Delete {name}', { name: isolated(item.value.name) })}
                onClick={() => forgetList(item)}
              />
            </li>
          ))}
        </ul>
      )}
      <Field
        label={t('Names, one to a line')}
        name="names"
        rows={7}
        hint={t('{count} of up to {most}. They take the place of the teams.', {
          count: namesIn(pasted).length,
          most: MOST_TEAMS,
        })}
        value={pasted}
        onInput={setPasted}
      />
      <Field
        label={t('Keep this list as')}
        name="name"
        hint={t('Such as “Class 5B”. Leave it empty for a list that you need only once.')}
        maxLength={LONGEST_NAME}
        value={name}
        onInput={setName}
      />
    </>
  );
}

async function readTeams(field: ReadField): Promise<Result<TeamIdentity[]>> {
  const names = namesIn(field('names'));
  const tooLong = names.find(({ length }) => length > LONGEST_NAME);
  if (tooLong && names.length <= MOST_TEAMS)
    return refuse(
      t('“{start}…” is over {most} characters.', { start: tooLong.slice(0, LONGEST_NAME), most: LONGEST_NAME }),
    );
  const identities = names.map((name, index) => ({ name, animal: String(ANIMALS[index % ANIMALS.length]) }));
  const teams = worded(checkTeams(identities), wordRefusal);
  const name = cleanName(field('name'));
  if (teams.ok && name) await keepClass({ name, names });
  return teams;
}

/** Asks for a list of names, pasted or kept from before, and gives them as teams. */
export async function askForNames(): Promise<TeamIdentity[] | undefined> {
  const title = t('A list of names');
  return (await askWithForm({ title, action: t('Use these names'), submit: readTeams, children: <Fields /> }))?.value;
}
