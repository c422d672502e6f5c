import type { Night, Team, TieBreak } from './night.ts';
import { sum, totalOf } from './scores.ts';

export const PODIUM = 3;

export interface Standing {
  readonly team: Team;
  readonly total: number;
  /** From 1. Teams that are level share a place. */
  readonly place: number;
}

/** The teams in groups of equal measure, the least first. */
function groupBy(teams: readonly Team[], measure: (team: Team) => number): Team[][] {
  const measures = teams.map(measure);
  return [...new Set(measures)]
    .sort((a, b) => a - b)
    .map((value) => teams.filter((_, index) => measures[index] === value));
}

export const haveAllGuessed = (teams: readonly Team[], { guesses }: TieBreak): boolean =>
  teams.every(({ id }) => guesses[id] !== undefined);

export const distanceFromAnswer = ({ guesses, answer }: TieBreak, { id }: Team): number =>
  Math.abs(sum([Number(guesses[id]), -answer]));

/** Groups of teams that are level, the best first. A tie-break splits a group only if all who are in it guessed. */
function ranks(night: Night, rounds: number, tieBreaks: readonly TieBreak[]): Team[][] {
  let groups = groupBy(night.teams, (team) => -totalOf(night, team, rounds));
  for (const tieBreak of tieBreaks.filter(({ isRevealed }) => isRevealed)) {
    const split = (group: Team[]) => groupBy(group, (team) => distanceFromAnswer(tieBreak, team));
    groups = groups.flatMap((group) => (haveAllGuessed(group, tieBreak) ? split(group) : [group]));
  }
  return groups;
}

function tableAfter(night: Night, rounds: number, tieBreaks: readonly TieBreak[]): Standing[] {
  const table: Standing[] = [];
  for (const group of ranks(night, rounds, tieBreaks)) {
    const place = table.length + 1;
    table.push(...group.map((team) => ({ team, place, total: totalOf(night, team, rounds) })));
  }
  return table;
}

/** Every team, the best first, on all that has been scored and guessed. */
export const standings = (night: Night): Standing[] => tableAfter(night, night.setup.rounds.length, night.tieBreaks);

export const winners = (night: Night): Standing[] => standings(night).filter(({ place }) => place === 1);

/** The rows of a table that the room may see. */
export const rowsShown = <Row extends Standing>({ display }: Night, table: readonly Row[]): Row[] =>
  table.filter(({ place }) => !display.showsTopThree || place <= PODIUM);

export interface Mover extends Standing {
  /** Places gained in the round, or lost if it is negative. */
  readonly moved: number;
}

/** The table as it stood after a round. Nobody has moved in the first. */
export function leaderboard(night: Night, round: number): Mover[] {
  const before = new Map(tableAfter(night, Math.max(round, 1), []).map(({ team, place }) => [team, place]));
  return tableAfter(night, round + 1, []).map((row) => ({ ...row, moved: Number(before.get(row.team)) - row.place }));
}

/** The groups of teams that share a place on the podium, the highest first. */
export function ties(night: Night): Standing[][] {
  const table = standings(night);
  const groups = Array.from({ length: PODIUM }, (_, index) => table.filter(({ place }) => place === index + 1));
  return groups.filter((group) => group.length > 1);
}

export const tiedTeams = (night: Night): Team[] => ties(night).flatMap((group) => group.map(({ team }) => team));
