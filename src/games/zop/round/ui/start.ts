import type { Result } from '../../../../engine/result.ts';
import type { Seat } from '../../../../engine/seat.ts';
import { startGame, type Unfinished } from '../../../../play/start.ts';
import { mustAskWho } from '../../../../players/last-line-up.ts';
import { readmit, usualSeats } from '../../../../players/ui/admit.ts';
import { askWhoPlays } from '../../../../players/ui/WhoPlays.tsx';
import { say } from '../../../../ui/toast.ts';
import { NOT_LOADED } from '../../questions/bank.ts';
import { loadUsualLevels, rememberLevel } from '../../store/levels.ts';
import { type Setup, topicOf } from '../core/setup.ts';
import { zop } from '../definition.ts';
import { deal, practiceFor, type RoundRequest, seenBy } from '../store/dealing.ts';
import { LINE_UPS } from '../store/line-ups.ts';

/** A level, a round of Kids and practice can each wait while another is played. A child cannot be asked about starting over. */
function whatBecomesOf(old: Setup, fresh: Setup): Unfinished {
  if (old.mode !== fresh.mode) return 'waits';
  return old.mode === 'kids' && old.category === topicOf(fresh).category ? 'resumed' : 'replaced';
}

async function start(players: readonly Seat[], dealing: Promise<Result<Setup>>): Promise<void> {
  const setup = await dealing.catch(() => NOT_LOADED);
  if (setup.ok) await startGame(zop, players, setup.value, (old) => whatBecomesOf(old, setup.value));
  else say(setup.reason);
}

/** A level that was chosen for someone is theirs from then on. */
export function rememberLevels(players: readonly Seat[], { levels, pack }: RoundRequest): void {
  for (const [seat, player] of players.entries()) {
    const level = levels[seat];
    if (level && !pack) rememberLevel(player, level);
  }
}

export async function startRound(players: readonly Seat[], request: RoundRequest): Promise<void> {
  const dealing = seenBy(players).then((seen) => deal(request, seen));
  await start(players, dealing);
}

/** For whoever played last, or else whoever is picked, at their own level. */
export async function startUsualRound(): Promise<void> {
  const lineUp = LINE_UPS.alone;
  const players = (await mustAskWho(lineUp)) ? await askWhoPlays(lineUp) : await usualSeats(lineUp);
  const levelOf = await loadUsualLevels();
  if (players) await startRound(players, { levels: players.map(levelOf) });
}

export async function playAgain(lastPlayers: readonly Seat[], request: RoundRequest): Promise<void> {
  const players = await readmit(lastPlayers);
  if (!players) return;
  // A win leads on to the next level. Another round of Kids says nothing of whoever is playing it.
  if (!request.levels.includes('kids')) rememberLevels(players, request);
  await startRound(players, request);
}

export async function startPractice(seat: Seat): Promise<void> {
  const players = await readmit([seat]);
  if (players) await start(players, practiceFor(seat));
}
