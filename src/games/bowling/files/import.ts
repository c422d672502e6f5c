// Which of a file's games are new here, and the saved games that they become.
import { addDays, type Day } from '../../../engine/calendar.ts';
import { grouped, timesBefore } from '../../../engine/lists.ts';
import type { Opening } from '../../../engine/match.ts';
import { nameKey, type Seat, seatKey } from '../../../engine/seat.ts';
import { middayOf } from '../../../engine/timestamps.ts';
import { dateInWords } from '../../../words/dates.ts';
import { t } from '../../../words/message.ts';
import { hasNotes, notesIn } from '../lane/core/notebook.ts';
import { LONGEST_LABEL, type Setup } from '../lane/core/state.ts';
import { bySeries, type Card } from '../statistics/history.ts';
import type { ScoredGame, Skipped } from './read-scores.ts';
import { conflictsOf, type Incoming, incomingGames } from './recognise.ts';

/** What the file leaves unsaid. */
export interface Choices {
  /** Whom a name in the file stands for, or undefined to leave their games out. The name of a nameless game is ''. */
  seatOf(name: string): Seat | undefined;
  readonly label: string;
  /** The date for games that have none. */
  undated(season: string | undefined): Day;
  readonly today: Day;
  /** Games that seem to correct some that are here are other games after all. */
  readonly addsConflicts?: boolean;
  readonly bringsBackDeleted?: boolean;
}

/** What this device has. */
export interface Here {
  readonly cards: readonly Card[];
  /** The ids of the games that were deleted on purpose. */
  readonly deleted?: ReadonlySet<string>;
  /** For each import that can still be undone, the ids of its games. */
  readonly imports?: readonly (readonly string[])[];
}

export interface Plan {
  readonly fresh: Opening<Setup>[];
  /** How many are here already. */
  readonly known: number;
  /** How many seem to correct a game that is here, and how many were deleted here, whether or not they are added. */
  readonly conflicts: number;
  readonly deleted: number;
  readonly skipped: Skipped[];
}

const firstName = (name: string) => nameKey(name.replace(/^[^,]*, */, '').replace(/ .*/, ''));

/** “Sam Vale” for “Sam Vale (sub)”, who is the same person standing in. */
export const withoutSubMark = (name: string): string =>
  name.replace(/(?<=\S) ?(?:[([]|[-–,] )(?:sub|substitute|suplente|ersatz|remplaçante?)\.?[)\]]?$/i, '');

/**
 * Who among the people here a name in the file most likely is: whoever it was last time, or else whoever has that
 * name, or else has its first name alone, if nobody else in the file does. Nameless games are a lone person's.
 */
export function likelyBowler(
  name: string,
  inFile: readonly string[],
  here: readonly Seat[],
  before: readonly (readonly [name: string, seat: Seat])[],
): Seat | undefined {
  const called = (key: string) => here.find((seat) => nameKey(seat.name) === key);
  const last = before.find(([other]) => nameKey(other) === nameKey(name))?.[1];
  const known = (last && called(nameKey(last.name))) ?? called(nameKey(name));
  if (known || !name) return known ?? (here.length === 1 ? here[0] : undefined);
  if (withoutSubMark(name) !== name) return likelyBowler(withoutSubMark(name), inFile, here, before);
  const namesakes = inFile.map(withoutSubMark).filter((other) => firstName(other) === firstName(name));
  return new Set(namesakes.map(nameKey)).size === 1 ? called(firstName(name)) : undefined;
}

/** A series' totals are read from its earlier games, and a file may put thousands under one date. */
const LONGEST_CHAIN = 12;

function setupOf(game: ScoredGame, day: Day, playedAt: number, earlier: readonly string[], usualLabel: string): Setup {
  const { total, marks, number, handicap, average, noTap, leaves, team } = game;
  const notes = notesIn(game);
  return {
    day,
    label: [...(game.league ?? game.label ?? usualLabel)].slice(0, LONGEST_LABEL).join(''),
    old: {
      playedAt,
      card: marks ?? total,
      number,
      ...(!game.date && { wasUndated: true }),
      ...(handicap && { handicap }),
      ...(marks && leaves && { leaves }),
    },
    ...(average !== undefined && { averages: [average] }),
    ...(noTap && { noTap }),
    ...(team && { bowlsFor: [team] }),
    ...(hasNotes(notes) && { notes: [notes] }),
    ...(earlier.length > 0 && { earlier }),
  };
}

function conflictMessage({ game: { number, total }, day }: Incoming, rival: Card): string {
  const { score } = rival;
  const stored = dateInWords(rival.day);
  const inFile = dateInWords(day);
  return rival.day === day
    ? t('Game {number} is here already as {score}, not {total}. Correct it from Statistics.', { number, score, total })
    : t('Game {number} is here already on {stored}, not {inFile}. Correct it from Statistics.', {
        number,
        stored,
        inFile,
      });
}

export function planImport(games: readonly ScoredGame[], here: Here, choices: Choices): Plan {
  const { cards, deleted, imports = [] } = here;
  const owned = games.flatMap((game) => {
    const seat = choices.seatOf(game.bowler ?? '');
    return seat ? { game, seat } : [];
  });
  const incoming = incomingGames(owned, cards, choices.undated);
  const ownVisits = grouped(cards, ({ who }) => who).flatMap(bySeries);
  const visits = new Map(ownVisits.flatMap((visit) => visit.map((card) => [card, visit] as const)));
  const importOf = new Map(imports.flatMap((ids) => ids.map((id) => [id, ids[0]] as const)));
  const conflicts = conflictsOf(incoming, visits, (id) => importOf.get(id));
  const nights = new Map<string, number>();
  const series = new Map<number, { ids: string[]; firstDay: Day }>();
  const fresh: Opening<Setup>[] = [];
  const skipped: Skipped[] = [];
  let known = 0;
  let deletedCount = 0;
  for (const one of incoming) {
    const { game, seat, day, id, same } = one;
    const { line } = game;
    if (day > choices.today) {
      skipped.push({ line, reason: t('{day} is in the future.', { day }) });
      continue;
    }
    const card = same ?? (choices.addsConflicts ? undefined : conflicts.get(one));
    const { ids, firstDay } = series.get(game.series) ?? { ids: [], firstDay: day };
    // A game that is added to a series scored here joins it under the id of its first game.
    const before = card && visits.get(card)?.filter(({ number }) => number <= card.number);
    const joined = before ? [card.series, ...before.map(({ gameId }) => gameId)] : [id];
    series.set(game.series, { ids: [...new Set([...ids, ...joined])].slice(0, LONGEST_CHAIN), firstDay });
    // A series that ran past midnight stays within one visit.
    const night = day === addDays(firstDay, 1) ? firstDay : day;
    const at = middayOf(night) + timesBefore(nights, `${seatKey(seat)}/${night}`);
    const wasDeleted = !card && deleted?.has(id);
    if (wasDeleted) deletedCount++;
    if (same) known++;
    else if (card) skipped.push({ line, reason: conflictMessage(one, card) });
    else if (!wasDeleted || choices.bringsBackDeleted)
      fresh.push({ id, players: [seat], at, setup: setupOf(game, day, at, ids, choices.label) });
  }
  return { fresh, known, conflicts: conflicts.size, deleted: deletedCount, skipped };
}
