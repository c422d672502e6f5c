import { type LogEntry, logEntries } from '../engine/log.ts';
import { type Match, replay } from '../engine/match.ts';
import { ok, type Result, refuse } from '../engine/result.ts';
import type { Definition, Seated } from '../engine/rules.ts';
import type { Seat } from '../engine/seat.ts';
import { upgraded } from '../engine/upgrades/to-latest.ts';
import { Session, type Store } from '../play/session.ts';
import { logText } from '../words/log.ts';
import { wordUnreadable } from '../words/match.ts';
import { messageOf } from './command.ts';
import { complain } from './output.ts';
import { appendToLog, pathOf, read, rename, withLock, write } from './state-folder.ts';

function parsed(text: string): unknown {
  try {
    return upgraded('game/', JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** The terminal’s store: a file in the state folder that holds a game’s one unfinished match. */
export class SaveFile<Setup, Move, State extends Seated> implements Store<Setup, Move, State> {
  readonly definition: Definition<Setup, Move, State>;
  readonly overtaken = 'Another terminal has changed the saved game, so that was not played. This one has caught up.';
  readonly #file: string;
  #session: Session<Setup, Move, State> | undefined;
  /** The file as this terminal last saw it. Any other text there is another terminal’s work. */
  #seen: string | undefined;
  /** Log entries by id, each until it has been written. */
  readonly #log = new Map<string, LogEntry | 'written'>();
  #isFailing = false;

  constructor(definition: Definition<Setup, Move, State>) {
    this.definition = definition;
    this.#file = `${definition.id}.json`;
  }

  /** The unfinished game, as far as this terminal knows. */
  get session(): Session<Setup, Move, State> | undefined {
    return this.#session?.isInPlay ? this.#session : undefined;
  }

  /** The unfinished game, after reading anything that another terminal has saved. */
  catchUp(): Session<Setup, Move, State> | undefined {
    try {
      if (read(this.#file) === this.#seen) return this.session;
      if (this.session?.isUnsaved.peek()) this.keepCopy(this.session.match.peek());
      const found = withLock(this.#file, () => this.#read());
      this.#seen = found?.text;
      this.#session = found && new Session(this, found.match);
    } catch (error) {
      this.#fail(error);
    }
    return this.session;
  }

  async begin(players: readonly Seat[], setup: Setup): Promise<Result<Session<Setup, Move, State>>> {
    this.#session = await Session.start(this, players, setup);
    return this.session ? ok(this.session) : refuse(this.overtaken);
  }

  async load(id: string): Promise<Result<Match<Setup, Move, State>>> {
    try {
      const found = withLock(this.#file, () => this.#read());
      if (found?.match.saved.id !== id) return refuse(this.overtaken);
      this.#seen = found.text;
      return ok(found.match);
    } catch (error) {
      return refuse(`The saved game could not be read (${messageOf(error)}).`);
    }
  }

  async save(match: Match<Setup, Move, State>): Promise<'saved' | 'stale' | 'failed'> {
    try {
      if (!withLock(this.#file, () => this.#writeUnlessOvertaken(match))) return 'stale';
      if (this.#isFailing) complain('Saving works again.');
      this.#isFailing = false;
    } catch (error) {
      this.#fail(error);
    }
    const newEntries = logEntries(match).filter(({ id }) => !this.#log.has(id));
    for (const entry of newEntries) this.#log.set(entry.id, entry);
    if (this.#isFailing) return 'failed';
    this.#writeLog(newEntries.length > 0);
    return 'saved';
  }

  /** There is room for one game only, so the copy is set aside, and play follows the other terminal. */
  keepCopy({ saved }: Match<Setup, Move, State>): undefined {
    const why = 'Your unsaved game no longer fits the saved one.';
    this.#setAside('unsaved', why, (file) => write(file, JSON.stringify(saved)));
    this.#isFailing = false;
  }

  #writeUnlessOvertaken({ saved, outcome, abandoned }: Match<Setup, Move, State>): boolean {
    if (read(this.#file) !== this.#seen) return false;
    const text = outcome || abandoned ? undefined : `${JSON.stringify(saved)}\n`;
    write(this.#file, text);
    this.#seen = text;
    return true;
  }

  /** Entries that cannot be written wait for the next move. */
  #writeLog(hasNewEntries: boolean): void {
    const waiting = [...this.#log.values()].filter((entry) => entry !== 'written');
    try {
      appendToLog(logText(waiting, [this.definition]));
      for (const { id } of waiting) this.#log.set(id, 'written');
    } catch (error) {
      if (hasNewEntries) complain(`The log could not be written (${messageOf(error)}).`);
    }
  }

  #read(): { text: string; match: Match<Setup, Move, State> } | undefined {
    const text = read(this.#file);
    if (text === undefined) return undefined;
    const match = replay(this.definition, parsed(text));
    if (!match.ok) {
      this.#setAside('unreadable', wordUnreadable(match.reason), (file) => rename(this.#file, file));
      return undefined;
    }
    for (const { id } of logEntries(match.value)) if (!this.#log.has(id)) this.#log.set(id, 'written');
    return { text, match: match.value };
  }

  #setAside(kind: string, why: string, putIn: (file: string) => void): void {
    const file = `${this.definition.id}.${kind}-${Date.now()}.json`;
    putIn(file);
    complain(`${why} It has been set aside as ${pathOf(file)}`);
  }

  #fail(error: unknown): void {
    if (!this.#isFailing) complain(`Games are not being saved (${messageOf(error)}). You can play on.`);
    this.#isFailing = true;
  }
}
