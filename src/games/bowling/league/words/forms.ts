import { cleanName } from '../../../../engine/names.ts';
import { allOf, ok, type Result, refuse } from '../../../../engine/result.ts';
import { nameKey, type Seat, seatKey } from '../../../../engine/seat.ts';
import { dateInWords } from '../../../../words/dates.ts';
import { t } from '../../../../words/message.ts';
import {
  type Options,
  readAverage,
  readDay,
  readLeagueTerms,
  readWhole,
  type TypedLeague,
  typedTerms,
} from '../../forms/options.ts';
import { type LeagueTeam, readSeason, type Season, seasonAverageOf } from '../../statistics/seasons.ts';
import { type Grid, gridOf, hasScores, lineUpOf, type Row, type TeamGrid } from '../core/grid.ts';
import { isInSeason, type LeagueSeason, namesOf } from '../core/leagues.ts';
import type { Book } from '../core/matches.ts';
import { otherDaysOfWeek } from '../core/weeks.ts';

// What a league's forms hold, and why it may be refused.

export interface TypedTeam {
  readonly name: string;
  /** The names that it had when the form was opened. */
  readonly oldNames: readonly string[];
  readonly members: readonly { readonly player: Seat; readonly average: string }[];
}

/** Its name is the label of its options. */
export interface TypedSeason {
  readonly from: string;
  readonly until: string;
  readonly options: Options;
  readonly league: TypedLeague;
  readonly teams: readonly TypedTeam[];
}

export const typedSeason = ({ label, from, until, terms, teams }: Required<Season>): TypedSeason => ({
  from,
  until,
  ...typedTerms(label, terms),
  teams: teams.map((team) => ({
    name: team.name,
    oldNames: namesOf(team),
    members: team.members.map(({ player, average }) => ({ player, average: String(average ?? '') })),
  })),
});

function readTeam({ name: typed, oldNames, members }: TypedTeam): Result<LeagueTeam> {
  const name = cleanName(typed);
  if (!name) return refuse(t('Give each team a name.'));
  const averages = allOf(members.map(({ player, average }) => readAverage(average, player)));
  if (!averages.ok) return averages;
  const formerNames = oldNames.filter((old) => nameKey(old) !== nameKey(name));
  return ok({
    name,
    members: members.map(({ player }, place) => ({ player, average: averages.value[place] ?? null })),
    ...(formerNames.length > 0 && { formerNames }),
  });
}

/** `others` are the other leagues that have been set up. */
export function readLeagueForm(typed: TypedSeason, others: readonly Season[]): Result<Required<Season>> {
  const { from, until, options, league } = typed;
  if (!cleanName(options.label)) return refuse(t('Give the league a name.'));
  const season = readSeason({ label: options.label, from, until }, others);
  const terms = readLeagueTerms(options, league);
  const teams = allOf(typed.teams.map(readTeam));
  if (!season.ok) return season;
  if (!terms.ok) return terms;
  if (!teams.ok) return teams;
  const twice = teams.value
    .flatMap(namesOf)
    .find((name, place, all) => all.findIndex((other) => nameKey(other) === nameKey(name)) < place);
  if (twice) return refuse(t('Two teams have, or have had, the name {name}. Give each its own.', { name: twice }));
  return ok({ ...season.value, terms: terms.value, teams: teams.value });
}

export function readLeagueDay(typed: string, league: LeagueSeason, today: string): Result<string> {
  const day = readDay(typed, today);
  if (!day.ok || isInSeason(typed, league)) return day;
  return refuse(
    t('That date is outside the season, which runs from {from} to {until}.', {
      from: dateInWords(league.from),
      until: dateInWords(league.until),
    }),
  );
}

function scoreFault({ player: { name }, scores }: Row): string[] {
  const nameOf = (game: number) => t('{name}’s game {number}', { name, number: game + 1 });
  const read = allOf(scores.map((score, game) => (score.trim() ? readWhole(score, nameOf(game)) : ok(0))));
  return read.ok ? [] : [read.reason];
}

/** Those who miss a game that their team bowled. */
function blindsIn(team: TeamGrid): Row[] {
  const lineUp = lineUpOf(team);
  const wasBowled = (game: number) => lineUp.some(({ scores }) => scores[game]?.trim());
  return lineUp.filter(
    ({ isAbsent, scores }) => isAbsent || scores.some((score, game) => !score.trim() && wasBowled(game)),
  );
}

/** The first reason why a grid cannot be saved, if there is one. */
export function gridFault(grid: Grid, book: Book, day: string): string | undefined {
  const rows = grid.flatMap(({ rows: own }) => own.filter((row) => hasScores(row) && !row.isAbsent));
  const keys = rows.map(({ player }) => seatKey(player));
  const twice = rows.filter(({ player }, place) => keys.indexOf(seatKey(player)) < place);
  const past = { cards: book.cards.filter((card) => card.day < day), seasons: [book] };
  const lacking = grid
    .filter(({ team }) => team)
    .flatMap(blindsIn)
    .filter(({ player }) => seasonAverageOf(player, book.label, day, past).average === null);
  return [
    ...rows.flatMap(scoreFault),
    ...twice.map(({ player: { name } }) => t('{name} has scores for two teams.', { name })),
    ...lacking.map(({ player: { name } }) =>
      t('{name} needs an average, for a blind score. Give one in the league’s settings.', { name }),
    ),
  ][0];
}

const hasBowled = (team: TeamGrid) => lineUpOf(team).length + team.nightGames.length > 0;

/** Warnings of what is allowed in a grid, but is more likely an oversight. */
export function gridWarnings(grid: Grid, book: Book, day: string): string[] {
  const restOfWeek = otherDaysOfWeek(book, day).flatMap((other) => gridOf(book, other));
  const teams = grid.filter(({ team }) => team);
  return teams.flatMap((own) => {
    const { team, opponent } = own;
    const count = lineUpOf(own).length;
    const other = teams.find((each) => each.team === opponent);
    // A match may be bowled on two dates, one team on each.
    const otherDays = restOfWeek.filter((each) => each.team === team);
    const isAwaited = otherDays.some((each) => each.opponent && !hasBowled(each));
    if (count === 0 ? otherDays.some(hasBowled) : !other && isAwaited) return [];
    if (!other) return count > 0 && teams.length > 1 ? t('{team} played nobody, and win no points.', { team }) : [];
    // Both sides of a match may be short, which only the other matches show.
    const hasEmptyRow = count > 0 && count < own.rows.length;
    const fuller = [other, ...(hasEmptyRow ? teams : [])].find((each) => lineUpOf(each).length > count);
    return fuller && own.nightGames.length === 0
      ? t(
          '{team} have {count, plural, one {# bowler} other {# bowlers}}, and {opponent} have {theirs}. Is someone absent?',
          { team, count, opponent: fuller.team, theirs: lineUpOf(fuller).length },
        )
      : [];
  });
}
