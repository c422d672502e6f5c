import { bowling } from '../../bowling/core/definition.ts';
import { readBall } from '../../bowling/core/marks.ts';
import { headline } from '../../bowling/core/outcome.ts';
import { type Move, nextBall } from '../../bowling/core/rules.ts';
import { type Bowler, MOST_BOWLERS, nextUp, type Setup, type State, scratchOf } from '../../bowling/core/state.ts';
import { textCard } from '../../bowling/core/text-card.ts';
import { ok, type Result } from '../../engine/result.ts';
import type { SharedMove } from '../../engine/saved-game.ts';
import { counted } from '../../engine/words.ts';
import { checkLineUp } from '../../players/line-up.ts';
import { orUsageError, UsageError } from '../command.ts';
import { ask, sayRefusal } from '../input.ts';
import { greet, runMenu, visit } from '../menu.ts';
import { say, sayLines, sayWrapped, styled } from '../output.ts';
import { Table } from '../table.ts';

function showCard(bowler: Bowler): void {
  say();
  say(styled(bowler.player.name, 'bold'));
  sayLines(textCard(bowler.line));
  say(`Total: ${scratchOf(bowler)}`);
}

const readMove = (typed: string, state: State): Result<Move | SharedMove> =>
  typed.toLowerCase() === 'undo' ? ok({ type: 'undo', steps: 1 }) : nextBall(state, (rack) => readBall(typed, rack));

/** Plays the game on the table until it ends, is paused or is taken away. */
async function playBalls(table: Table<Setup, Move, State>): Promise<void> {
  say();
  sayWrapped('Type the pins that fell, or X, /, - or F. “undo” takes a ball back. An empty line pauses.');
  for (const bowler of table.match?.state.bowlers ?? []) if (bowler.line.length > 0) showCard(bowler);

  for (let state = table.match?.state; state; state = table.match?.state) {
    const turn = nextUp(state);
    if (!turn) break;
    const { bowler, frame, rack } = turn;
    const typed = await ask(
      styled(bowler.player.name, 'bold'),
      `, frame ${frame + 1}, ${counted(rack.standing, 'pin')} up: `,
    );
    if (typed === '') break;
    const move = readMove(typed, state);
    const next = move.ok ? table.play(move.value) : move;
    if (!next.ok) {
      sayRefusal(next.reason);
      continue;
    }
    const { state: after, outcome } = next.value;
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
  const table = new Table(bowling);
  async function start(): Promise<void> {
    const begun = table.look() ? undefined : table.begin(players, {});
    if (begun && !begun.ok) sayRefusal(begun.reason);
    else await playBalls(table);
  }

  greet(bowling.name, 'Keep score ball by ball.');
  await visit(table, async () => {
    if (!table.look()) await start();
    else if (names.length > 0) sayRefusal('The names are for a new game. Choose New to use them now.');
    if (table.match) await runMenu(table, { start });
  });
}
