import type { SavedGame } from '../../../../engine/saved-game.ts';
import type { Move, State } from '../../round/core/round.ts';
import type { Setup } from '../../round/core/setup.ts';
import { isRight, type Turn } from '../../round/core/turn.ts';

export interface Try {
  /** When the answer was given. This tells tries apart, so that one which arrives twice counts once. */
  readonly at: number;
  readonly right: boolean;
  /** Stands in for `at` in putting tries in order, if the clock had gone back since the one before. */
  readonly order?: number;
}

/** What is known of one player and one question. */
export interface Memory {
  /** The question's id. */
  readonly question: string;
  readonly category?: string;
  readonly seenAt: number;
  /** Oldest first. */
  readonly tries: readonly Try[];
}

export interface Strength {
  readonly category: string;
  readonly right: number;
  readonly asked: number;
}

/** What a game shows of the player in one seat: each question answered, and the one that they are looking at. */
export function memoriesOf(seat: number, state: State, { moves, times }: SavedGame<Setup, Move>): Memory[] {
  // Of two tries at a question, the second is its answer.
  const answeredAt = new Map(
    moves.flatMap((move, index) => (move.type === 'answer' ? [[move.number, times[index + 1]]] : [])),
  );
  const remember = ({ seat: whose, question: { id, category } }: Turn, seenAt: number, tries: Try[]): Memory[] =>
    whose === seat ? [{ question: id, category, seenAt, tries }] : [];
  const answered = state.answers.flatMap((answer, index) => {
    const at = Number(answeredAt.get(index + 1));
    return remember(answer, at, [{ at, right: isRight(answer) }]);
  });
  const showing = state.phase === 'question' && state.turn;
  return showing ? [...answered, ...remember(showing, Math.max(...times), [])] : answered;
}

const orderOf = ({ at, order }: Try) => order ?? at;
const inOrder = (a: Try, b: Try) => orderOf(a) - orderOf(b) || a.at - b.at;

/** One memory for each question. Neither the order of the memories nor repeats among them make any difference. */
export function mergeMemories(memories: readonly Memory[]): Memory[] {
  const byQuestion = new Map<string, Memory>();
  for (const memory of memories.toSorted((a, b) => a.seenAt - b.seenAt)) {
    const all = [...(byQuestion.get(memory.question)?.tries ?? []), ...memory.tries];
    const byTime = new Map(all.sort(inOrder).map((one) => [one.at, one]));
    const tries = [...byTime.values()].sort(inOrder);
    byQuestion.set(memory.question, { ...memory, tries });
  }
  return [...byQuestion.values()];
}

/** A memory with new tries added. A known try that seems to lie in the future came before them, whatever its time. */
export function addAttempts(known: Memory | undefined, fresh: Memory, now: number): Memory {
  if (!known) return fresh;
  const latest = Math.max(...known.tries.map(orderOf));
  const unknown = fresh.tries.filter(({ at }) => known.tries.every((one) => one.at !== at));
  const tries = latest > now ? unknown.map((one) => ({ ...one, order: Math.max(one.at, latest + 1) })) : unknown;
  const [all] = mergeMemories([known, { ...fresh, tries }]);
  return { ...fresh, ...all };
}

/** The fraction of right answers in each category, strongest first. */
export function strengths(memories: readonly Memory[]): Strength[] {
  const byCategory = new Map<string, Strength>();
  for (const { category, tries } of memories) {
    if (!category || tries.length === 0) continue;
    const { right, asked } = byCategory.get(category) ?? { right: 0, asked: 0 };
    const more = tries.filter((one) => one.right).length;
    byCategory.set(category, { category, right: right + more, asked: asked + tries.length });
  }
  return [...byCategory.values()].sort((a, b) => b.right / b.asked - a.right / a.asked || b.asked - a.asked);
}
