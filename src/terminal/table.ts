import { type LogEntry, logEntries } from '../engine/log.ts';
import { advance, type Match, replay, startMatch } from '../engine/match.ts';
import { newId } from '../engine/random.ts';
import { ok, type Result, refuse } from '../engine/result.ts';
import type { Definition, Seated } from '../engine/rules.ts';
import type { SharedMove } from '../engine/saved-game.ts';
import type { Seat } from '../engine/seat.ts';
import { messageOf } from './command.ts';
import { sayRefusal } from './input.ts';
import { complain, say } from './output.ts';
import { appendToLog, pathOf, read, withLock, write } from './state-folder.ts';

const OVERTAKEN = 'Another terminal has changed the saved game, so that was not played. This one has caught up.';

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

const isInPlay = ({ outcome, abandoned }: Match) => !outcome && !abandoned;

/** Holds a game’s one unfinished match, and saves each move to the state folder as it is made. */
export class Table<Setup, Move, State extends Seated> {
  readonly definition: Definition<Setup, Move, State>;
  readonly #file: string;
  #match: Match<Setup, Move, State> | undefined;
  /** The file as this terminal last saw it. Any other text there is another terminal’s work. */
  #seen: string | undefined;
  #unlogged: LogEntry[] = [];
  #isFailing = false;

  constructor(definition: Definition<Setup, Move, State>) {
    this.definition = definition;
    this.#file = `${definition.id}.json`;
  }

  /** The unfinished match, if there is one. */
  get match(): Match<Setup, Move, State> | undefined {
    return this.#match;
  }

  /** The same, after catching up with what is saved. */
  look(): Match<Setup, Move, State> | undefined {
    try {
      if (read(this.#file) !== this.#seen) withLock(this.#file, () => this.#load());
    } catch (error) {
      this.#fail(error);
    }
    return this.#match;
  }

  begin(players: readonly Seat[], setup: Setup): Result<Match<Setup, Move, State>> {
    const at = Date.now();
    return this.#commit(startMatch(this.definition, { id: newId(at, Math.random), players, setup, at }));
  }

  play(move: Move | SharedMove): Result<Match<Setup, Move, State>> {
    const next = this.#match ? advance(this.#match, move, Date.now()) : refuse('There is no game in play.');
    return next.ok ? this.#commit(next.value) : next;
  }

  /** Abandons the unfinished match. False if another terminal has played on with it meanwhile. */
  clear(): boolean {
    const abandoned = this.#match && this.play({ type: 'abandon' });
    if (abandoned && !abandoned.ok) sayRefusal(abandoned.reason);
    return abandoned?.ok ?? true;
  }

  /** Has a last try at saving if it was failing, and says where the game stands. */
  leave(): void {
    if (this.#isFailing && this.#match) this.#commit(this.#match);
    if (!this.#match) return;
    if (this.#isFailing) complain('Your unfinished game could not be saved.');
    else say('Your game is saved.');
  }

  #commit(next: Match<Setup, Move, State>): Result<Match<Setup, Move, State>> {
    const earned = logEntries(next).slice(this.#match ? logEntries(this.#match).length : 0);
    const unlogged = [...this.#unlogged, ...earned];
    try {
      if (!withLock(this.#file, () => this.#saveUnlessOvertaken(next))) return refuse(OVERTAKEN);
      if (this.#isFailing) complain('Saving works again.');
      this.#isFailing = false;
    } catch (error) {
      this.#fail(error);
    }
    this.#match = isInPlay(next) ? next : undefined;
    this.#unlogged = unlogged;
    if (!this.#isFailing) this.#log(earned.length > 0);
    return ok(next);
  }

  #saveUnlessOvertaken(next: Match<Setup, Move, State>): boolean {
    if (read(this.#file) !== this.#seen) {
      this.#load();
      return false;
    }
    const text = isInPlay(next) ? `${JSON.stringify(next.saved)}\n` : undefined;
    write(this.#file, text);
    this.#seen = text;
    return true;
  }

  /** Entries that cannot be written wait for the next move. */
  #log(isNews: boolean): void {
    try {
      appendToLog(this.#unlogged);
      this.#unlogged = [];
    } catch (error) {
      if (isNews) complain(`The log could not be written (${messageOf(error)}).`);
    }
  }

  #load(): void {
    const text = read(this.#file);
    if (this.#isFailing && this.#match) {
      this.#setAside('unsaved', JSON.stringify(this.#match.saved), 'Your unsaved game no longer fits the saved one.');
    }
    const found = text === undefined ? undefined : replay(this.definition, parsed(text));
    if (found && !found.ok) {
      this.#setAside('unreadable', text, found.reason);
      write(this.#file, undefined);
    }
    this.#seen = found?.ok ? text : undefined;
    this.#match = found?.ok && isInPlay(found.value) ? found.value : undefined;
    this.#isFailing = false;
  }

  #setAside(kind: string, text: string | undefined, why: string): void {
    const file = `${this.definition.id}.${kind}-${Date.now()}.json`;
    write(file, text);
    complain(`${why} It has been set aside as ${pathOf(file)}`);
  }

  #fail(error: unknown): void {
    if (!this.#isFailing) complain(`Games are not being saved (${messageOf(error)}). You can play on.`);
    this.#isFailing = true;
  }
}
