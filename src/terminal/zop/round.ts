import { ok, type Result } from '../../engine/result.ts';
import { headline, rightAnswer, standing, verdictOn, whereWeAre } from '../../zop/core/commentary.ts';
import { difficultyName, letterOf, parseAnswer, type Question } from '../../zop/core/question.ts';
import { type Move, questionNumber, type State } from '../../zop/core/round.ts';
import type { Setup } from '../../zop/core/setup.ts';
import { isRight } from '../../zop/core/turn.ts';
import { askUntil, sayRefusal } from '../input.ts';
import { say, sayWrapped, styled } from '../output.ts';
import type { Table } from '../table.ts';

export type ZopTable = Table<Setup, Move, State>;

function showQuestion(state: State, { text, options, difficulty, category }: Question): void {
  say();
  sayWrapped(
    [whereWeAre(state), difficulty && difficultyName(difficulty), category].filter(Boolean).join(' · '),
    'cyan',
  );
  sayWrapped(text, 'bold');
  for (const [option, label] of options.entries()) say('  ', styled(`${letterOf(option)})`, 'bold'), ` ${label}`);
}

function showVerdict(state: State): void {
  const answer = state.answers.at(-1);
  if (!answer) return;
  say(styled(verdictOn(answer), 'bold', isRight(answer) ? 'green' : 'red'), ` ${rightAnswer(answer.question)}`);
  if (answer.question.explanation) sayWrapped(answer.question.explanation);
  say(standing(state));
}

/** Undefined to pause. Only a question waits for the player: a verdict stays in view as the lines scroll by. */
async function nextMove(state: State, question: Question): Promise<Move | undefined> {
  const number = questionNumber(state);
  if (state.phase !== 'question') return { type: state.phase === 'verdict' ? 'next' : 'ready', number };
  showQuestion(state, question);
  const read = (typed: string): Result<number | undefined> =>
    typed.toLowerCase() === 'pause' ? ok(undefined) : parseAnswer(typed, question);
  const option = await askUntil(read, 'Your answer: ');
  return option === undefined ? undefined : { type: 'answer', number, option };
}

/** Plays the round on the table. Gives its last state if it ended, and undefined if it was paused or taken away. */
export async function playRound(table: ZopTable): Promise<State | undefined> {
  say();
  say('Answer with a letter, or type “pause” for the menu.');
  for (let state = table.match?.state; state?.turn; state = table.match?.state) {
    const move = await nextMove(state, state.turn.question);
    if (!move) return undefined;
    const next = table.play(move);
    if (!next.ok) sayRefusal(next.reason);
    else if (move.type === 'answer') showVerdict(next.value.state);
    if (next.ok && next.value.outcome) {
      say();
      say(styled(headline(next.value.state), 'bold'));
      return next.value.state;
    }
  }
  return undefined;
}
