import * as v from 'valibot';
import { nameKey, type Seat, seatSchema } from '../../../engine/seat.ts';
import { type Collection, getItem, loadItems, putItem } from '../../../storage/collection.ts';
import { write } from '../../../storage/database.ts';
import { loadRemembered, type Remembered, remember } from '../../../storage/remembered.ts';
import { t } from '../../../words/message.ts';
import { type Options, type TypedLeague, USUAL_LEAGUE, USUAL_OPTIONS } from '../forms/options.ts';
import { optionsSchema } from './choices.ts';

export interface KnownTeam {
  readonly name: string;
  readonly members: readonly Seat[];
}

const teamSchema = v.object({ name: v.string(), members: v.array(seatSchema) });

/** The teams that have bowled here, each under the `nameKey` of its name. */
export const knownTeams: Collection<KnownTeam> = {
  name: 'bowling-team',
  label: t('Bowling teams'),
  schema: teamSchema,
};

export interface TeamNightChoices {
  readonly options: Options;
  readonly league: TypedLeague;
  readonly home: KnownTeam;
  readonly away: KnownTeam;
  /** How much of the other team's game is scored here. */
  readonly opponents: 'none' | 'totals' | 'bowlers';
}

const NEW_TEAM: KnownTeam = { name: '', members: [] };
export const FIRST_NIGHT: TeamNightChoices = {
  options: { ...USUAL_OPTIONS, label: 'League' },
  league: USUAL_LEAGUE,
  home: NEW_TEAM,
  away: NEW_TEAM,
  opponents: 'totals',
};

export const lastTeamNight: Remembered<TeamNightChoices> = {
  usual: FIRST_NIGHT,
  name: 'bowling-team-night',
  schema: v.object({
    options: optionsSchema,
    league: v.object({ games: v.string(), gamePoints: v.string(), seriesPoints: v.string(), blind: v.string() }),
    home: teamSchema,
    away: teamSchema,
    opponents: v.picklist(['none', 'totals', 'bowlers']),
  }),
};

/** The last night's choices, and every team, the latest to have bowled first. */
export async function loadTeams(): Promise<{ last: TeamNightChoices; known: KnownTeam[] }> {
  const [last, teams] = await Promise.all([loadRemembered(lastTeamNight), loadItems(knownTeams).catch(() => [])]);
  return { last, known: teams.sort((a, b) => b.editedAt - a.editedAt).map(({ value }) => value) };
}

/** Only a convenience, so storage that fails must not stop the game. */
export async function rememberTeamNight(choices: TeamNightChoices): Promise<void> {
  const { home, away, opponents } = choices;
  await remember(lastTeamNight, choices);
  await write(async (writer) => {
    for (const team of opponents === 'none' ? [home] : [home, away]) {
      const id = nameKey(team.name);
      if (!id) continue;
      // A team that is entered as totals tonight keeps the bowlers that it had.
      const isTotalsOnly = team === away && opponents === 'totals';
      const { members } = isTotalsOnly ? ((await getItem(writer, knownTeams, id)) ?? NEW_TEAM) : team;
      await putItem(writer, knownTeams, id, { name: team.name.trim(), members });
    }
  }).catch(() => undefined);
}
