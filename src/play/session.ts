import { type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { recordsOf } from '../engine/game-records.ts';
import { advance, type Match, startMatch } from '../engine/match.ts';
import { newId } from '../engine/random.ts';
import { ok, type Result, refuse } from '../engine/result.ts';
import type { Definition, Seated } from '../engine/rules.ts';
import { continues, type SharedMove } from '../engine/saved-game.ts';
import type { Seat } from '../engine/seat.ts';
import { watch } from '../storage/changes.ts';
import { CLEARED } from '../storage/database.ts';
import { loadGame, saveGame } from '../storage/games.ts';
import { unsaved } from '../storage/health.ts';
import { askToPersistOnce } from '../storage/persistence.ts';
import { say } from '../ui/toast.ts';

const RETRY_MS = 3000;
/** How long a move waits for storage that does not answer, before play goes on without it. */
const PATIENCE_MS = 2000;

/** Sessions whose play is not all stored. They outlive their screens, so that leaving one loses nothing. */
const waiting = new Map<string, Session>();

const tryLoading: typeof loadGame = (definition, id) =>
  loadGame(definition, id).catch(() => refuse('Saved games cannot be read just now.'));

/** A game being played in this tab. Each move is checked, then saved, and only then shown. */
export class Session<Setup = unknown, Move = unknown, State extends Seated = Seated> {
  private readonly shown: Signal<Match<Setup, Move, State>>;
  private wasStored: boolean;
  private isWriting = false;
  private queue: Promise<unknown> = Promise.resolve();
  private retry: ReturnType<typeof setTimeout> | undefined;

  static {
    // A reset makes room, and the next retry would use it to bring back a game that was meant to be erased.
    watch([CLEARED], () => {
      for (const session of [...waiting.values()]) session.setWaiting(session.shown.peek(), false);
    });
  }

  private constructor(match: Match<Setup, Move, State>, wasStored: boolean) {
    this.shown = signal(match);
    this.wasStored = wasStored;
  }

  static async start<Setup, Move, State extends Seated>(
    definition: Definition<Setup, Move, State>,
    players: readonly Seat[],
    setup: Setup,
  ): Promise<Session<Setup, Move, State>> {
    const at = Date.now();
    const match = startMatch(definition, { id: newId(at, Math.random), players, setup, at });
    const session = new Session(match, false);
    await session.commit(match);
    return session;
  }

  static async resume<Setup, Move, State extends Seated>(
    definition: Definition<Setup, Move, State>,
    id: string,
  ): Promise<Result<Session<Setup, Move, State>>> {
    const live = waiting.get(id);
    if (live?.shown.peek().definition === definition) return ok(live as Session<Setup, Move, State>);
    const match = await tryLoading(definition, id);
    return match.ok ? ok(new Session(match.value, true)) : match;
  }

  /** Those of the games that can be opened. */
  static async resumeAll<Setup, Move, State extends Seated>(
    definition: Definition<Setup, Move, State>,
    ids: readonly string[],
  ): Promise<Session<Setup, Move, State>[]> {
    const sessions = await Promise.all(ids.map((id) => Session.resume(definition, id)));
    return sessions.flatMap((session) => (session.ok ? session.value : []));
  }

  get match(): ReadonlySignal<Match<Setup, Move, State>> {
    return this.shown;
  }

  play(move: Move | SharedMove): Promise<Result<State>> {
    return this.playFrom(() => ok(move));
  }

  /** For input that can outrun the screen, such as fast typing: the move is chosen once those before it are made. */
  playFrom(choose: (state: State) => Result<Move | SharedMove>): Promise<Result<State>> {
    return this.inTurn(async () => {
      const move = choose(this.shown.peek().state);
      const next = move.ok ? advance(this.shown.peek(), move.value, Date.now()) : move;
      if (!next.ok) return next;
      if (await this.commit(next.value)) return ok(next.value.state);
      const stored = await this.loadStored();
      if (!stored.ok) return stored;
      this.adopt(stored.value);
      return refuse('This game moved on in another tab, so that move was not made.');
    });
  }

  /** Takes in the moves that another tab has made. It reads out of turn, so that slow storage holds up no move. */
  async catchUp(): Promise<void> {
    const stored = await this.loadStored();
    if (stored.ok) await this.inTurn(async () => this.adopt(stored.value));
  }

  private get isWaiting(): boolean {
    return waiting.get(this.shown.peek().saved.id) === this;
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.queue.then(work);
    this.queue = done.catch(() => undefined);
    return done;
  }

  private loadStored(): Promise<Result<Match<Setup, Move, State>>> {
    const { definition, saved } = this.shown.peek();
    return tryLoading(definition, saved.id);
  }

  private adopt(stored: Match<Setup, Move, State>): void {
    const { saved } = this.shown.peek();
    if (!this.isWaiting && stored.saved.id === saved.id && !continues(saved, stored.saved)) this.shown.value = stored;
  }

  /** Saves and shows the match. False if it is stale, and so was neither. */
  private async commit(match: Match<Setup, Move, State>): Promise<boolean> {
    const verdict = await this.trySaving(match);
    if (verdict === 'stale') return this.isWaiting && this.reconcile(match);
    this.wasStored ||= verdict === 'saved';
    this.setWaiting(match, verdict === 'failed');
    if (match.outcome) askToPersistOnce();
    this.shown.value = match;
    return true;
  }

  /** The player has seen unsaved moves made, so they cannot be dropped, yet another tab has changed the stored game. */
  private async reconcile(match: Match<Setup, Move, State>): Promise<boolean> {
    const stored = await this.loadStored();
    this.setWaiting(match, false);
    // A write that was given up for lost has landed after all, and the other tab has carried on from it.
    if (stored.ok && continues(stored.value.saved, this.shown.peek().saved)) {
      this.wasStored = true;
      this.adopt(stored.value);
      return false;
    }
    this.wasStored = false;
    say('This game also went on in another tab. Your moves are kept as a copy.');
    return this.commit({ ...match, saved: { ...match.saved, id: newId(Date.now(), Math.random) } });
  }

  private async trySaving(match: Match): Promise<'saved' | 'stale' | 'failed'> {
    // A write that hangs holds up all those behind it, so there is no use in waiting for another.
    if (this.isWriting) return 'failed';
    this.isWriting = true;
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, PATIENCE_MS, 'failed');
      saveGame(match, this.wasStored)
        .catch(() => 'failed' as const)
        .then((verdict) => {
          clearTimeout(timer);
          this.isWriting = false;
          resolve(verdict);
        });
    });
  }

  private setWaiting(match: Match, isWaiting: boolean): void {
    const { id } = match.saved;
    if (!isWaiting && !this.isWaiting) return;
    clearTimeout(this.retry);
    const games = new Map(unsaved.peek());
    if (isWaiting) {
      waiting.set(id, this);
      games.set(id, recordsOf(match));
      this.retry = setTimeout(() => this.inTurn(() => this.commit(this.shown.peek())), RETRY_MS);
    } else {
      waiting.delete(id);
      games.delete(id);
    }
    unsaved.value = games;
  }
}
