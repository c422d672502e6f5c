import * as v from 'valibot';
import type { Status } from '../../engine/summary.ts';
import { ADMINISTRATOR_ID, administrators } from '../../players/guard.ts';
import type { PlayerChange } from '../../players/restore.ts';
import { pins } from '../../players/roster.ts';
import { mediaToWrite } from '../../storage/backup/media.ts';
import { chosen, isEmpty, withRevivedParts } from '../../storage/backup/merge.ts';
import type { Comparison, GameStep, ItemStep } from '../../storage/backup/plan.ts';
import type { Collection } from '../../storage/collection.ts';
import { itemKey } from '../../storage/keys.ts';
import { whenPlayed } from '../../words/dates.ts';
import { labelled, listed, quoted } from '../../words/lists.ts';
import { t } from '../../words/message.ts';
import { resultLine } from '../../words/report.ts';
import { sharedCollections } from './catalogue.ts';
import { storedPreferences } from './preferences.ts';
import { type Decisions, type Preview, playersIn } from './restore.ts';

const namedSchema = v.object({ name: v.string() });

function nameOf({ item: { value } }: ItemStep): string | undefined {
  return v.is(namedSchema, value) ? value.name : undefined;
}

const MOST_NAMES = 6;

function someOf(names: readonly string[]): string {
  const rest = names.length - MOST_NAMES;
  return listed(rest > 0 ? [...names.slice(0, MOST_NAMES), t('{rest} more', { rest })] : names);
}

/** One line about the things, or none if there are none. */
const lineIfAny = <T>(things: readonly T[], words: (count: number) => string): string[] =>
  things.length > 0 ? [words(things.length)] : [];

function changeTo({ before, partedFrom, after }: PlayerChange): string[] {
  const [was, ...others] = before;
  const { name } = after;
  if (partedFrom) return [t('Makes {name} and {other} two people again', { name, other: partedFrom.name })];
  if (!was) return [];
  if (others.length > 0)
    return [t('Makes {names} one person, {name}', { names: listed(before.map((player) => player.name)), name })];
  const isJoined = after.ids.some((id) => !was.ids.includes(id));
  if (isJoined && name !== was.name)
    return [
      t('Makes {name} the same person as the backup’s {other}, with all their games', { name: was.name, other: name }),
    ];
  const isRestyled =
    (was.colour !== after.colour || was.animal !== after.animal) && was.parts[0].editedAt !== after.parts[0].editedAt;
  return [
    isJoined && t('Joins {name}’s history from both devices', { name }),
    name !== was.name && t('Renames {name} to {newName}', { name: was.name, newName: name }),
    isRestyled && t('Changes {name}’s animal or colour', { name }),
  ].filter((line) => line !== false);
}

function aboutPeople(changes: readonly PlayerChange[]): string[] {
  const added = changes
    .filter(({ before, partedFrom }) => before.length === 0 && !partedFrom)
    .map(({ after }) => after.name);
  const locked = changes.filter(({ gainsPin }) => gainsPin).map(({ after }) => after.name);
  return [
    ...lineIfAny(added, (count) =>
      t('Adds {count, plural, one {# player} other {# players}}: {some}', { count, some: someOf(added) }),
    ),
    ...changes.flatMap(changeTo),
    ...lineIfAny(locked, (count) =>
      t('Adds {count, plural, one {# PIN} other {# PINs}}, for {some}', { count, some: someOf(locked) }),
    ),
  ];
}

const ADDS_GAMES: readonly (readonly [Status, (count: number) => string])[] = [
  ['finished', (count) => t('Adds {count, plural, one {# finished game} other {# finished games}}', { count })],
  ['unfinished', (count) => t('Adds {count, plural, one {# unfinished game} other {# unfinished games}}', { count })],
  ['abandoned', (count) => t('Adds {count, plural, one {# abandoned game} other {# abandoned games}}', { count })],
];

function aboutGames(steps: readonly GameStep[]): string[] {
  const games = (...comparisons: Comparison[]) => steps.filter(({ comparison }) => comparisons.includes(comparison));
  const added = ADDS_GAMES.flatMap(([status, words]) =>
    lineIfAny(
      games('new', 'deleted').filter(({ game }) => game.summary.status === status),
      words,
    ),
  );
  return [
    ...added,
    ...lineIfAny(games('later'), (count) =>
      t('Brings {count, plural, one {# game} other {# games}} up to date', { count }),
    ),
    ...lineIfAny(games('copy'), (count) =>
      t('Keeps both versions of {count, plural, one {# game} other {# games}} that went differently here', { count }),
    ),
  ];
}

const UNDECIDED: Decisions = { revived: new Set(), namesakes: [] };

