import * as v from 'valibot';
import { fingerprint } from '../../../engine/same.ts';
import { rivalSchema } from '../../../engine/seat.ts';
import { type Collection, getItem, loadItem, loadItems, putItem } from '../../../storage/collection.ts';
import { write } from '../../../storage/database.ts';
import { itemKey } from '../../../storage/keys.ts';
import { type RivalResult, withResults } from '../core/results.ts';
import type { ChallengeKind } from '../types.ts';

/** A game on this device that was sent as a challenge or begun from one, and how friends did at the same puzzle. */
export interface ChallengeGame {
  readonly gameId: string;
  readonly results: readonly RivalResult[];
}

/** Under the puzzle's key and the game's id, so that a link finds the games of its puzzle without reading others. */
export const challenges: Collection<ChallengeGame> = {
  name: 'challenge',
  schema: v.object({
    gameId: v.string(),
    results: v.array(
      v.object({
        sender: v.object({ name: v.string(), rival: rivalSchema }),
        figures: v.array(v.number()),
        formerId: v.optional(v.number()),
      }),
    ),
  }),
  merge: (earlier, later) => ({ ...later.value, results: withResults(earlier.value.results, later.value.results) }),
};

export const CHALLENGE_KEYS: readonly string[] = [itemKey(challenges.name)];

export const puzzleKey = (kind: ChallengeKind, puzzle: unknown): string =>
  fingerprint([kind.id, kind.identityOf(puzzle)]);

export const loadGamesOfPuzzle = async (key: string): Promise<ChallengeGame[]> =>
  (await loadItems(challenges, `${key}/`)).map(({ value }) => value);

export const loadRivalResults = async (key: string, gameId: string): Promise<readonly RivalResult[]> =>
  (await loadItem(challenges, `${key}/${gameId}`))?.results ?? [];

/** Records which puzzle a game is of, and adds any friends' results to it. */
export const saveChallengeGame = (key: string, gameId: string, more: readonly RivalResult[] = []): Promise<void> =>
  write(async (writer) => {
    const id = `${key}/${gameId}`;
    const known = (await getItem(writer, challenges, id))?.results ?? [];
    await putItem(writer, challenges, id, { gameId, results: withResults(known, more) });
  });
