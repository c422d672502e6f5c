import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { grouped } from '../../../../engine/lists.ts';
import { ok, type Result } from '../../../../engine/result.ts';
import { nameKey, type Seat, seatKey } from '../../../../engine/seat.ts';
import { usePaged } from '../../../../play/importing/use-paged.tsx';
import { checkName, playerCalled } from '../../../../players/line-up.ts';
import { NOBODY, seatsAgain } from '../../../../players/people.ts';
import { seatOf } from '../../../../players/profiles.ts';
import { usePeople } from '../../../../players/ui/use-people.ts';
import type { Item } from '../../../../storage/collection.ts';
import { Field, Select } from '../../../../ui/fields.tsx';
import { t } from '../../../../words/message.ts';
import { likelyBowler, withoutSubMark } from '../import.ts';
import type { Scores } from '../read-scores.ts';
import { type Import, newcomerSeat } from '../store/imports.ts';
import '../../ui/table.css';

/** Whose games a name in the file has: someone's here, by their `seatKey`, or a new bowler's, or nobody's. */
interface Owner {
  readonly choice: string;
  readonly newName: string;
}

const NEW = 'new';
const LEFT_OUT = 'none';

interface Owners {
  /** Each name in the file, with how many games it has. */
  readonly names: readonly { readonly name: string; readonly count: number }[];
  /** By the `nameKey` of each: its seat, none if it is left out, or why a new bowler's name will not do. */
  readonly seats: ReadonlyMap<string, Result<Seat | undefined>>;
  readonly ownerFields: JSX.Element;
}

/** Matches the names in a file to people, and gives the fields that change the match. `earlier` is latest first. */
export function useOwners(games: Scores['games'], earlier: readonly Item<Import>[]): Owners {
  const people = usePeople() ?? NOBODY;
  const [chosen, setChosen] = useState<ReadonlyMap<string, Owner>>(new Map());
  const here = useMemo(() => people.players.map(seatOf), [people]);
  const names = useMemo(
    () =>
      grouped(games, ({ bowler = '' }) => nameKey(bowler)).map((own) => ({
        name: own[0]?.bowler ?? '',
        count: own.length,
      })),
    [games],
  );
  const owners = useMemo(() => {
    const before = earlier
      .flatMap(({ value }) => value.names)
      .map(([name, seat]) => [name, seatsAgain(people, [seat])[0] as Seat] as const);
    const inFile = names.map(({ name }) => name);
    return new Map(
      inFile.map((name) => {
        const likely = likelyBowler(name, inFile, here, before);
        const offered = { choice: likely ? seatKey(likely) : NEW, newName: withoutSubMark(name) };
        return [nameKey(name), chosen.get(name) ?? offered];
      }),
    );
  }, [names, here, chosen]);
  const seats = useMemo(() => {
    const seatFor = ({ choice, newName }: Owner): Result<Seat | undefined> => {
      if (choice !== NEW) return ok(here.find((seat) => seatKey(seat) === choice));
      const name = checkName(newName);
      return name.ok ? ok(playerCalled(here, name.value) ?? newcomerSeat(people, name.value)) : name;
    };
    return new Map([...owners].map(([key, owner]) => [key, seatFor(owner)]));
  }, [owners]);
  const [shownNames, moreNames] = usePaged(names, t('Show more names'));

  const options = [
    ...here.map((seat) => [seatKey(seat), seat.name] as const),
    [NEW, t('A new bowler')] as const,
    [LEFT_OUT, t('Leave out')] as const,
  ];
  const ownerFields = (
    <>
      <h2>{t('Whose games are they?')}</h2>
      {shownNames.map(({ name, count }) => {
        const owner = owners.get(nameKey(name)) as Owner;
        const change = (changes: Partial<Owner>) => setChosen(new Map(chosen).set(name, { ...owner, ...changes }));
        return (
          <div key={name} class="stack">
            <Select
              label={t('{name} ({count, plural, one {# game} other {# games}})', { name: name || t('No name'), count })}
              options={options}
              value={owner.choice}
              onChange={(choice) => change({ choice })}
            />
            {owner.choice === NEW && (!checkName(name).ok || withoutSubMark(name) !== name) && (
              <Field
                label={name ? t('Name for {name}', { name }) : t('Their name')}
                value={owner.newName}
                onInput={(newName) => change({ newName })}
              />
            )}
          </div>
        );
      })}
      {moreNames}
    </>
  );
  return { names, seats, ownerFields };
}
