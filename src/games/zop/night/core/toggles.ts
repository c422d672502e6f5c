// The moves behind the host's keys, each of which switches something on or off.

import { ok, type Result, refuse } from '../../../../engine/result.ts';
import { type Night, questionAt, stepOf, timeLeft } from './night.ts';
import type { Why } from './refusals.ts';
import type { Move } from './rules.ts';
import { markOf, pointsFor, sum } from './scores.ts';

/** The move that gives a team this share of the points for the answer on the screen, or takes them back if it has them. */
export function tickMove(night: Night, id: number, share: 1 | 0.5): Result<Move, Why> {
  const step = stepOf(night);
  const team = night.teams.find((other) => other.id === id);
  if (step.kind !== 'answer') return refuse({ type: 'answer-not-shown' });
  if (!team) return refuse({ type: 'no-such-team' });
  const points = sum([pointsFor(questionAt(night, step)) * share]);
  const { round, number } = step;
  return ok({ type: 'mark', team: id, round, number, points: markOf(team, step) === points ? 0 : points });
}

/** Whether every team has scored on the answer that is on the screen. */
export function isAllTicked(night: Night): boolean {
  const step = stepOf(night);
  return step.kind === 'answer' && night.teams.every((team) => markOf(team, step) > 0);
}

/** The move that ticks every team, so that only those who were wrong need a tap. If all are ticked, it clears them. */
export function tickAllMove(night: Night): Result<Move, Why> {
  const step = stepOf(night);
  if (step.kind !== 'answer') return refuse({ type: 'answer-not-shown' });
  const points = isAllTicked(night) ? 0 : pointsFor(questionAt(night, step));
  return ok({ type: 'mark-all', round: step.round, number: step.number, points });
}

/** The move that pauses a countdown which is running, and runs one that is paused or has run out. */
export function clockMove({ clock }: Night, at: number): Move {
  const isRunning = clock?.since !== undefined && timeLeft(clock, at) > 0;
  return { type: isRunning ? 'pause' : 'run', at };
}
