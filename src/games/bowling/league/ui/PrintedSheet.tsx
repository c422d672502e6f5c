import type { JSX } from 'preact';
import { type Season, seasonName } from '../../statistics/seasons.ts';
import type { Standings } from '../core/standings.ts';
import type { Week } from '../core/weeks.ts';
import { tableOf, termsInWords, weekInWords } from '../words/tables.ts';
import { Bests, Results, StandingsTable } from './Tables.tsx';
import './sheet.css';

/** More bowlers than these go in two columns. */
const MOST_IN_A_COLUMN = 20;
/** The lines of the titles, headings and notes. */
const OTHER_LINES = 12;
/** The lines of the week's best scores, whose names may take two each, and of the headings over them and the matches. */
const WEEK_LINES = 7;

interface Props {
  league: Required<Season>;
  standings: Standings;
  week: Week;
}

/** The week's sheet, which takes the screen's place on paper. Its type is sized so that all its lines fit one page. */
export function PrintedSheet({ league, standings, week }: Props): JSX.Element {
  const teams = tableOf('teams', standings, league.terms);
  const bowlers = tableOf('bowlers', standings, league.terms);
  const { rows } = bowlers;
  const length = rows.length > MOST_IN_A_COLUMN ? Math.ceil(rows.length / 2) : rows.length;
  const columns = [rows.slice(0, length), rows.slice(length)].filter((column) => column.length > 0);
  const lines = OTHER_LINES + Math.max(teams.rows.length, standings.results.length + WEEK_LINES) + length;
  return (
    <article class="league-sheet" style={{ '--lines': lines }} hidden>
      <h2>{seasonName(league)}</h2>
      <p>{weekInWords(week)}</p>
      <div class="league-sheet-columns">
        {teams.rows.length > 0 && <StandingsTable table={teams} />}
        <div>
          <Results standings={standings} week={week.number} />
          <Bests standings={standings} week={week.number} />
        </div>
      </div>
      <div class="league-sheet-columns">
        {columns.map((column, index) => (
          <StandingsTable key={index} table={bowlers} rows={column} />
        ))}
      </div>
      <p>
        {termsInWords('bowlers', league.terms)} {teams.rows.length > 0 && termsInWords('teams', league.terms)}
      </p>
    </article>
  );
}
