import type { Outcome } from '../../../../engine/outcome.ts';
import { ok, type Result, refuse } from '../../../../engine/result.ts';
import type { Rules } from '../../../../engine/rules.ts';
import type { Seat } from '../../../../engine/seat.ts';
import {
  countHands,
  type HandsMove,
  IS_WHOLE_BY_VERSION,
  type IsWhole,
  mark,
  replaceTeam,
  strike,
  total,
} from './marking.ts';
import { type Display, isOver, type Night, type Setup, type Spot, stepOf, stepsOf, type Team } from './night.ts';
import type { Why } from './refusals.ts';
import { reportOf } from './report.ts';
import { standings } from './standings.ts';
import { askTieBreak, finish, stepBack, stepOn, withClock, withClockReset, withGuess } from './stepping.ts';
import { checkTeams, type TeamIdentity } from './teams.ts';

/** A move about one team, which it names by its id. */
type TeamMove = { readonly team: number } & (
  | ({ readonly type: 'mark'; readonly points: number } & Spot)
  | { readonly type: 'total'; readonly round: number; readonly points: number | null }
  | { readonly type: 'bonus'; readonly points: number }
  | { readonly type: 'guess'; readonly guess: number | null }
  | ({ readonly type: 'rename' } & TeamIdentity)
  | { readonly type: 'remove' }
);

/** Rules have no clock, so a move that starts or stops the countdown says when it was made. */
export type Move =
  | TeamMove
  | { readonly type: 'next' | 'pause' | 'run'; readonly at: number }
  | { readonly type: 'back' | 'finish' | 'tie-break' | 'uncover' }
  | ({ readonly type: 'mark-all'; readonly points: number } & Spot)
  | HandsMove
  | ({ readonly type: 'display' } & Display)
  | { readonly type: 'countdown'; readonly seconds: number }
  | ({ readonly type: 'strike'; readonly isStruck: boolean } & Spot)
  | ({ readonly type: 'add' } & TeamIdentity);

const MOST_BONUS = 1_000_000;

const newTeam = (id: number, key: number, { name, animal }: TeamIdentity): Team => ({
  id,
  key,
  name,
  animal,
  sheets: {},
  bonus: 0,
});

const seatOf = ({ name }: Seat): Seat => ({ name, isTeam: true });

function firstFreeKey({ teams }: Night): number {
  const taken = new Set(teams.map(({ key }) => key));
  return [...teams.keys()].find((key) => !taken.has(key)) ?? teams.length;
}

function start(setup: Setup, players: readonly Seat[]): Night {
  return {
    setup,
    teams: players.map(({ name }, id) => newTeam(id, id, { name, animal: String(setup.animals[id]) })),
    players: players.map(seatOf),
    entered: players.length,
    steps: stepsOf(setup),
    at: 0,
    reached: 0,
    struck: [],
    covered: 0,
    hands: {},
    display: { countsHands: setup.countsHands, showsTopThree: setup.showsTopThree },
    seconds: setup.seconds ?? 0,
    tieBreaks: [],
  };
}

function withTeams(night: Night, wanted: readonly Team[]): Result<Night, Why> {
  const teams = checkTeams(wanted);
  return teams.ok ? ok({ ...night, teams: teams.value, players: teams.value.map(seatOf) }) : teams;
}

function applyToTeam(night: Night, move: TeamMove, isWhole: IsWhole): Result<Night, Why> {
  const team = night.teams.find(({ id }) => id === move.team);
  if (!team) return refuse({ type: 'no-such-team' });
  switch (move.type) {
    case 'mark':
      return mark(night, [team], move, move.points);
    case 'total':
      return total(night, team, move.round, move.points, isWhole);
    case 'bonus':
      if (Math.abs(move.points) > MOST_BONUS) return refuse({ type: 'bonus-too-large', most: MOST_BONUS });
      return ok({ ...night, teams: replaceTeam(night, { ...team, bonus: move.points }) });
    case 'guess':
      return withGuess(night, team.id, move.guess);
    case 'rename':
      return withTeams(night, replaceTeam(night, { ...team, name: move.name, animal: move.animal }));
    case 'remove':
      return withTeams(night, night.teams.toSpliced(night.teams.indexOf(team), 1));
  }
}

function apply(night: Night, move: Move, isWhole: IsWhole): Result<Night, Why> {
  switch (move.type) {
    case 'next':
      return stepOn(night, move.at);
    case 'back':
      return stepBack(night);
    case 'finish':
      return finish(night);
    case 'tie-break':
      return askTieBreak(night);
    case 'uncover':
      return ok({ ...night, covered: 0 });
    case 'mark-all':
      return mark(night, night.teams, move, move.points);
    case 'hands':
      return countHands(night, move);
    case 'display':
      return ok({ ...night, display: { countsHands: move.countsHands, showsTopThree: move.showsTopThree } });
    case 'pause':
    case 'run':
      return withClock(night, move.type, move.at);
    case 'countdown':
      return ok(withClockReset({ ...night, seconds: move.seconds }));
    case 'strike':
      return strike(night, move, move.isStruck);
    case 'add':
      return withTeams({ ...night, entered: night.entered + 1 }, [
        ...night.teams,
        newTeam(night.entered, firstFreeKey(night), move),
      ]);
    default:
      return applyToTeam(night, move, isWhole);
  }
}

function outcome(night: Night): Outcome | undefined {
  if (!isOver(night)) return undefined;
  const seats = standings(night)
    .sort((a, b) => a.team.id - b.team.id)
    .map(({ total, place }) => ({ score: total, place }));
  return { seats, ranked: false, report: reportOf(night) };
}

/** Going between the podium and the hardest questions corrects nothing. */
const isAwaited = (night: Night, { type }: Move) =>
  isOver(night) && type === (stepOf(night).kind === 'podium' ? 'next' : 'back');

export const versions: readonly Rules<Setup, Move, Night, Why>[] = IS_WHOLE_BY_VERSION.map((isWhole) => ({
  start,
  apply: (night, move) => apply(night, move, isWhole),
  outcome,
  isAwaited,
}));

/** The latest rules. Every version allows the same moves, so any night's can be checked against it. */
export const rules = versions.at(-1) as Rules<Setup, Move, Night, Why>;
