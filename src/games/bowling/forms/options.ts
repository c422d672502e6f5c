import { isDay } from '../../../engine/calendar.ts';
import { allOf, ok, type Result, refuse } from '../../../engine/result.ts';
import { nameKey, type Seat } from '../../../engine/seat.ts';
import { t } from '../../../words/message.ts';
import {
  type Absentee,
  type Average,
  DEFAULT_LABEL,
  type LeagueRules,
  MOST_IN_A_TEAM,
  type OldGame,
  type Setup,
  seatedTwice,
  type Totals,
  tidyLabel,
} from '../lane/core/state.ts';
import { writeMarks } from '../scoring/marks.ts';
import { PERFECT_GAME } from '../scoring/score.ts';
import { type LeagueTerms, type Past, type SeasonAverage, seasonAverageOf } from '../statistics/seasons.ts';
import { ESTABLISHED } from '../statistics/statistics.ts';
import { readTypedGame } from '../words/faults.ts';
import { labelName } from '../words/labels.ts';

// What the forms hold, read into a game's set-up.

/** A whole number from a form. `what` begins the refusal: "The base". */
export function readWhole(typed: string, what: string, most: number = PERFECT_GAME, least = 0): Result<number> {
  const isWhole = /^\d+$/.test(typed.trim()) && Number(typed) >= least && Number(typed) <= most;
  return isWhole
    ? ok(Number(typed))
    : refuse(t('{what} must be a whole number from {least} to {most}.', { what, least, most }));
}

/** Fewer than a game has frames, so that totals are never taken for marks such as 72 81 90. */
const LONGEST_SERIES = 9;

/** A total, a series of totals, or one game in any form that `Game` takes. */
export function readOldCards(typed: string): Result<OldGame['card'][]> {
  const words = typed.split(/[\s,;+]+|(?<=\d\d)[-–/](?=\d\d)/).filter(Boolean);
  if (words.length === 0) return refuse(t('Type the game’s total, or its marks.'));
  const line = readTypedGame(typed);
  if (line.ok) return ok([writeMarks(line.value)]);
  const isTotals =
    words.every((word) => /^\d{1,4}$/.test(word)) && (words.length === 1 || words.some((word) => Number(word) > 10));
  return isTotals && words.length <= LONGEST_SERIES ? allOf(words.map((word) => readWhole(word, t('A total')))) : line;
}

/** How a series is set up, with the numbers as they were typed. */
export interface Options {
  readonly label: string;
  readonly noTap: boolean;
  readonly hasHandicap: boolean;
  readonly base: string;
  readonly percent: string;
}

export const USUAL_OPTIONS: Options = {
  label: DEFAULT_LABEL,
  noTap: false,
  hasHandicap: false,
  base: '220',
  percent: '90',
};

/** "League · no-tap · handicap 90% of 220". */
export const optionsInWords = ({ label, noTap, hasHandicap, base, percent }: Options): string =>
  [
    labelName(tidyLabel(label)),
    noTap && t('no-tap'),
    hasHandicap && t('handicap {percent}% of {base}', { percent, base }),
  ]
    .filter(Boolean)
    .join(' · ');

/** A bowler on a form. */
export interface Entrant {
  readonly player: Seat;
  /** Their entering average, if they typed one. */
  readonly typed: string;
  readonly season: SeasonAverage;
}

/** By the `nameKey` of each bowler's name, so that an average stays with its bowler as the seats change. */
export type TypedAverages = Readonly<Record<string, string>>;

export const entrantOf = (
  player: Seat,
  typed: TypedAverages,
  { label }: Options,
  day: string,
  past: Past,
): Entrant => ({
  player,
  typed: Object.hasOwn(typed, nameKey(player.name)) ? (typed[nameKey(player.name)] as string) : '',
  season: seasonAverageOf(player, tidyLabel(label), day, past),
});

export const isEstablished = ({ games }: SeasonAverage): boolean => games >= ESTABLISHED;

/** An average may be left empty. */
export const readAverage = (typed: string, { name }: Seat): Result<Average> =>
  typed.trim() ? readWhole(typed, t('{name}’s average', { name })) : ok(null);

const averageOf = ({ player, typed, season }: Entrant): Result<Average> =>
  isEstablished(season) || !typed.trim() ? ok(season.average) : readAverage(typed, player);

function readHandicap(options: Options): Result<Pick<LeagueTerms, 'handicap'>> {
  if (!options.hasHandicap) return ok({});
  const base = readWhole(options.base, t('The base'));
  if (!base.ok) return base;
  const percent = readWhole(options.percent, t('The percentage'), 100);
  return percent.ok ? ok({ handicap: { base: base.value, percent: percent.value } }) : percent;
}

function readTerms(options: Options, day: string): Result<Setup> {
  const handicap = readHandicap(options);
  return handicap.ok ? ok({ day, label: tidyLabel(options.label), noTap: options.noTap, ...handicap.value }) : handicap;
}

export function readSetup(options: Options, entrants: readonly Entrant[], day: string): Result<Setup> {
  const setup = readTerms(options, day);
  if (!setup.ok || !options.hasHandicap) return setup;
  const averages = allOf(entrants.map(averageOf));
  return averages.ok ? ok({ ...setup.value, averages: averages.value }) : averages;
}

