import { ok, type Result } from '../../engine/result.ts';
import type { SharedMove } from '../../engine/saved-game.ts';
import { dayStamp } from '../../engine/timestamps.ts';
import type { Move } from '../../games/bowling/lane/core/rules.ts';
import {
  type Bowler,
  MOST_BOWLERS,
  nextUp,
  type Setup,
  type State,
  scratchOf,
} from '../../games/bowling/lane/core/state.ts';
import { bowling } from '../../games/bowling/lane/definition.ts';
import { nextBall } from '../../games/bowling/lane/words/refusals.ts';
import { headline } from '../../games/bowling/lane/words/report.ts';
import { readBall } from '../../games/bowling/scoring/marks.ts';
import { textCard } from '../../games/bowling/scoring/text-card.ts';
import type { Session } from '../../play/session.ts';
import { checkLineUp } from '../../players/line-up.ts';
import { orUsageError, UsageError } from '../command.ts';
import { counted } from '../english.ts';
import { ask, sayRefusal } from '../input.ts';
import { greet, runMenu, withGoodbye } from '../menu.ts';
import { say, sayLines, sayWrapped, styled } from '../output.ts';
import { SaveFile } from '../save-file.ts';

function showCard(bowler: Bowler): void {
  say();
  say(styled(bowler.player.name, 'bold'));
  sayLines(textCard(bowler.line));
  say(`Total: ${scratchOf(bowler)}`);
}

const readMove = (typed: string, state: State): Result<Move | SharedMove> =>
  typed.toLowerCase() === 'undo' ? ok({ type: 'undo', steps: 1 }) : nextBall(state, (rack) => readBall(typed, rack));

/** Plays the game until it ends, is paused or is taken away. */
async function playBalls(session: Session<Setup, Move, State>): Promise<void> {
  say();
  sayWrapped('Type the pins that fell, or X, /, - or F. “undo” takes a ball back. An empty line pauses.');
  for (const bowler of session.match.peek().state.bowlers) if (bowler.line.length > 0) showCard(bowler);

  while (session.isInPlay) {
    const { state } = session.match.peek();
    const turn = nextUp(state);
    if (!turn) break;
    const { bowler, frame, rack } = turn;
    const typed = await ask(
      styled(bowler.player.name, 'bold'),
      `, frame ${frame + 1}, ${counted(rack.standing, 'pin')} up: `,
    );
    if (typed === '') break;
    const move = readMove(typed, state);
    const next = move.ok ? await session.play(move.value) : move;
    if (!next.ok) {
      sayRefusal(next.reason);
      continue;
    }
    const { state: after, outcome } = session.match.peek();
    for (const each of after.bowlers) if (outcome || !state.bowlers.includes(each)) showCard(each);
    if (outcome) {
      say(styled(headline(after, outcome), 'bold', 'green'));
      return;
    }
  }
}

/** Keeps score ball by ball. The menu comes only when there is an unfinished game to decide about. */
export async function keepScore(names: readonly string[]): Promise<void> {
  if (names.length > MOST_BOWLERS) throw new UsageError(`A lane takes at most ${MOST_BOWLERS} bowlers.`);
  const players = orUsageError(checkLineUp((names.length > 0 ? names : ['']).map((name) => ({ name }))));
  const saves = new SaveFile(bowling);
  async function start(): Promise<void> {
    const unfinished = saves.catchUp();
    const session = unfinished ? ok(unfinished) : await saves.begin(players, { day: dayStamp(Date.now()) });
    if (session.ok) await playBalls(session.value);
    else sayRefusal(session.reason);
  }

  greet(bowling.name, 'Keep score ball by ball.');
  await withGoodbye(saves, async () => {
    if (!saves.catchUp()) await start();
    else if (names.length > 0) sayRefusal('The names are for a new game. Choose New to use them now.');
    if (saves.session) await runMenu(saves, { start });
  });
}
