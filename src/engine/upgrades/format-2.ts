// From format 1 to 2, a record at a time. Of the rest of the app it uses only `nameKey` and `idFromName`, which never change.
import { idFromName, nameKey } from '../seat.ts';

export type Fields = Readonly<Record<string, unknown>>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Grades, sizes and Zop's own categories were stored by their English names: "Art and music" is `art-and-music`. */
const asId = (name: unknown) =>
  name === 'Dinosaurs' ? 'prehistoric-life' : String(name).toLowerCase().replaceAll(' ', '-');

/** A pack's categories are its own words, and stay as they are. */
function withCategoryIds(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withCategoryIds);
  if (!isFields(value) || value.pack || String(value.id ?? value.question).startsWith('pack/')) return value;
  const fields = Object.entries(value).map(([name, field]) => [
    name,
    name === 'category' && field ? asId(field) : withCategoryIds(field),
  ]);
  return Object.fromEntries(fields);
}

/** The people's old collections, practice that was kept under a name, and the import that was waiting. */
export const KEYS_OF_FORMAT_1: readonly string[] = [
  'item/guest/',
  'item/player-claim/',
  'item/player-merge/',
  'item/zop-memory/guest:',
  'item/zop-schedule/guest:',
  'item/zop-level/guest:',
  'zop-import',
];

/** 2 for the name "Player 2". */
const numberIn = (name: string) => Number(/^player([1-9]\d?)$/.exec(nameKey(name))?.[1]) || undefined;

/** A guest's `seatKey`, such as `guest:ann`, as it is now. */
export function upgradeKey(key: string): string {
  if (!key.startsWith('guest:')) return key;
  const name = key.slice('guest:'.length);
  return numberIn(name) ? `unnamed:${numberIn(name)}` : `player:${idFromName(name)}`;
}

/** A guest gets the id of their name. In a game, "Player 1" gets the id under which it could already be named. */
export function upgradeSeat(seat: unknown, gameId?: string): Fields {
  const { name, playerId, computer, isTeam } = seat as Fields;
  if (playerId || computer || isTeam || typeof name !== 'string') return seat as Fields;
  const unnamed = numberIn(name);
  if (!unnamed) return { name, playerId: idFromName(name) };
  return { name, unnamed, ...(gameId && { seatId: `${gameId.replace(/_copy_.*/, '')}/${nameKey(name)}` }) };
}

/** A game with every seat changed. Those of bowling are also in its set-up and its moves. */
export function withSeats(saved: Fields, change: (seat: Fields) => Fields): Fields {
  const within = (value: unknown, field = ''): unknown => {
    if (Array.isArray(value)) return value.map((item) => within(item, field));
    if (!isFields(value)) return value;
    if (['player', 'players', 'absent'].includes(field) && 'name' in value) return change(value);
    return Object.fromEntries(Object.entries(value).map(([name, part]) => [name, within(part, name)]));
  };
  if (saved.game === 'zop-host') return saved;
  return saved.game === 'bowling' ? (within(saved) as Fields) : { ...saved, players: within(saved.players, 'players') };
}

/** What an id used to say, it now says in a field. The id stays as it is, since other records name it. */
function upgradeGame(old: Fields): Fields {
  const saved = withSeats(old, (seat) => upgradeSeat(seat, String(old.id)));
  const { id, game, setup } = saved;
  if (!isFields(setup)) return saved;
  const [, when, day] = /_(on|for)_(\d{4}-\d\d-\d\d)/.exec(String(id)) ?? [];
  const wasUndated = String(id).startsWith('000000000-') && isFields(setup.old);
  return {
    ...saved,
    ...(day && { daily: { day, wasBegunOnTheDay: when === 'on', isForHousehold: true } }),
    ...(String(game).startsWith('mines-') && { setup: { ...setup, grade: asId(setup.grade) } }),
    ...(String(game).startsWith('zop') && { setup: withCategoryIds(setup) }),
    ...(wasUndated && { setup: { ...setup, old: { ...(setup.old as Fields), wasUndated } } }),
  };
}

/** Packs and their labels were wrapped as `{ name, extended }` if the first release could not ask them. */
const unwrapped = (value: Fields): Fields => (isFields(value.extended) ? value.extended : value);

const SIDES = ['wording', 'difficulty', 'category', 'explanation', 'round', 'points', 'keepOrder'];

/** A pack that had never been edited had no `edits`, and an edit was of a whole question. */
function upgradePack(pack: Fields, editedAt: unknown): Fields {
  const { since = editedAt, parts = {} } = (pack.edits ?? {}) as { since?: number; parts?: Fields };
  const bySide = Object.entries(parts).flatMap(([part, at]) =>
    part.startsWith('question/') ? SIDES.map((side) => [`${part}/${side}`, at]) : [[part, at]],
  );
  return { ...pack, edits: { since, parts: Object.fromEntries(bySide) } };
}

const upgradeSeats = (seats: unknown) => (seats as unknown[]).map((seat) => upgradeSeat(seat));
const upgradeTeam = (team: unknown) => ({ ...(team as Fields), members: upgradeSeats((team as Fields).members) });
const withSeatUpgraded = (value: Fields) => ({ ...value, seat: upgradeSeat(value.seat) });

/** What becomes of each collection's value. */
export const VALUES: Readonly<Record<string, (value: Fields, record: Fields) => unknown>> = {
  'zop-packs': (value, { editedAt }) => upgradePack(unwrapped(value), editedAt),
  'zop-pack-labels': unwrapped,
  'zop-memory': (value) => withCategoryIds(withSeatUpgraded(value)),
  'zop-schedule': withSeatUpgraded,
  'zop-level': withSeatUpgraded,
  'mines-solo-choices': (value) => ({ ...value, size: asId(value.size), grade: asId(value.grade) }),
  'line-up': upgradeSeats,
  'bowling-team': upgradeTeam,
  'bowling-team-night': (value) => ({ ...value, home: upgradeTeam(value.home), away: upgradeTeam(value.away) }),
  'bowling-looked-at': (key) => upgradeKey(String(key)),
  'bowling-import': (value) => ({
    ...value,
    names: (value.names as unknown[][]).map(([name, seat]) => [name, upgradeSeat(seat)]),
    newcomers: (value.newcomers as string[]).map(idFromName),
  }),
};

export function toFormat2(stored: object, key: string): object | undefined {
  const record = stored as Fields;
  if (key.startsWith('game/')) return upgradeGame(record);
  const [kind, collection = ''] = key.split('/');
  if (kind !== 'item') return record;
  if (KEYS_OF_FORMAT_1.some((start) => `item/${collection}/${record.id}`.startsWith(start))) return undefined;
  // Its name may be all that is left of a guest.
  if (collection === 'seat-name') return undefined;
  const change = Object.hasOwn(VALUES, collection) ? VALUES[collection] : undefined;
  return change ? { ...record, value: change(record.value as Fields, record) } : record;
}
