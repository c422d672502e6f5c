import { ok, type Result, refuse } from '../../../../engine/result.ts';
import { STEPS_TO_UNCOVER } from './cover.ts';
import { hardest } from './hardest.ts';
import {
  finaleOf,
  isOver,
  isStruck,
  type Night,
  questionAt,
  roundAt,
  stepOf,
  type TieBreak,
  timeLeft,
} from './night.ts';
import type { Why } from './refusals.ts';
import { haveAllGuessed, tiedTeams, ties } from './standings.ts';

// How the host moves through a night: on, back, to the end, through a tie-break, and with the countdown.

/** The length of the countdown on the screen, or 0. Only a question and an interval have one. */
export function secondsAllowed(night: Night): number {
  const step = stepOf(night);
  if (step.kind === 'interval') return Number(roundAt(night, step.round).interval) * 60;
  return step.kind === 'question' && !isStruck(night, step) ? night.seconds : 0;
}

/** Gives the step its whole countdown, which runs from `since` if that is given. */
export function withClockReset(night: Night, since?: number): Night {
  const seconds = secondsAllowed(night);
  return { ...night, clock: seconds > 0 ? { left: seconds * 1000, since } : undefined };
}

function comesUpCovered(night: Night): boolean {
  const step = stepOf(night);
  if (step.kind !== 'question' || isStruck(night, step)) return false;
  return roundAt(night, step.round).uncovers === true && questionAt(night, step).media?.kind === 'picture';
}

/** Pauses the countdown, or runs it. One that has run out begins again. */
export function withClock(night: Night, action: 'pause' | 'run', now: number): Result<Night, Why> {
  if (!night.clock) return refuse({ type: 'no-countdown' });
  const left = timeLeft(night.clock, now);
  if (action === 'pause') return ok({ ...night, clock: { left } });
  return ok(left > 0 ? { ...night, clock: { left, since: now } } : withClockReset(night, now));
}

function isSkipped(night: Night): boolean {
  const step = stepOf(night);
  if (step.kind === 'tie') return night.tieBreaks.length === 0 && ties(night).length === 0;
  return step.kind === 'answer' && isStruck(night, step);
}

/** The night at this step, or else at the first in that direction which has something to show. */
function goTo(night: Night, at: number, direction: 1 | -1, now?: number): Night {
  // Stepping back from an early finish returns to where the night was cut.
  const roundStep = night.cutAt ?? at;
  const moved =
    at < finaleOf(night)
      ? { ...night, at: roundStep, cutAt: undefined, reached: Math.max(night.reached, roundStep) }
      : { ...night, at };
  if (isSkipped(moved)) return goTo(moved, moved.at + direction, direction, now);
  const covered = direction > 0 && comesUpCovered(moved) ? STEPS_TO_UNCOVER : 0;
  return withClockReset({ ...moved, covered }, now);
}

/** The tie-break that is on the screen. */
export const tieBreakOf = (night: Night): TieBreak | undefined =>
  stepOf(night).kind === 'tie' ? night.tieBreaks.at(-1) : undefined;

const withTieBreak = (night: Night, tieBreak: TieBreak): Night => ({
  ...night,
  tieBreaks: night.tieBreaks.with(-1, tieBreak),
});

/** Where two places are tied, one can be settled and the other, with no guesses, left shared. */
function reveal(night: Night, tieBreak: TieBreak): Result<Night, Why> {
  const groups = ties(night).map((group) => group.map(({ team }) => team));
  if (groups.length > 0 && !groups.some((teams) => haveAllGuessed(teams, tieBreak)))
    return refuse({ type: 'guesses-missing' });
  return ok(withTieBreak(night, { ...tieBreak, isRevealed: true }));
}

export function stepOn(night: Night, now: number): Result<Night, Why> {
  if (isOver(night) && (stepOf(night).kind === 'hardest' || hardest(night).length === 0))
    return refuse({ type: 'over' });
  if (night.covered > 0) return ok({ ...night, covered: night.covered - 1 });
  const tieBreak = tieBreakOf(night);
  return tieBreak && !tieBreak.isRevealed ? reveal(night, tieBreak) : ok(goTo(night, night.at + 1, 1, now));
}

/** The night as it will be once the question on the screen has been answered. Undefined at the end. */
export function lookAhead(night: Night): Night | undefined {
  const { kind } = stepOf(night);
  if (kind === 'tie') return goTo(night, night.at + 1, 1);
  const next = stepOn({ ...night, covered: 0 }, 0);
  if (!next.ok) return undefined;
  return kind === 'question' && stepOf(next.value).kind === 'answer' ? lookAhead(next.value) : next.value;
}

export function stepBack(night: Night): Result<Night, Why> {
  if (night.at === 0) return refuse({ type: 'at-the-beginning' });
  const tieBreak = tieBreakOf(night);
  if (!tieBreak) return ok(goTo(night, night.at - 1, -1));
  return ok(
    tieBreak.isRevealed
      ? withTieBreak(night, { ...tieBreak, isRevealed: false })
      : { ...night, tieBreaks: night.tieBreaks.slice(0, -1) },
  );
}

/** Goes straight to the result, as when time has run out. */
export function finish(night: Night): Result<Night, Why> {
  if (night.at >= finaleOf(night)) return refuse({ type: 'questions-over' });
  return ok(goTo({ ...night, cutAt: night.at }, finaleOf(night), 1));
}

export function askTieBreak(night: Night): Result<Night, Why> {
  const teams = tiedTeams(night).map(({ id }) => id);
  if (stepOf(night).kind !== 'tie' || teams.length === 0 || tieBreakOf(night)?.isRevealed === false)
    return refuse({ type: 'no-tie' });
  const question = night.setup.tieBreaks[night.tieBreaks.length];
  if (!question) return refuse({ type: 'no-tie-breaks-left' });
  return ok({ ...night, tieBreaks: [...night.tieBreaks, { ...question, teams, guesses: {}, isRevealed: false }] });
}

export function withGuess(night: Night, team: number, guess: number | null): Result<Night, Why> {
  const tieBreak = tieBreakOf(night);
  if (!tieBreak?.teams.includes(team)) return refuse({ type: 'not-tied' });
  return ok(withTieBreak(night, { ...tieBreak, guesses: { ...tieBreak.guesses, [team]: guess ?? undefined } }));
}
