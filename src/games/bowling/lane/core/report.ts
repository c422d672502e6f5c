import * as v from 'valibot';
import {
  type Bowler,
  bySeat,
  framesOf,
  hasHandicap,
  type Setup,
  type State,
  scoreWithHandicap,
  scratchOf,
  type Totals,
  withHandicap,
} from './state.ts';
import { blindOf, type TeamScore, teamScores } from './teams.ts';

const bowlerSchema = v.variant('type', [
  v.object({ type: v.literal('absent') }),
  v.object({ type: v.literal('dropped-out'), scratch: v.number() }),
  v.object({ type: v.literal('bowled'), scratch: v.number(), withHandicap: v.optional(v.number()) }),
]);

const teamSchema = v.object({ name: v.string(), pins: v.number() });

export const reportSchema = v.object({
  /** The teams that have a score, the higher first. Left out where there are no teams. */
  teams: v.optional(v.array(teamSchema)),
  /** One a seat. */
  bowlers: v.array(bowlerSchema),
  frames: v.number(),
  noTap: v.boolean(),
  endedEarly: v.boolean(),
});

export type BowlerReport = v.InferOutput<typeof bowlerSchema>;
export type TeamReport = v.InferOutput<typeof teamSchema>;

/** A team's pins with handicap. The team must have its totals. */
export const teamPins = ({ totals }: TeamScore): number => withHandicap(totals as Totals);

export function bowlerReport(bowler: Bowler, setup: Setup): BowlerReport {
  const scratch = scratchOf(bowler);
  if (blindOf(bowler, setup) !== undefined) return { type: 'absent' };
  if (bowler.isOut) return { type: 'dropped-out', scratch };
  return { type: 'bowled', scratch, ...(hasHandicap(setup) && { withHandicap: scoreWithHandicap(bowler, setup) }) };
}

export const teamReports = (state: State): TeamReport[] =>
  teamScores(state)
    .filter(({ totals }) => totals)
    .map((team) => ({ name: team.name, pins: teamPins(team) }))
    .sort((a, b) => b.pins - a.pins);

export function reportOf(state: State): v.InferOutput<typeof reportSchema> {
  const { setup, endedEarly } = state;
  return {
    ...(setup.league && { teams: teamReports(state) }),
    bowlers: bySeat(state).map((bowler) => bowlerReport(bowler, setup)),
    frames: framesOf(setup),
    noTap: setup.noTap ?? false,
    endedEarly,
  };
}
