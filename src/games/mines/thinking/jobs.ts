import { seededRandom } from '../../../engine/random.ts';
import type { Position } from '../board/position.ts';
import { hintFor, readingOf } from '../duel/advice/hint.ts';
import { positionsOf, review } from '../duel/advice/review.ts';
import { chooseMove } from '../duel/computer/choose-move.ts';
import type { Level } from '../duel/core/opponents.ts';
import type { State } from '../duel/core/state.ts';
import { type Turn, turnOf } from '../duel/core/turn.ts';
import { wordHint } from '../duel/words/hint.ts';
import { lessonOf } from '../duel/words/review.ts';
import { explainSlip, soloHint } from '../solo/core/hint.ts';
import type { Grade, Minefield } from '../solo/core/puzzle.ts';
import type { Slip, SoloSetup } from '../solo/core/rules.ts';
import { dealGraded } from '../solo/dealer/deal.ts';

/** The thinking that is kept off the page. While a duel is on, a question holds only what the players can see. */
const JOBS = {
  move: ({ turn, level, seed }: { turn: Turn; level: Level; seed: number }) =>
    chooseMove(turn, level, seededRandom(seed)),
  hint(turn: Turn) {
    const hint = hintFor(turn);
    // Worded here, so that a board does not wait for the words of every proof.
    return { ...hint, line: wordHint({ rows: turn.rows.length, columns: turn.rows[0]?.length ?? 0 }, hint) };
  },
  review: (moves: readonly { position: Position; picked: number | undefined }[]) =>
    moves.map(({ position, picked }) => readingOf(position, picked)),
  lesson({ past, end }: { past: readonly State[]; end: State }) {
    const positions = positionsOf(past, end);
    const readings = positions.map((state) => readingOf(turnOf(state)));
    return lessonOf(review(positions, readings));
  },
  deal: ({ board, grade, first, seed }: { board: Minefield; grade: Grade; first: number; seed: number }) =>
    dealGraded(board, grade, first, seededRandom(seed)),
  soloHint,
  slip: ({ setup, slip, dug }: { setup: SoloSetup; slip: Slip; dug: number }) => explainSlip(setup, slip, dug),
};

export type Job = keyof typeof JOBS;
export type Questions = { [Name in Job]: Parameters<(typeof JOBS)[Name]>[0] };
export type Answers = { [Name in Job]: ReturnType<(typeof JOBS)[Name]> };

export function answer<Name extends Job>(job: Name, question: Questions[Name]): Answers[Name] {
  const jobs: { [Each in Job]: (question: Questions[Each]) => Answers[Each] } = JOBS;
  return jobs[job](question);
}