export type TypedLeague = Readonly<Record<keyof LeagueRules, string>>;

export const USUAL_LEAGUE: TypedLeague = { games: '3', gamePoints: '2', seriesPoints: '2', blind: '10' };

export interface TypedTeam {
  readonly name: string;
  /** None, for a team that is entered as totals alone. */
  readonly members: readonly (Entrant & { readonly isAbsent: boolean })[];
}

const MOST_POINTS = 100;

function readLeague({ games, gamePoints, seriesPoints, blind }: TypedLeague): Result<LeagueRules> {
  const read = allOf([
    readWhole(games, t('Games in a series'), LONGEST_SERIES, 1),
    readWhole(gamePoints, t('Points for a game'), MOST_POINTS),
    readWhole(seriesPoints, t('Points for total pins'), MOST_POINTS),
    readWhole(blind, t('Pins off a blind')),
  ]);
  if (!read.ok) return read;
  return ok({
    games: Number(games),
    gamePoints: Number(gamePoints),
    seriesPoints: Number(seriesPoints),
    blind: Number(blind),
  });
}

/** What a league fills in on a form. */
export function typedTerms(label: string, terms: LeagueTerms): { options: Options; league: TypedLeague } {
  const { handicap, games, gamePoints, seriesPoints, blind } = terms;
  const typed = handicap && { hasHandicap: true, base: String(handicap.base), percent: String(handicap.percent) };
  return {
    options: { ...USUAL_OPTIONS, label, ...typed },
    league: {
      games: String(games),
      gamePoints: String(gamePoints),
      seriesPoints: String(seriesPoints),
      blind: String(blind),
    },
  };
}

export function readLeagueTerms(options: Options, league: TypedLeague): Result<LeagueTerms> {
  const handicap = readHandicap(options);
  const rules = readLeague(league);
  if (!handicap.ok) return handicap;
  return rules.ok ? ok({ ...rules.value, ...handicap.value }) : rules;
}

/** The score of a team that is entered as totals alone. Its handicap may be left empty. */
export function readTeamTotals(scratch: string, handicap: string): Result<Totals> {
  const most = MOST_IN_A_TEAM * PERFECT_GAME;
  const read = allOf([
    readWhole(scratch, t('Their total'), most),
    readWhole(handicap.trim() || '0', t('Their handicap'), most),
  ]);
  return read.ok ? ok({ scratch: Number(scratch), handicap: Number(handicap) }) : read;
}

function readAbsentee(entrant: Entrant): Result<Absentee> {
  const average = averageOf(entrant);
  if (!average.ok) return average;
  const { player } = entrant;
  return average.value === null
    ? refuse(t('{name} needs an average, for a blind score.', { name: player.name }))
    : ok({ player, average: average.value });
}

function faultIn(teams: readonly TypedTeam[]): string | undefined {
  const everyone = teams.flatMap(({ members }) => members.map(({ player }) => player));
  const twice = seatedTwice(everyone);
  if (twice) return t('{name} is in the line-up twice.', { name: twice.name });
  if (new Set(teams.map(({ name }) => nameKey(name))).size < teams.length) return t('Give the teams different names.');
  if (teams.some(({ members }) => members.length > MOST_IN_A_TEAM))
    return t('A team has at most {most} bowlers.', { most: MOST_IN_A_TEAM });
  return teams[0]?.members.some(({ isAbsent }) => !isAbsent) ? undefined : t('Your team needs a bowler who is here.');
}

/** Two teams bowl side by side on a pair of lanes, so their bowlers are called alternately. */
export function readTeamSetup(
  options: Options,
  league: TypedLeague,
  typed: readonly TypedTeam[],
  day: string,
): Result<{ players: Seat[]; setup: Setup }> {
  const fault = faultIn(typed);
  if (fault) return refuse(fault);
  const order = typed
    .flatMap(({ members }, team) =>
      members.filter(({ isAbsent }) => !isAbsent).map((member, place) => ({ ...member, team, place })),
    )
    .sort((a, b) => a.place - b.place);
  const terms = readTerms(options, day);
  const rules = readLeague(league);
  const averages = allOf(order.map(averageOf));
  const teams = allOf(
    typed.map(({ name, members }, index) => {
      const absent = allOf(members.filter(({ isAbsent }) => isAbsent).map(readAbsentee));
      const seats = order.flatMap(({ team }, seat) => (team === index ? seat : []));
      return absent.ok ? ok({ name, seats, absent: absent.value }) : absent;
    }),
  );
  if (!averages.ok) return averages;
  if (!teams.ok) return teams;
  if (!terms.ok) return terms;
  if (!rules.ok) return rules;
  const setup = { ...terms.value, averages: averages.value, league: { ...rules.value, teams: teams.value } };
  return ok({ players: order.map(({ player }) => player), setup });
}

/** The date of a game, as a date field holds it. */
export function readDay(typed: string, today: string): Result<string> {
  // A date field takes a typed 26 to be the year 0026.
  if (typed.startsWith('0')) return refuse(t('Give the year in full, with four digits.'));
  if (!isDay(typed)) return refuse(t('Choose the date of the game.'));
  return typed > today ? refuse(t('That date is in the future.')) : ok(typed);
}
