import { type Outcome, type Placing, placeByScore } from '../../../../engine/outcome.ts';
import { isFinished } from '../../scoring/frames.ts';
import { factsOf } from './facts.ts';
import { reportOf, teamPins } from './report.ts';
import { type Bowler, bySeat, gameNumber, nextUp, type State, scoreWithHandicap, scratchOf } from './state.ts';
import { leadOf, teamOf, teamScores } from './teams.ts';

/** More than any score with its handicap, so that a dropout comes after everyone who stayed. */
const DROPOUT_PENALTY = 1000;

/** Team-mates share their team's place. Otherwise places go by the total with handicap, and dropouts come last. */
function placings(state: State, placesDropouts: boolean): (Placing | undefined)[] {
  const { setup } = state;
  const bowlers = bySeat(state);
  if (setup.league) {
    const teams = teamScores(state);
    const places = leadOf(teams) ? placeByScore(teams.map(teamPins)) : [];
    return bowlers.map((bowler) => places[teamOf(bowler, setup)]);
  }
  const rankingScore = (bowler: Bowler) => {
    const total = scoreWithHandicap(bowler, setup);
    if (!bowler.isOut) return total;
    return placesDropouts ? total - DROPOUT_PENALTY : -1;
  };
  return placeByScore(bowlers.map(rankingScore));
}

/** Scores are scratch. */
export function outcome(state: State, placesDropouts: boolean): Outcome | undefined {
  if (nextUp(state)) return undefined;
  const { setup } = state;
  // Games that were moved to one date keep their order.
  const playedAt = state.movedTo === undefined ? setup.old?.playedAt : state.movedTo + gameNumber(setup) - 1;
  const bowlers = bySeat(state);
  const places = placings(state, placesDropouts);

  return {
    seats: bowlers.map((bowler) => ({ place: 1, ...places[bowler.seat], score: scratchOf(bowler) })),
    ranked: !setup.noTap && bowlers.some(({ line }) => isFinished(line)),
    report: reportOf(state),
    ...(playedAt !== undefined && { playedAt }),
    facts: factsOf(state),
  };
}
