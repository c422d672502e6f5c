import { isolated } from '../../../../engine/names.ts';
import { toCsv } from '../../../../sheets/csv.ts';
import { dateInWords } from '../../../../words/dates.ts';
import { formatNumber } from '../../../../words/format.ts';
import { listed } from '../../../../words/lists.ts';
import { t } from '../../../../words/message.ts';
import { pointsInWords } from '../../lane/words/commentary.ts';
import type { LeagueTerms } from '../../statistics/seasons.ts';
import type { Best, Standings, TeamResult } from '../core/standings.ts';
import type { Week } from '../core/weeks.ts';

// The standings as the screen, the printed sheet, the picture and the CSV all give them.

export type Tab = 'bowlers' | 'teams';

interface Column {
  readonly id: string;
  readonly heading: string;
}

export interface Table {
  readonly title: string;
  readonly nameHeading: string;
  readonly columns: readonly Column[];
  /** Each has a figure for each column. */
  readonly rows: readonly { readonly place: string; readonly name: string; readonly figures: readonly string[] }[];
}

interface Figure<Row> extends Column {
  of(row: Row): number | undefined;
}

// A figure's id is its heading in a CSV file, which is the same in every language.
const OF_BOWLERS: readonly Figure<Standings['bowlers'][number]>[] = [
  { id: 'Games', heading: t('Games'), of: ({ games }) => games },
  { id: 'Pins', heading: t('Pins'), of: ({ pins }) => pins },
  { id: 'Average', heading: t('Average'), of: ({ average }) => average },
  { id: 'Handicap', heading: t('Handicap'), of: ({ handicap }) => handicap },
  { id: 'High game', heading: t('High game'), of: ({ highGame }) => highGame },
  { id: 'High series', heading: t('High series'), of: ({ highSeries }) => highSeries },
];

const OF_TEAMS: readonly Figure<Standings['teams'][number]>[] = [
  { id: 'Won', heading: t('Won'), of: ({ won }) => won },
  { id: 'Lost', heading: t('Lost'), of: ({ lost }) => lost },
  { id: 'Pins', heading: t('Pins'), of: ({ pins }) => pins },
];

function figuresOf<Row extends { readonly place: number | undefined }>(
  rows: readonly Row[],
  columns: readonly Figure<Row>[],
  nameOf: (row: Row) => string,
) {
  return {
    columns,
    rows: rows.map((row) => ({ place: row.place, name: nameOf(row), values: columns.map(({ of }) => of(row)) })),
  };
}

const figuresFor = (tab: Tab, { bowlers, teams }: Standings, { handicap }: LeagueTerms) =>
  tab === 'teams'
    ? figuresOf(teams, OF_TEAMS, ({ name }) => name)
    : figuresOf(
        bowlers,
        OF_BOWLERS.filter(({ id }) => handicap || id !== 'Handicap'),
        ({ player }) => player.name,
      );

function inWords(value: number | undefined): string {
  if (value === undefined) return '–';
  return Number.isInteger(value) ? formatNumber(value) : pointsInWords(value);
}

export function tableOf(tab: Tab, standings: Standings, terms: LeagueTerms): Table {
  const { columns, rows } = figuresFor(tab, standings, terms);
  return {
    title: tab === 'teams' ? t('Teams') : t('Bowlers'),
    nameHeading: tab === 'teams' ? t('Team') : t('Bowler'),
    columns,
    rows: rows.map(({ place, name, values }) => ({ place: inWords(place), name, figures: values.map(inWords) })),
  };
}

export function tableCsv(tab: Tab, standings: Standings, terms: LeagueTerms): string {
  const { columns, rows } = figuresFor(tab, standings, terms);
  return toCsv([
    ['Place', tab === 'teams' ? 'Team' : 'Bowler', ...columns.map(({ id }) => id)],
    ...rows.map(({ place, name, values }) => [place, name, ...values].map((cell) => cell ?? '')),
  ]);
}

export const weekInWords = ({ number, days: [day] }: Week): string =>
  t('After week {number} · {date}', { number, date: dateInWords(day) });

/** "5–3". */
export const resultInWords = (result: readonly TeamResult[]): string =>
  result.map(({ points }) => pointsInWords(points)).join('–');

/** The week's best scores, each with what it is and whose. */
export function bestsInWords({ bestGame, bestSeries }: Standings): { title: string; score: number; names: string }[] {
  const line = (title: string, best: Best | undefined) =>
    best ? [{ title, score: best.score, names: listed(best.players.map(({ name }) => isolated(name))) }] : [];
  return [...line(t('High game'), bestGame), ...line(t('High series'), bestSeries)];
}

/** How a table's figures come about. */
export function termsInWords(tab: Tab, { handicap, gamePoints, seriesPoints }: LeagueTerms): string {
  if (tab === 'teams')
    return t(
      '{gamePoints, plural, one {# point} other {# points}} for each game, and {seriesPoints} for total pins. Pins are scratch, with blinds.',
      { gamePoints, seriesPoints },
    );
  return handicap
    ? t('Handicap is {percent}% of the gap from average to {base}.', { percent: handicap.percent, base: handicap.base })
    : t('This league has no handicap.');
}
