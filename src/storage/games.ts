import * as v from 'valibot';
import { timeSchema } from '../engine/format.ts';
import { logEntries } from '../engine/log.ts';
import { advance, type Match, replay } from '../engine/match.ts';
import { ok, type Result, refuse, worded } from '../engine/result.ts';
import type { Definition, Seated } from '../engine/rules.ts';
import { continues, type SavedGame, savedGameSchema } from '../engine/saved-game.ts';
import { STATUSES, type Summary, summarise } from '../engine/summary.ts';
import { wordUnreadable } from '../words/match.ts';
import { t } from '../words/message.ts';
import { matchAt } from './catalogue.ts';
import { type DeletionMark, markDeleted } from './collection.ts';
import { type Reader, read, type Writer, write, writeDurably } from './database.ts';
import { reportSkipped } from './health.ts';
import { digestKey, gameKey, logKey, summaryKey } from './keys.ts';
import { addUnbacked } from './unbacked.ts';

/** Replaces a game's summary, whichever status the old one had. */
export function putSummary(writer: Writer, summary: Summary): void {
  for (const status of STATUSES) {
    const key = summaryKey(status, summary.game, summary.id);
    if (status === summary.status) writer.put(key, summary);
    else writer.delete(key);
  }
  if (summary.status === 'finished') writer.delete(digestKey(summary.game));
}

/** Writes a game with its summary and log entries, so that the three can never disagree. */
export function putGame(writer: Writer, match: Match): void {
  writer.put(gameKey(match.saved.id), match.saved);
  putSummary(writer, summarise(match));
  // A game that has been reopened is no longer among the finished.
  if (!match.outcome && match.results.length > 0) writer.delete(digestKey(match.saved.game));
  for (const entry of logEntries(match)) writer.put(logKey(entry.id), entry);
}

/** Whether the game was unfinished when it was stored, and has stayed so. It has then earned no line in the log. */
const isStillInPlay = ({ outcome, abandoned, results }: Match, storedRevision: number): boolean =>
  !outcome && !abandoned && results.every(({ revision }) => revision <= storedRevision);

/** Writes a game that is still in play. It skips the log, so that the move reaches the screen sooner. */
function putMove(writer: Writer, match: Match): void {
  writer.put(gameKey(match.saved.id), match.saved);
  const { moves, times } = match.saved;
  const summary = { ...summarise(match), revision: moves.length, last: { move: moves.at(-1), after: times.at(-2) } };
  writer.put(summaryKey('unfinished', match.saved.game, match.saved.id), summary);
}

/** From this many moves, reading a game back to check its revision takes a good part of a frame. */
const LONG_GAME = 500;

/** Whether the summary shows that the stored game is this one, less its last move. Whatever else writes a game replaces its summary. */
async function isOneMoveOn(reader: Reader, { game, id, moves, times }: SavedGame): Promise<boolean> {
  const expected = v.object({ revision: v.literal(moves.length - 1), at: v.literal(Number(times.at(-2))) });
  return v.is(expected, await reader.get(summaryKey('unfinished', game, id)));
}

/** Deletes a game with its summary. Its lines in the log stay. */
export function removeGame(writer: Writer, kind: string, id: string, mark: DeletionMark = {}): void {
  writer.delete(gameKey(id));
  for (const status of STATUSES) writer.delete(summaryKey(status, kind, id));
  writer.delete(digestKey(kind));
  markDeleted(writer, gameKey(id), mark);
}

/**
 * Stores the match if it carries on from what is stored. If another tab has moved on, or has deleted a game that
 * `wasStored`, the match is stale and nothing is written. Rejects if storage fails.
 */
export function saveGame(match: Match, wasStored: boolean): Promise<'saved' | 'stale'> {
  return (match.outcome ? writeDurably : write)(async (writer) => {
    const revision = match.saved.moves.length;
    if (revision > LONG_GAME && isStillInPlay(match, revision - 1) && (await isOneMoveOn(writer, match.saved))) {
      putMove(writer, match);
      return 'saved';
    }
    const stored = await writer.get(gameKey(match.saved.id));
    const isKnown = v.is(savedGameSchema, stored) && continues(match.saved, stored);
    if (!isKnown && (wasStored || stored !== undefined)) return 'stale';
    if (isKnown && isStillInPlay(match, stored.moves.length)) putMove(writer, match);
    else putGame(writer, match);
    if (match.outcome && match.results[0]?.revision === revision) await addUnbacked(writer, 1);
    return 'saved';
  });
}

/** Stops offering a game that cannot be played on. The game itself stays, and a good copy brings a summary with it. */
async function withdraw(kind: string, id: string): Promise<void> {
  const key = summaryKey('unfinished', kind, id);
  await write(async (writer) => (await writer.get(key)) !== undefined && writer.delete(key)).catch(() => undefined);
}

/** The match with one more move, if the summary shows that to be the stored game. A long game is slow to read. */
async function withLastMove<Setup, Move, State extends Seated>(
  known: Match<Setup, Move, State>,
): Promise<Match<Setup, Move, State> | undefined> {
  const { game, id, moves, times } = known.saved;
  const expected = v.object({
    revision: v.literal(moves.length + 1),
    at: timeSchema,
    last: v.object({ move: known.definition.moveSchema, after: v.literal(Number(times.at(-1))) }),
  });
  const summary = await read((reader) => reader.get(summaryKey('unfinished', game, id)));
  const next = v.is(expected, summary) ? advance(known, summary.last.move as Move, summary.at) : undefined;
  return next?.ok ? next.value : undefined;
}

export async function loadGame<Setup, Move, State extends Seated>(
  definition: Definition<Setup, Move, State>,
  id: string,
  known?: Match<Setup, Move, State>,
): Promise<Result<Match<Setup, Move, State>>> {
  const movedOn = known && (await withLastMove(known));
  if (movedOn) return ok(movedOn);
  const record = await read((reader) => reader.get(gameKey(id)));
  const match =
    record === undefined
      ? refuse(t('This game is not on this device.'))
      : worded(replay(definition, record, known), wordUnreadable);
  if (match.ok) return match;
  if (record !== undefined) reportSkipped(gameKey(id));
  // One from a newer version is only waiting for an update.
  if (matchAt([definition], gameKey(id), record) === 'damaged') await withdraw(definition.id, id);
  return match;
}
