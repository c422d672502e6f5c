import type { Outcome } from '../../../../engine/outcome.ts';
import { ok, type Result, refuse } from '../../../../engine/result.ts';
import type { Progress, Rules, Seated } from '../../../../engine/rules.ts';
import { isSame } from '../../../../engine/same.ts';
import { type Completion, modeOf } from './modes.ts';
import type { Why } from './refusals.ts';
import { type Revision, revised } from './revision.ts';
import type { Setup } from './setup.ts';
import { type Answer, hasSecondTry, scoreOf, type Turn } from './turn.ts';

/** `number` names the question, counted from 1, that a move is for. */
export type Move =
  | { readonly type: 'answer'; readonly number: number; readonly option: number }
  /** Leaves the verdict on that question. */
  | { readonly type: 'next'; readonly number: number }
  /** Says that the device has been handed over, so that question can be shown. */
  | { readonly type: 'ready'; readonly number: number }
  /** Brings the questions that are still to come up to date. */
  | ({ readonly type: 'revise' } & Revision);

export interface State<Own extends Setup = Setup> extends Seated {
  readonly setup: Own;
  readonly answers: readonly Answer[];
  /** The question that is to be answered next. Undefined once the round is over. */
  readonly turn: Turn | undefined;
  /** The verdict is on the last of the answers. */
  readonly phase: 'hand-over' | 'question' | 'verdict';
}

/** The question that the round is at, counted from 1. */
export const questionNumber = ({ answers, phase }: State): number => answers.length + (phase === 'verdict' ? 0 : 1);

export const completionOf = ({ setup, answers }: State): Completion => modeOf(setup).completion(setup, answers);

export function progressOf(state: State): Progress {
  const { setup, answers, turn } = state;
  return {
    mode: setup.mode,
    ...(turn && { question: questionNumber(state) }),
    ...modeOf(setup).progress(setup, answers),
  };
}

/** The answer whose verdict is showing, if one is. */
export const answerShowing = ({ answers, phase }: State): Answer | undefined =>
  phase === 'verdict' ? answers.at(-1) : undefined;

const turnAfter = (setup: Setup, answers: readonly Answer[]) => modeOf(setup).turn(setup, answers);

const firstPhase = (setup: Setup) => (modeOf(setup).handsOver ? 'hand-over' : 'question');

const EXPECTED = {
  'hand-over': { type: 'ready', otherwise: 'not-handed-over' },
  question: { type: 'answer', otherwise: 'unanswered' },
  verdict: { type: 'next', otherwise: 'answered' },
} as const;

function revise(state: State, revision: Revision, before: Turn): State {
  const setup = revised(state.setup, state.answers, revision);
  const turn = turnAfter(setup, state.answers);
  return { ...state, setup, turn: isSame(turn?.question, before.question) ? before : turn };
}

/** Whether the revision leaves nothing to ask of someone who has yet to score. That is no loss, and no result. */
export const isEmptiedBy = ({ setup, answers }: State, revision: Revision): boolean =>
  scoreOf(answers) === 0 && !turnAfter(revised(setup, answers, revision), answers);

function answer(state: State, turn: Turn, chosen: number): Result<State, Why> {
  if (turn.question.options[chosen] === undefined) return refuse({ type: 'no-such-option' });
  if (chosen === turn.missed) return refuse({ type: 'tried' });
  if (chosen !== turn.question.answer && hasSecondTry(turn)) return ok({ ...state, turn: { ...turn, missed: chosen } });
  const answers = [...state.answers, { ...turn, chosen }];
  return ok({ ...state, answers, turn: turnAfter(state.setup, answers), phase: 'verdict' });
}

function apply(state: State, move: Move): Result<State, Why> {
  const { setup, turn, phase } = state;
  if (!turn) return refuse({ type: 'over' });
  if (move.type === 'revise') return ok(revise(state, move, turn));
  if (move.number !== questionNumber(state)) return refuse({ type: 'other-question', current: questionNumber(state) });
  if (move.type !== EXPECTED[phase].type) return refuse({ type: EXPECTED[phase].otherwise });
  if (move.type === 'answer') return answer(state, turn, move.option);
  return ok({ ...state, phase: move.type === 'next' ? firstPhase(setup) : 'question' });
}

const outcome = ({ setup, answers, turn }: State): Outcome | undefined =>
  turn ? undefined : modeOf(setup).outcome(setup, answers);

export const rules: Rules<Setup, Move, State, Why> = {
  start: (setup, players) => ({ setup, players, answers: [], turn: turnAfter(setup, []), phase: firstPhase(setup) }),
  apply,
  outcome,
  turn: ({ turn }) => turn?.seat,
};

/** For games that keep the questions that they were dealt: those of the first version, and the five of a day. */
export const rulesAsDealt: Rules<Setup, Move, State, Why> = {
  ...rules,
  apply: (state, move) => (move.type === 'revise' ? refuse({ type: 'kept-as-dealt' }) : apply(state, move)),
};
