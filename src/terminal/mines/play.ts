import type { Match } from '../../engine/match.ts';
import type { Random } from '../../engine/random.ts';
import { ok, type Result, refuse } from '../../engine/result.ts';
import type { SharedMove } from '../../engine/saved-game.ts';
import { chooseMove } from '../../games/mines/duel/computer/choose-move.ts';
import { isLevel } from '../../games/mines/duel/core/opponents.ts';
import { takeBack } from '../../games/mines/duel/core/rules.ts';
import type { Setup } from '../../games/mines/duel/core/setup.ts';
import { isDecided, isOver, type Move, type State } from '../../games/mines/duel/core/state.ts';
import { shotAt, turnOf } from '../../games/mines/duel/core/turn.ts';
import {
  boardLine,
  describeRules,
  describeShot,
  headline,
  lastMoveLine,
  seriesLine,
} from '../../games/mines/duel/words/commentary.ts';
import { wordRefusal } from '../../games/mines/duel/words/refusals.ts';
import { parseCell } from '../../games/mines/words/cells.ts';
import type { Session } from '../../play/session.ts';
import { ask, sayRefusal } from '../input.ts';
import { say, sayWrapped, styled } from '../output.ts';
import { drawBoard, drawScores, inColourOf } from './board.ts';

function readMove(typed: string, { state, past }: Match<Setup, Move, State>): Result<Move | SharedMove> {
  const words = typed.toLowerCase();
  if (words === 'resign') return ok({ type: 'resign', seat: state.turn });
  if (words === 'finish') return ok({ type: 'finish' });
  if (words === 'undo') {
    const back = takeBack(state, past);
    return back.ok ? ok({ type: 'undo', steps: back.value.steps }) : refuse(wordRefusal(back.reason, state));
  }
  const cell = parseCell(state.setup.board, words.replace(/^bomb/, ''));
  return cell.ok ? ok({ type: words.startsWith('bomb') ? 'bomb' : 'pick', seat: state.turn, cell: cell.value }) : cell;
}

function explain({ setup }: State): void {
  say();
  say(styled(boardLine(setup), 'bold'));
  sayWrapped(describeRules(setup));
  const bomb = setup.board.bomb > 0 ? '“bomb c4”, ' : '';
  sayWrapped(`Type a cell such as c4, or ${bomb}“undo” or “resign”. An empty line pauses.`);
}

/** `newShots` is how many of the latest shots have not been described yet. */
function show(state: State, newShots: number): void {
  say();
  drawBoard(state);
  say();
  for (const shot of state.shots.slice(state.shots.length - newShots, -1)) say(describeShot(state, shot));
  say(lastMoveLine(state));
  drawScores(state);
  if (isDecided(state) && !isOver(state)) say('The game is decided. Type “finish” to end it now, or play on.');
}

/** Gives the game’s last state if it ended, and undefined if it was paused or taken away. */
export async function playMines(session: Session<Setup, Move, State>, random: Random): Promise<State | undefined> {
  let shown = session.match.peek().state;
  explain(shown);
  show(shown, 0);
  const showIfChanged = (state: State) => {
    if (state !== shown) show(state, Math.max(0, state.shots.length - shown.shots.length));
    shown = state;
  };

  while (session.isInPlay) {
    const match = session.match.peek();
    const { state } = match;
    const level = state.players[state.turn]?.computer;
    let move: Result<Move | SharedMove>;
    if (isLevel(level)) move = ok(shotAt(state, chooseMove(turnOf(state), level, random)));
    else {
      showIfChanged(state);
      const typed = await ask(inColourOf(state.turn, `${headline(state)}: `));
      if (typed === '') return undefined;
      move = readMove(typed, match);
    }

    const next = move.ok ? await session.play(move.value) : move;
    if (!next.ok) sayRefusal(next.reason);
    else if (isOver(next.value)) {
      const end = next.value;
      showIfChanged(end);
      say(styled(headline(end), 'bold', 'green'), end.setup.series ? ` ${seriesLine(end)}.` : '');
      return end;
    }
  }
  return undefined;
}
