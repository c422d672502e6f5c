import type { Question } from '../../questions/question.ts';
import { type Night, questionAt, roundAt, type Sheet, type Spot, scoredSpotsIn, type Team } from './night.ts';

/** Adds points to two decimal places. In floating point, 0.1 and 0.2 would not tie with 0.3. */
export const sum = (parts: readonly number[]): number =>
  parts.reduce((hundredths, part) => hundredths + Math.round(part * 100), 0) / 100;

export const pointsFor = ({ points = 1 }: Question): number => points;

export const worthOf = (night: Night, round: number): number =>
  roundAt(night, round).paper ?? sum(scoredSpotsIn(night, round).map((spot) => pointsFor(questionAt(night, spot))));

export const sheetOf = ({ sheets }: Team, round: number): Sheet => sheets[round] ?? { marks: {} };

export const markOf = (team: Team, { round, number }: Spot): number => sheetOf(team, round).marks[number] ?? 0;

/** What a team's marks in a round come to. */
export const markedIn = (night: Night, team: Team, round: number): number =>
  sum(scoredSpotsIn(night, round).map((spot) => markOf(team, spot)));

/** A typed total can outlast a question that is struck out, so it is held to what the round is now worth. */
export function roundScore(night: Night, team: Team, round: number): number {
  const score = sum([markedIn(night, team, round), sheetOf(team, round).rest ?? 0]);
  return Math.min(Math.max(score, 0), worthOf(night, round));
}

/** Whether anything has been ticked or typed for the team in a round, even a nought. */
export const hasScore = (night: Night, team: Team, round: number): boolean =>
  markedIn(night, team, round) > 0 || sheetOf(team, round).rest !== undefined;

/** A team's bonus and its score over the first `rounds` rounds, or all of them. */
export const totalOf = (night: Night, team: Team, rounds: number = night.setup.rounds.length): number =>
  sum([team.bonus, ...Array.from({ length: rounds }, (_, round) => roundScore(night, team, round))]);