/** Which of the secrets that the backup left out will be missing here afterwards. */
export function secretsToSetAgain(preview: Preview, decisions: Decisions): string[] {
  const withheld = new Set(preview.contents.withheld);
  const names = playersIn(preview, decisions)
    .filter(({ after, hasPin }) => !hasPin && after.ids.some((id) => withheld.has(itemKey(pins.name, id))))
    .map(({ after }) => after.name);
  const lacksAdministrator = !preview.hasAdministrator && withheld.has(itemKey(administrators.name, ADMINISTRATOR_ID));
  return [
    ...lineIfAny(names, () =>
      t('A backup holds no PINs. Set one again for {list}, under Players.', { list: listed(names) }),
    ),
    ...(lacksAdministrator ? [t('A backup holds no password. Set up the administrator again, under Players.')] : []),
  ];
}

/** What a restore will do, a line for each kind of change. None if all is here already. */
export function changesIn(preview: Preview, decisions: Decisions = UNDECIDED): string[] {
  const plan = chosen(preview.plan, decisions.revived);
  const items = plan.items.filter(({ comparison, copies }) => comparison !== 'later' || copies);
  const itemsOf = (collection: Collection) => items.filter((step) => step.collection === collection);
  const isDescribed = ({ collection, copies }: ItemStep) => copies && collection.describeMerge;
  const gameItems = items.filter((step) => !sharedCollections.includes(step.collection) && !isDescribed(step));
  const named = gameItems.flatMap((step) => nameOf(step) ?? []).map(quoted);
  // Even a merge that changes nothing is listed, since the backup's edit is passed over.
  const merges = withRevivedParts(preview.plan.items, decisions.revived).flatMap(
    ({ collection, copies, item }) => (copies && collection.describeMerge?.(copies.here, copies.backup, item)) ?? [],
  );

  const lines = [
    ...aboutPeople(playersIn(preview, decisions)),
    ...aboutGames(plan.games),
    ...lineIfAny(named, () => t('Brings in {some}', { some: someOf(named) })),
    ...merges,
    ...lineIfAny([...mediaToWrite(plan, preview.missingMedia)], (count) =>
      t('Adds {count, plural, one {# picture or sound} other {# pictures and sounds}}', { count }),
    ),
    ...lineIfAny(
      gameItems.filter((step) => nameOf(step) === undefined),
      () => t('Brings in the games’ own progress and choices'),
    ),
    ...lineIfAny(itemsOf(administrators), () => t('Adds the administrator, with the password they had then')),
    ...lineIfAny(itemsOf(storedPreferences), () => t('Takes the backup’s settings')),
  ];
  if (isEmpty(plan)) return lines;
  if (lines.length === 0) lines.push(t('Fills in the log and other details'));
  const { unreadable } = preview.contents;
  return [
    ...lines,
    ...lineIfAny(unreadable, (count) =>
      t('Keeps, but cannot open, {count, plural, one {# damaged or newer record} other {# damaged or newer records}}', {
        count,
      }),
    ),
  ];
}

/** Something that was deleted here, and the records that would bring it back. */
export interface Deleted {
  readonly label: string;
  readonly keys: readonly string[];
}

const labelOf = ({ label }: Collection) => label ?? t('Other details');

/** More than this, as after the records are cleared, share one tick. */
const MOST_GAMES_LISTED = 50;

export function deletedIn({ plan, catalogue }: Preview): Deleted[] {
  const isDeleted = ({ comparison }: GameStep | ItemStep) => comparison === 'deleted';
  const items = plan.items.filter(isDeleted);
  const named = items.filter(nameOf);

  // What refers to a named thing comes back with it, as a PIN does with its player.
  const groups = new Map<ItemStep | Collection, { label: string; keys: string[] }>();
  for (const step of [...named, ...items.filter((item) => !nameOf(item))]) {
    const text = nameOf(step) ? '' : JSON.stringify(step.item);
    const owner = named.find(({ item }) => item.id === step.item.id || text.includes(item.id));
    const label = (owner && nameOf(owner)) ?? labelOf(step.collection);
    const group = groups.get(owner ?? step.collection) ?? { label, keys: [] };
    group.keys.push(step.key);
    groups.set(owner ?? step.collection, group);
  }

  const games = plan.games.filter(isDeleted).map(({ key, game: { summary } }) => {
    const name = catalogue.definitions.find(({ id }) => id === summary.game)?.name ?? summary.game;
    const what = resultLine(summary, catalogue.definitions);
    return { label: labelled(name, `${what}, ${whenPlayed(summary)}`), keys: [key] };
  });
  const together = {
    label: t('{count, plural, one {# game} other {# games}}', { count: games.length }),
    keys: games.flatMap(({ keys }) => keys),
  };
  const parts = plan.items.flatMap(({ deletedParts = [] }) =>
    deletedParts.map(({ key, label }) => ({ label, keys: [key] })),
  );
  return [...groups.values(), ...parts, ...(games.length > MOST_GAMES_LISTED ? [together] : games)];
}
