import { cleanName } from '../../../../engine/names.ts';
import { ok, type Result, refuse } from '../../../../engine/result.ts';
import { nameKey } from '../../../../engine/seat.ts';
import type { Why } from './refusals.ts';

export const FEWEST_TEAMS = 2;
export const MOST_TEAMS = 40;
export const LONGEST_NAME = 40;

/** What a team chooses about itself. */
export interface TeamIdentity {
  readonly name: string;
  readonly animal: string;
}

/** Cleans a name as it is typed. `checkTeams` cleans less, since old nights must replay as they were played. */
export const withCleanTeamName = <Each extends TeamIdentity>(team: Each): Each => ({
  ...team,
  name: cleanName(team.name),
});

/** The teams with their names tidied, or why they cannot play. */
export function checkTeams<Each extends TeamIdentity>(typed: readonly Each[]): Result<Each[], Why> {
  if (typed.length < FEWEST_TEAMS) return refuse({ type: 'too-few-teams' });
  if (typed.length > MOST_TEAMS) return refuse({ type: 'too-many-teams', most: MOST_TEAMS });
  const teams = typed.map((team) => ({ ...team, name: team.name.replace(/[\s\p{Cc}\u200b]+/gu, ' ').trim() }));
  const taken = new Set<string>();
  for (const { name } of teams) {
    if (name === '') return refuse({ type: 'unnamed' });
    if (name.length > LONGEST_NAME) return refuse({ type: 'name-too-long', most: LONGEST_NAME });
    if (taken.has(nameKey(name))) return refuse({ type: 'name-taken', name });
    taken.add(nameKey(name));
  }
  return ok(teams);
}
