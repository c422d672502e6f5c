import type { Match } from '../../../engine/match.ts';
import { ok, type Result, refuse } from '../../../engine/result.ts';
import { isUnnamed, type Seat, seatKey } from '../../../engine/seat.ts';
import { dayStamp } from '../../../engine/timestamps.ts';
import { loadPeople, seatsToday } from '../../../players/people.ts';
import { t } from '../../../words/message.ts';
import { resumeSessions, startSession } from '../../browser-sessions.ts';
import { loadGoes } from '../../daily.ts';
import { type RivalResult, withResults } from '../core/results.ts';
import type { ChallengeKind } from '../types.ts';
import { loadGamesOfPuzzle, puzzleKey, saveChallengeGame } from './challenges.ts';
import { isSentBy } from './senders.ts';

/** A challenge that has been opened and checked. One that came as a code has no result. */
export interface Offer {
  readonly kind: ChallengeKind;
  readonly puzzle: unknown;
  readonly setup: unknown;
  readonly result?: RivalResult;
}

/** Someone's game of an offer's puzzle. */
export interface ChallengeGo {
  /** Whose it is today. */
  readonly seat: Seat;
  readonly match: Match;
  /** The friends' results that are already stored for this game. */
  readonly results: readonly RivalResult[];
  /** Whether the offer has a result that is neither among those nor the player's own. */
  readonly hasNewResult: boolean;
}

/** Every game of the puzzle on this device. A daily is found even if no link has touched it. */
export async function loadChallengeGoes({ kind, puzzle, result }: Offer): Promise<ChallengeGo[]> {
  const day = kind.dayOf?.(puzzle);
  const [people, stored, dailies] = await Promise.all([
    loadPeople(),
    loadGamesOfPuzzle(puzzleKey(kind, puzzle)).catch(() => []),
    day ? loadGoes(kind.definition.id) : [],
  ]);
  const ids = day ? dailies.filter((go) => go.day === day).map(({ id }) => id) : stored.map(({ gameId }) => gameId);
  const matches = (await resumeSessions(kind.definition, ids)).map(({ match }) => match.peek());
  return matches
    .filter(({ abandoned }) => !abandoned)
    .map((match) => {
      const played = match.state.players[0] as Seat;
      const results = stored.find(({ gameId }) => gameId === match.saved.id)?.results ?? [];
      const hasNewResult =
        result !== undefined &&
        !isSentBy(people, played, result.sender) &&
        withResults(results, [result]).includes(result);
      return { seat: seatsToday(people, [played])[0] as Seat, match, results, hasNewResult };
    });
}

export const findGo = (seat: Seat, goes: readonly ChallengeGo[]): ChallengeGo | undefined =>
  goes.find((go) => seatKey(go.seat) === seatKey(seat));

/** A go by "Player 1" that a friend has answered. Its player may have taken a name since, in another game. */
export const isAnsweredUnnamed = ({ seat, results, hasNewResult }: ChallengeGo): boolean =>
  isUnnamed(seat) && (hasNewResult || results.length > 0);

async function begin(offer: Offer, seat: Seat): Promise<Result<string>> {
  const { kind, puzzle, setup, result } = offer;
  const day = kind.dayOf?.(puzzle);
  const today = dayStamp(Date.now());
  // Begun early, it could not keep the streak on its own day.
  if (day && day > today) return refuse(t('That day has not come yet here. Open this again when it has.'));
  const go = findGo(seat, await loadChallengeGoes(offer));
  const mark = day ? { day, wasBegunOnTheDay: day === today } : undefined;
  const { id } = (go?.match ?? (await startSession(kind.definition, [seat], setup, mark)).match.peek()).saved;
  const isNewResult = go?.hasNewResult ?? (result && !isSentBy(await loadPeople(), seat, result.sender));
  // Storage that fails has its own notice, and the game can be played without it.
  await saveChallengeGame(puzzleKey(kind, puzzle), id, result && isNewResult ? [result] : []).catch(() => undefined);
  return ok(id);
}

/** Gives the id of this person's game of the puzzle, begun if need be, with the friend's result kept beside it. */
export const accept = (offer: Offer, seat: Seat): Promise<Result<string>> =>
  navigator.locks
    ? navigator.locks.request(`rainy-day/${offer.kind.definition.id}`, () => begin(offer, seat))
    : begin(offer, seat);
