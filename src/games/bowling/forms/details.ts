import { allOf, ok, type Result, refuse } from '../../../engine/result.ts';
import { isSame } from '../../../engine/same.ts';
import { isSamePerson, type Seat } from '../../../engine/seat.ts';
import { t } from '../../../words/message.ts';
import { type Amendment, averagesOf } from '../lane/core/corrections.ts';
import { type Notes, notesIn, TOPICS } from '../lane/core/notebook.ts';
import { labelOf, type State, tidyLabel } from '../lane/core/state.ts';
import { peopleIn } from '../lane/core/teams.ts';
import { readNotes, type TypedNotes, typedNotes } from './notebook.ts';
import { readAverage, readDay } from './options.ts';

/** What can be corrected, as a form holds it. */
export interface Details {
  readonly day: string;
  readonly label: string;
  /** The players, and then the absent. */
  readonly people: readonly Seat[];
  readonly averages: readonly string[];
  /** Each bowler's ball is under the name that their card had before any correction. */
  readonly notes: TypedNotes;
}

const notesOf = ({ players, setup }: State): Notes[] => players.map((_, seat) => setup.notes?.[seat] ?? {});

export const detailsOf = (state: State, day: string): Details => ({
  day,
  label: labelOf(state.setup),
  people: peopleIn(state),
  averages: averagesOf(state).map(({ average }) => String(average ?? '')),
  notes: typedNotes(state.players, notesOf(state)),
});

/** Gives a card to someone else. If they were marked absent, the two change places, each with their own average. */
export function withCardGiven(details: Details, seat: number, player: Seat): Details {
  const { people, averages } = details;
  const from = people.findIndex((other) => isSamePerson(other, player));
  const swapped = <T>(all: readonly T[]) => all.with(seat, all[from] as T).with(from, all[seat] as T);
  if (from < 0) return { ...details, people: people.with(seat, player) };
  return { ...details, people: swapped(people).with(seat, player), averages: swapped(averages) };
}

/** An amendment of those of the details that differ. Undefined if none does. */
function amendmentOf(before: Partial<Amendment>, after: Partial<Amendment>): Amendment | undefined {
  const changes = Object.entries(after).filter(
    ([key, value]) => value && !isSame(value, before[key as keyof Amendment]),
  );
  return changes.length > 0 ? { type: 'amend', ...Object.fromEntries(changes) } : undefined;
}

const uncorrected = (state: State) => ({
  label: labelOf(state.setup),
  players: state.players,
  absent: peopleIn(state).slice(state.players.length),
  averages: averagesOf(state).map(({ average }) => average),
  notes: notesOf(state),
});

/** `wasOn` is the game's date as it stands. */
export function readAmendment(
  state: State,
  wasOn: string,
  typed: Details,
  today: string,
): Result<Amendment | undefined> {
  const day = typed.day === wasOn ? ok(wasOn) : readDay(typed.day, today);
  if (!day.ok) return day;
  const averages = allOf(typed.people.map((player, place) => readAverage(typed.averages[place] as string, player)));
  if (!averages.ok) return averages;
  const seats = state.players.length;
  const absent = typed.people.slice(seats);
  const lacking = absent.find((_, place) => averages.value[seats + place] === null);
  if (lacking) return refuse(t('{name} needs an average, for a blind score.', { name: lacking.name }));
  const players = typed.people.slice(0, seats);
  const notes = state.players.map((player) => readNotes(typed.notes, player));
  const after = { day: day.value, label: tidyLabel(typed.label), players, absent, averages: averages.value, notes };
  return ok(amendmentOf({ ...uncorrected(state), day: wasOn }, after));
}

/** A bowler's notes on another game, with each topic that went from `before` to `after` in this one. */
function notesCarried(other: Notes, before: Notes = {}, after: Notes = before): Notes {
  const changed = TOPICS.filter((topic) => before[topic] !== after[topic]);
  return notesIn({ ...other, ...Object.fromEntries(changed.map((topic) => [topic, after[topic]])) });
}

/** The same corrections for another game of the series, where the bowlers may have had other seats. */
export function carriedOver(
  { day, label, players, absent, averages, notes }: Amendment,
  state: State,
  other: State,
): Amendment | undefined {
  const now = averagesOf(state);
  const placeOf = (player: Seat) => now.findIndex((each) => isSamePerson(each.player, player));
  const corrected = [...(players ?? state.players), ...(absent ?? uncorrected(state).absent)];
  const people = peopleIn(other).map((player) => corrected[placeOf(player)] ?? player);
  return amendmentOf(uncorrected(other), {
    day,
    label,
    players: people.slice(0, other.players.length),
    absent: people.slice(other.players.length),
    averages: averagesOf(other).map(({ player, average }) => {
      const given = averages?.[placeOf(player)];
      return given === undefined || given === now[placeOf(player)]?.average ? average : given;
    }),
    notes: notesOf(other).map((own, seat) => {
      const place = placeOf(other.players[seat] as Seat);
      return notesCarried(own, notesOf(state)[place], notes?.[place]);
    }),
  });
}

/** The move that gives one bowler an average. */
export const withAverage = (state: State, seat: number, average: number): Amendment => ({
  type: 'amend',
  averages: uncorrected(state).averages.with(seat, average),
});
