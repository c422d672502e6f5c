import type { LogEntry } from '../engine/log.ts';
import { type Seat, seatKey } from '../engine/seat.ts';
import type { Status, Summary } from '../engine/summary.ts';
import { loadLog } from '../storage/log.ts';
import { listSummaries } from '../storage/summaries.ts';
import { loadPeople, seatsToday } from './people.ts';

/** Leaves out a second go at a day's puzzle, as when it was played on two phones. `games` are latest first. */
function withoutSecondGoes(games: readonly Summary[]): Summary[] {
  const keyOf = ({ game, daily, players }: Summary) => JSON.stringify([game, daily?.day, players.map(seatKey)]);
  const firstGoes = new Map(games.filter(({ daily }) => daily).map((game) => [keyOf(game), game]));
  return games.filter((game) => !game.daily || firstGoes.get(keyOf(game)) === game);
}

async function gamesToday(status: Status, kind?: string): Promise<Summary[]> {
  const [games, people] = await Promise.all([listSummaries(status, kind), loadPeople()]);
  return games.map((game) => ({ ...game, players: seatsToday(people, game.players) }));
}

/** The finished games of one kind or all, latest first, seated as the people in them are today. */
export const finishedGames = async (kind?: string): Promise<Summary[]> =>
  withoutSecondGoes(await gamesToday('finished', kind));

/** The unfinished games, in the same order and seated in the same way. */
export const unfinishedGames = (kind?: string): Promise<Summary[]> => gamesToday('unfinished', kind);

/** The log, in which a "Player 1" who has been named is that person. Everyone else keeps the name that they had then. */
export async function loadNamedLog(): Promise<LogEntry[]> {
  const [log, people] = await Promise.all([loadLog(), loadPeople()]);
  return log.map((entry) => {
    const seats = 'event' in entry && entry.event.players;
    if (!seats) return entry;
    const players = seatsToday(people, seats).map((today, index) =>
      seats[index]?.unnamed || today.rival ? today : (seats[index] as Seat),
    );
    return { ...entry, event: { ...entry.event, players } };
  });
}
