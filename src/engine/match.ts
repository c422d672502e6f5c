import * as v from 'valibot';
import { FORMAT, isFromNewerVersion } from './format.ts';
import type { Outcome } from './outcome.ts';
import { ok, type Result, refuse } from './result.ts';
import type { Definition, Objection, Rules, Seated } from './rules.ts';
import { isSame } from './same.ts';
import type { DailyMark } from './saved-game.ts';
import { continues, type SavedGame, type SharedMove, savedGameSchema, sharedMoveSchema } from './saved-game.ts';
import { type Seat, withCleanName } from './seat.ts';

interface ResultChange {
  /** How many moves had been made. */
  readonly revision: number;
  readonly at: number;
  /** Undefined where the game was reopened. */
  readonly outcome: Outcome | undefined;
  readonly players: readonly Seat[];
}

/** What the log records of a result. A move that leaves it the same has corrected nothing. */
const loggedOf = (outcome: Outcome | undefined, { players }: Seated) =>
  outcome && [outcome.report, players.map(({ name }) => name)];

/** A saved game together with where its moves have led. */
export interface Match<Setup = unknown, Move = unknown, State extends Seated = Seated> {
  readonly definition: Definition<Setup, Move, State>;
  readonly rules: Rules<Setup, Move, State>;
  readonly saved: SavedGame<Setup, Move>;
  readonly state: State;
  /** The state before each move that still stands, oldest first. */
  readonly past: readonly State[];
  readonly outcome: Outcome | undefined;
  /** The first is when the game ended. Each later one corrected its result, reopened it, or ended it again. */
  readonly results: readonly ResultChange[];
  readonly abandoned: boolean;
}

export interface Opening<Setup> {
  readonly id: string;
  readonly players: readonly Seat[];
  readonly setup: Setup;
  readonly at: number;
  readonly daily?: DailyMark | undefined;
}

/** Why a move is refused in any game. All other objections are the rules' own. */
export type SharedObjection = { readonly type: 'abandoned' | 'already-over' | 'no-undo' | 'nothing-to-undo' };

/** Why a stored game cannot be replayed. `move` counts from 1. */
export type Unreadable = { readonly type: 'newer' } | { readonly type: 'damaged'; readonly move?: number };

const NEWER: Unreadable = { type: 'newer' };
const DAMAGED: Unreadable = { type: 'damaged' };

const objectTo = (type: SharedObjection['type']) => refuse({ type });

export function startMatch<Setup, Move, State extends Seated>(
  definition: Definition<Setup, Move, State>,
  { id, players, setup, at, daily }: Opening<Setup>,
  rulesVersion: number = definition.versions.length,
): Match<Setup, Move, State> {
  const rules = definition.versions[rulesVersion - 1];
  if (!rules) throw new RangeError(`${definition.id} has no rules of version ${rulesVersion}.`);
  const saved = {
    format: FORMAT,
    id,
    game: definition.id,
    rulesVersion,
    players,
    ...(daily && { daily }),
    setup,
    moves: [],
    times: [at],
  } as const;
  const state = rules.start(setup, players.map(withCleanName));
  const outcome = rules.outcome(state);
  const results = outcome ? [{ revision: 0, at, outcome, players: state.players }] : [];
  return { definition, rules, saved, state, past: [], outcome, results, abandoned: false };
}

/** The match with one more move, made at the time `at`. */
export function advance<Setup, Move, State extends Seated>(
  match: Match<Setup, Move, State>,
  move: NoInfer<Move> | SharedMove,
  at: number,
): Result<Match<Setup, Move, State>, Objection> {
  if (match.abandoned) return objectTo('abandoned');
  const { rules, state, past } = match;
  const saved = { ...match.saved, moves: [...match.saved.moves, move], times: [...match.saved.times, at] };
  const arriveAt = (next: Result<State, Objection>, behind: readonly State[]) => {
    if (!next.ok) return next;
    const outcome = rules.outcome(next.value);
    const change = { revision: saved.moves.length, at, outcome, players: next.value.players };
    const isAsBefore = isSame(loggedOf(outcome, next.value), loggedOf(match.outcome, state));
    const results = isAsBefore ? match.results : [...match.results, change];
    return ok({ ...match, saved, state: next.value, past: behind, outcome, results });
  };

  if (!v.is(sharedMoveSchema, move)) return arriveAt(rules.apply(state, move), [...past, state]);
  if (move.type === 'abandon') {
    return match.outcome ? objectTo('already-over') : ok({ ...match, saved, abandoned: true });
  }
  if (!rules.undo) return objectTo('no-undo');
  const earlier = past.at(-move.steps);
  return earlier ? arriveAt(rules.undo(earlier, state), past.slice(0, -move.steps)) : objectTo('nothing-to-undo');
}

/** Whether the move would alter a result. A game that has been reopened has still had one. */
export function changesResult<Setup, Move, State extends Seated>(
  { results, rules, state }: Match<Setup, Move, State>,
  move: NoInfer<Move> | SharedMove,
): boolean {
  return results.length > 0 && (v.is(sharedMoveSchema, move) || !rules.isAwaited?.(state, move));
}

const openingOf = ({ id, rulesVersion, players, daily }: SavedGame) => [id, rulesVersion, players, daily];

const isContinuationOf = (later: SavedGame, earlier: SavedGame) =>
  isSame(openingOf(later), openingOf(earlier)) && continues(later, earlier);

/** Checks a record that was read back, and replays it move by move. If it carries on from `known`, only its new moves are played. */
export function replay<Setup, Move, State extends Seated>(
  definition: Definition<Setup, Move, State>,
  record: unknown,
  known?: Match<Setup, Move, State>,
): Result<Match<Setup, Move, State>, Unreadable> {
  if (!v.is(savedGameSchema, record)) return refuse(isFromNewerVersion(record) ? NEWER : DAMAGED);
  const { id, game, rulesVersion, players, daily, setup, moves, times } = record;
  if (rulesVersion > definition.versions.length) return refuse(NEWER);
  if (game !== definition.id || !definition.versions[rulesVersion - 1]) return refuse(DAMAGED);
  if (!v.is(definition.setupSchema, setup)) return refuse(DAMAGED);

  const [startedAt = 0, ...madeAt] = times;
  let match =
    known && isContinuationOf(record, known.saved)
      ? known
      : startMatch(definition, { id, players, setup, at: startedAt, daily }, rulesVersion);
  for (const [index, at] of madeAt.entries()) {
    if (index < match.saved.moves.length) continue;
    const move = moves[index];
    const isMove = v.is(definition.moveSchema, move) || v.is(sharedMoveSchema, move);
    const next = isMove ? advance(match, move, at) : undefined;
    if (!next?.ok) return refuse({ type: 'damaged', move: index + 1 });
    match = next.value;
  }
  return ok(match);
}
