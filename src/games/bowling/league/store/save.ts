import { advance, replay, startMatch } from '../../../../engine/match.ts';
import { orThrow } from '../../../../engine/result.ts';
import { nameKey } from '../../../../engine/seat.ts';
import { assertAdministrator } from '../../../../players/guard.ts';
import { unfinishedGames } from '../../../../players/history.ts';
import { mapInTransaction } from '../../../../storage/batches.ts';
import { putItem, removeItem } from '../../../../storage/collection.ts';
import { type Writer, writeDurably } from '../../../../storage/database.ts';
import { putGame, removeGame } from '../../../../storage/games.ts';
import { gameKey } from '../../../../storage/keys.ts';
import { putLogEntry } from '../../../../storage/log.ts';
import { loadRemembered, remember } from '../../../../storage/remembered.ts';
import { addUnbacked } from '../../../../storage/unbacked.ts';
import { typedTerms } from '../../forms/options.ts';
import type { Move } from '../../lane/core/rules.ts';
import { oldSetup } from '../../lane/core/series.ts';
import { labelOf, type State } from '../../lane/core/state.ts';
import { bowling } from '../../lane/definition.ts';
import type { Card } from '../../statistics/history.ts';
import { type Season, seasonKey } from '../../statistics/seasons.ts';
import { lastOptions, seasons } from '../../store/choices.ts';
import { lastTeamNight } from '../../store/teams.ts';
import type { Changes } from '../core/changes.ts';
import { isInSeason } from '../core/leagues.ts';
import type { Book, MatchDay } from '../core/matches.ts';
import { matchDayKey, matchDays } from './match-days.ts';

// Each of these is one transaction. Whatever changes a result that is here already is for the administrator.

/** Appends moves to a stored game, unless it has gone meanwhile. */
async function correct(writer: Writer, id: string, movesFor: (state: State) => Move[]): Promise<void> {
  const stored = replay(bowling, await writer.get(gameKey(id)));
  if (!stored.ok) return;
  const moves = movesFor(stored.value.state);
  const corrected = moves.reduce((match, move) => orThrow(advance(match, move, Date.now())), stored.value);
  if (moves.length > 0) putGame(writer, corrected);
}

const gameIds = (cards: readonly Card[]) => [...new Set(cards.map(({ gameId }) => gameId))];

async function moveMatchDay(writer: Writer, before: MatchDay, changes: Partial<MatchDay>): Promise<void> {
  const after = { ...before, ...changes };
  removeItem(writer, matchDays, matchDayKey(before));
  await putItem(writer, matchDays, matchDayKey(after), after);
}

export const changesResults = ({ corrected, removed, matchDay }: Changes, book: Book): boolean =>
  corrected.length + removed.length > 0 || book.matchDays.some(({ day }) => day === matchDay.day);

export async function saveGrid(book: Book, changes: Changes): Promise<void> {
  const { added, corrected, removed, matchDay } = changes;
  if (changesResults(changes, book)) await assertAdministrator();
  await writeDurably(async (writer) => {
    const at = Date.now();
    for (const { id, player, team, total, ...place } of added) {
      const setup = { ...oldSetup(total, matchDay.day, book.label, place, at), ...(team && { bowlsFor: [team] }) };
      putGame(writer, startMatch(bowling, { id, players: [player], setup, at }));
    }
    for (const { card, team, total } of corrected) {
      await correct(writer, card.gameId, ({ players, setup }) => {
        const bowlsFor = players.map((_, seat) => (seat === card.seat ? team : (setup.bowlsFor?.[seat] ?? '')));
        const moves: Move[] = [];
        if (total !== card.score) moves.push({ type: 'total', seat: card.seat, total });
        if (team !== (card.team ?? '')) moves.push({ type: 'amend', bowlsFor });
        return moves;
      });
    }
    for (const { gameId, player } of removed) {
      removeGame(writer, bowling.id, gameId);
      putLogEntry(writer, { type: 'game-deleted', game: bowling.id, players: [player] });
    }
    await putItem(writer, matchDays, matchDayKey(matchDay), matchDay);
    await addUnbacked(writer, added.length);
  });
}

/** Moves all of a league's games of one date to another date. */
export async function moveDay(book: Book, from: string, day: string): Promise<void> {
  await assertAdministrator();
  await writeDurably(async (writer) => {
    const ids = gameIds(book.cards.filter((card) => card.day === from));
    await mapInTransaction(ids, (id) => correct(writer, id, () => [{ type: 'amend', day }]));
    for (const matchDay of book.matchDays) if (matchDay.day === from) await moveMatchDay(writer, matchDay, { day });
  });
}

/** The next game begins with the choices of the last, which must not be a league's old terms. */
async function updateChoices(oldLabel: string, { label, terms }: Required<Season>): Promise<void> {
  const typed = typedTerms(label, terms);
  const [options, night] = await Promise.all([loadRemembered(lastOptions), loadRemembered(lastTeamNight)]);
  if (nameKey(options.label) === nameKey(oldLabel)) await remember(lastOptions, typed.options);
  if (nameKey(night.options.label) === nameKey(oldLabel)) await remember(lastTeamNight, { ...night, ...typed });
}

/** Sets a league up, or changes `before`. A new name goes on each of its games that is within the dates. */
export async function saveLeague(league: Required<Season>, before: Book | undefined, today: string): Promise<void> {
  const { label } = league;
  if (before?.cards.length) await assertAdministrator();
  const isWithin = ({ day = '' }: { readonly day?: string }) => isInSeason(day, league);
  const unfinished = (await unfinishedGames(bowling.id)).filter(isWithin).map(({ id }) => id);
  await writeDurably(async (writer) => {
    if (before?.isStored) removeItem(writer, seasons, seasonKey(before));
    await putItem(writer, seasons, seasonKey(league), league);
    if (!before || before.label === label) return;
    const renaming = ({ setup }: State): Move[] =>
      nameKey(labelOf(setup)) === nameKey(before.label) ? [{ type: 'amend', label }] : [];
    await mapInTransaction([...gameIds(before.cards.filter(isWithin)), ...unfinished], (id) =>
      correct(writer, id, renaming),
    );
    for (const matchDay of before.matchDays.filter(isWithin)) await moveMatchDay(writer, matchDay, { label });
  });
  if (isInSeason(today, league)) await updateChoices(before?.label ?? label, league);
}

/** Forgets a league's dates, terms and teams. Its games stay. */
export async function deleteLeague(book: Book): Promise<void> {
  await assertAdministrator();
  await writeDurably((writer) => removeItem(writer, seasons, seasonKey(book)));
}
