import { sum } from '../../../../engine/lists.ts';
import { cleanName } from '../../../../engine/names.ts';
import type { Seated } from '../../../../engine/rules.ts';
import { isSamePerson, type Seat } from '../../../../engine/seat.ts';
import {
  currentBalls,
  currentFrame,
  FRAMES,
  isFinished,
  type Line,
  type Rack,
  rackAfter,
} from '../../scoring/frames.ts';
import { handicap, type Terms } from '../../scoring/handicap.ts';
import { score } from '../../scoring/score.ts';
import type { Notes } from './notebook.ts';

export const MOST_BOWLERS = 8;
export const MOST_AT_A_PARTY = 12;
export const MOST_IN_A_TEAM = 6;
export const PARTY_FRAMES = [3, 5, FRAMES] as const;
export const DEFAULT_LABEL = 'Casual';
export const LONGEST_LABEL = 24;

/** Null for a bowler who has none yet, and so gets no handicap. */
export type Average = number | null;

/** A game that is entered afterwards. */
export interface OldGame {
  /** Puts it in order among the other games. */
  readonly playedAt: number;
  /** Its marks, or only its total. */
  readonly card: string | number;
  /** Its sheet gave no date, so it has the one that was chosen as it was imported. */
  readonly wasUndated?: true;
  /** The pins that were added to it on the day. */
  readonly handicap?: number;
  /** Its number in its series, where an earlier game is missing. */
  readonly number?: number;
  /** Such as "7-10": those that the second ball cleared, and those that it did not. */
  readonly leaves?: { readonly made: readonly string[]; readonly missed: readonly string[] };
}

/** A member of a team who is not here. They have no seat, so nothing goes on their record. */
export interface Absentee {
  readonly player: Seat;
  readonly average: number;
}

export interface Team {
  readonly name: string;
  /** With no seats and nobody absent, the team is entered as totals alone. */
  readonly seats: readonly number[];
  readonly absent: readonly Absentee[];
}

export interface LeagueRules {
  /** How many games make a series. */
  readonly games: number;
  readonly gamePoints: number;
  /** For the most pins over the whole series. */
  readonly seriesPoints: number;
  /** How far under their average an absent bowler scores. */
  readonly blind: number;
}

export interface League extends LeagueRules {
  /** One or two. */
  readonly teams: readonly Team[];
}

/** With nothing set, it is a standard game that starts a series. */
export interface Setup {
  /** Its calendar date, such as 2026-03-14. */
  readonly day?: string;
  /** Such as "League". */
  readonly label?: string;
  /** The ids of the series' earlier games, first to last. */
  readonly earlier?: readonly string[];
  /** Its number in the series that a correction has moved it to. A game never begins with this. */
  readonly number?: number;
  readonly noTap?: boolean;
  /** The first rules kept the averages here. */
  readonly handicap?: Terms & { readonly averages?: readonly Average[] };
  /** One a seat. They are those of the day, so a game keeps its handicaps. */
  readonly averages?: readonly Average[];
  readonly league?: League;
  /** Outside a team night, the name of the league's team that each seat's score is for. Empty for none. */
  readonly bowlsFor?: readonly string[];
  /** One a seat. */
  readonly notes?: readonly Notes[];
  readonly party?: { readonly frames: (typeof PARTY_FRAMES)[number] };
  readonly old?: OldGame;
}

export interface Bowler {
  /** Their place among the game's players, which a change of order does not alter. */
  readonly seat: number;
  readonly player: Seat;
  /** How many frames make their game. */
  readonly frames: number;
  readonly line: Line;
  /** The score of an old game whose balls are not known. */
  readonly total?: number;
  readonly average: Average;
  /** After a skipped turn, the frame that the others must reach before this bowler is called again. */
  readonly waitsFor: number;
  readonly isOut: boolean;
  /** Whether, in a team, they score a share of their blind for each frame that they miss by leaving. */
  readonly hasPartBlind: boolean;
}

