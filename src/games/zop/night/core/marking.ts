// The moves that score: ticks, typed totals, hands, and striking a question out.

import { ok, type Result, refuse } from '../../../../engine/result.ts';
import {
  handsKey,
  isSameSpot,
  isStruck,
  type Night,
  questionAt,
  type Sheet,
  type Spot,
  stepOf,
  type Team,
} from './night.ts';
import type { Why } from './refusals.ts';
import { markedIn, markOf, pointsFor, sheetOf, sum, worthOf } from './scores.ts';
import { withClockReset } from './stepping.ts';

const MOST_HANDS = 999;
const NO_QUESTION = refuse({ type: 'no-such-question' });

export type HandsMove = { readonly type: 'hands'; readonly option: number; readonly count: number } & Spot;

/** All that the versions of the rules disagree on: whether a total that is being typed stands for the whole round. */
export type IsWhole = (night: Night, team: Team, round: number) => boolean;

export const IS_WHOLE_BY_VERSION: readonly IsWhole[] = [
  ({ setup }) => setup.pace === 'round',
  // A total typed before the answers are over, or on top of ticks, is a correction, and later ticks add to it.
  (night, team, round) =>
    night.steps.some((step, at) => at <= night.reached && step.kind === 'totals' && step.round === round) &&
    (sheetOf(team, round).isWhole || markedIn(night, team, round) === 0),
];

/** The night's teams, with this one in the place of its old self. */
export const replaceTeam = ({ teams }: Night, team: Team): Team[] =>
  teams.map((other) => (other.id === team.id ? team : other));

const withSheet = (night: Night, team: Team, round: number, sheet: Sheet) =>
  ok({ ...night, teams: replaceTeam(night, { ...team, sheets: { ...team.sheets, [round]: sheet } }) });

const exists = ({ setup }: Night, { round, number }: Spot) => setup.rounds[round]?.questions[number] !== undefined;

/** A score that is out of range is far more often a slip than a joker. */
function outOfRange(
  points: number,
  worth: number,
  excess: 'over-question' | 'over-round',
): Result<never, Why> | undefined {
  if (points < 0) return refuse({ type: 'negative' });
  if (points > worth) return refuse({ type: excess, most: worth });
  return undefined;
}

function withMark(team: Team, spot: Spot, points: number): Team {
  const sheet = sheetOf(team, spot.round);
  const { marks, rest = 0, isWhole } = sheet;
  const marked = {
    ...sheet,
    marks: { ...marks, [spot.number]: points },
    ...(isWhole && { rest: sum([rest, markOf(team, spot), -points]) }),
  };
  return { ...team, sheets: { ...team.sheets, [spot.round]: marked } };
}

export function mark(night: Night, scorers: readonly Team[], spot: Spot, points: number): Result<Night, Why> {
  if (!exists(night, spot)) return NO_QUESTION;
  if (isStruck(night, spot)) return refuse({ type: 'struck' });
  const teams = night.teams.map((team) => (scorers.includes(team) ? withMark(team, spot, points) : team));
  return outOfRange(points, pointsFor(questionAt(night, spot)), 'over-question') ?? ok({ ...night, teams });
}

export function countHands(night: Night, move: HandsMove): Result<Night, Why> {
  const { option, count } = move;
  if (!exists(night, move) || option >= questionAt(night, move).options.length) return NO_QUESTION;
  if (!Number.isInteger(count) || count < 0 || count > MOST_HANDS)
    return refuse({ type: 'not-a-count', most: MOST_HANDS });
  const key = handsKey(move);
  return ok({ ...night, hands: { ...night.hands, [key]: { ...night.hands[key], [option]: count } } });
}

export function total(
  night: Night,
  team: Team,
  round: number,
  points: number | null,
  isWhole: IsWhole,
): Result<Night, Why> {
  if (!night.setup.rounds[round]) return refuse({ type: 'no-such-round' });
  const { marks } = sheetOf(team, round);
  if (points === null) return withSheet(night, team, round, { marks });
  return (
    outOfRange(points, worthOf(night, round), 'over-round') ??
    withSheet(night, team, round, {
      marks,
      rest: sum([points, -markedIn(night, team, round)]),
      isWhole: isWhole(night, team, round),
    })
  );
}

export function strike(night: Night, { round, number }: Spot, isOut: boolean): Result<Night, Why> {
  const spot = { round, number };
  if (!exists(night, spot)) return NO_QUESTION;
  const others = night.struck.filter((other) => !isSameSpot(other, spot));
  const next = { ...night, struck: isOut ? [...others, spot] : others };
  const step = stepOf(night);
  return ok(step.kind === 'question' && isSameSpot(step, spot) ? withClockReset({ ...next, covered: 0 }) : next);
}