export interface Totals {
  readonly scratch: number;
  readonly handicap: number;
}

export interface State extends Seated {
  /** As it stands after any corrections. */
  readonly setup: Setup;
  /** In the order in which they bowl. */
  readonly bowlers: readonly Bowler[];
  /** The seat that was called up out of turn, until that frame is bowled. */
  readonly called?: number | undefined;
  /** The score of a team that is entered as totals alone. */
  readonly opponents?: Totals;
  /** Where the game falls among the others, once its date has been corrected. */
  readonly movedTo?: number;
  readonly endedEarly: boolean;
}

export interface Turn {
  readonly bowler: Bowler;
  /** From 0. */
  readonly frame: number;
  readonly rack: Rack;
}

export const framesOf = ({ party }: Setup): number => party?.frames ?? FRAMES;

/** Empty, unless the game is part of a team night. */
export const teamsOf = ({ league }: Setup): readonly Team[] => league?.teams ?? [];

export const labelOf = ({ label }: Setup): string => label ?? DEFAULT_LABEL;

export const tidyLabel = (typed: string): string => cleanName(typed) || DEFAULT_LABEL;

export const gameNumber = ({ earlier = [], old, number }: Setup): number => number ?? old?.number ?? earlier.length + 1;

export const bySeat = ({ bowlers }: State): Bowler[] => bowlers.toSorted((a, b) => a.seat - b.seat);

export const seatedTwice = (players: readonly Seat[]): Seat | undefined =>
  players.find((player, seat) => players.slice(0, seat).some((other) => isSamePerson(other, player)));

export const hasFinished = ({ line, frames, total }: Bowler): boolean =>
  total !== undefined || isFinished(line, frames);

export const isMidFrame = ({ line, frames }: Bowler): boolean => currentBalls(line, frames).length > 0;

/** The frame, from 0, of the bowler's next ball. */
export const frameOf = ({ line, frames }: Bowler): number => currentFrame(line, frames);

/** The frame in which the lane next calls this bowler. */
export const dueIn = (bowler: Bowler): number => Math.max(frameOf(bowler), bowler.waitsFor);

/** Those with balls left, the next to bowl first. A frame once begun is finished, and whoever is behind catches up. */
export function queue({ bowlers, called, endedEarly }: State): Bowler[] {
  const priority = (bowler: Bowler) => (bowler.seat === called ? 2 : Number(isMidFrame(bowler)));
  return bowlers
    .filter((bowler) => !endedEarly && !bowler.isOut && !hasFinished(bowler))
    .sort((a, b) => priority(b) - priority(a) || dueIn(a) - dueIn(b));
}

/** Undefined once the game is over. */
export function nextUp(state: State): Turn | undefined {
  const [bowler] = queue(state);
  return bowler && { bowler, frame: frameOf(bowler), rack: rackAfter(currentBalls(bowler.line, bowler.frames)) };
}

export const scratchOf = ({ line, total }: Bowler): number => total ?? score(line);

export const handicapOf = ({ average }: { readonly average: Average }, { handicap: terms, old }: Setup): number =>
  old?.handicap ?? (terms && average !== null ? handicap({ ...terms, average }) : 0);

export const scoreWithHandicap = (bowler: Bowler, setup: Setup): number =>
  scratchOf(bowler) + handicapOf(bowler, setup);

export const hasHandicap = ({ handicap: terms, old }: Setup): boolean => Boolean(terms ?? old?.handicap);

export const withHandicap = ({ scratch, handicap: pins }: Totals): number => scratch + pins;

export const sumTotals = (all: readonly Totals[]): Totals => ({
  scratch: sum(all.map(({ scratch }) => scratch)),
  handicap: sum(all.map(({ handicap: pins }) => pins)),
});

/** Where a game stands in its series. */
export interface SeriesPlace {
  /** The ids of the games before it. The first names the series, even if that game has been deleted. */
  readonly earlier: readonly string[];
  readonly number: number;
}
