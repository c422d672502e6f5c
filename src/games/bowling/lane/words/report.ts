import { isolated } from '../../../../engine/names.ts';
import type { Outcome } from '../../../../engine/outcome.ts';
import type { WordReport } from '../../../../engine/rules.ts';
import { labelled, listed } from '../../../../words/lists.ts';
import { t } from '../../../../words/message.ts';
import { checkedBy } from '../../../../words/report.ts';
import { nameAt } from '../../../../words/seats.ts';
import { FRAMES } from '../../scoring/frames.ts';
import {
  type BowlerReport,
  bowlerReport,
  reportSchema,
  type TeamReport,
  teamPins,
  teamReports,
} from '../core/report.ts';
import { hasHandicap, type State } from '../core/state.ts';
import { leadOf, teamScores } from '../core/teams.ts';

/** More winners than this would not fit in a headline. */
const MOST_NAMED = 3;

function wordBowler(bowler: BowlerReport, name: string): string {
  if (bowler.type === 'absent') return t('{name} was absent', { name });
  if (bowler.type === 'dropped-out') return t('{name} dropped out on {scratch}', { name, scratch: bowler.scratch });
  const { scratch, withHandicap } = bowler;
  return withHandicap === undefined
    ? t('{name} bowled {scratch}', { name, scratch })
    : t('{name} bowled {scratch} ({withHandicap} with handicap)', { name, scratch, withHandicap });
}

/** "Gutter Gang beat Pin Pals 812–790", or with nobody to beat, "Gutter Gang scored 812". */
function wordTeams(teams: readonly TeamReport[]): string {
  const [ahead, behind] = teams;
  if (!ahead || !behind)
    return listed(teams.map(({ name, pins }) => t('{name} scored {pins}', { name: isolated(name), pins })));
  const team = isolated(ahead.name);
  const rival = isolated(behind.name);
  const score = `${ahead.pins}–${behind.pins}`;
  return ahead.pins === behind.pins
    ? t('{team} tied with {rival} {score}', { team, rival, score })
    : t('{team} beat {rival} {score}', { team, rival, score });
}

export const wordReport: WordReport = checkedBy(reportSchema, (report, players) => {
  const { teams, bowlers, frames, noTap, endedEarly } = report;
  let result = listed(bowlers.map((bowler, seat) => wordBowler(bowler, nameAt(players, seat))));
  if (frames < FRAMES) result = t('{result} over {frames} frames', { result, frames });
  if (noTap) result = t('{result} at no-tap', { result });
  if (endedEarly) result = t('{result} before the game ended early', { result });
  return teams ? labelled(wordTeams(teams), result) : result;
});

/** "Ann wins!", "Ann and Bo tie!", "Gutter Gang win!", or the score of a bowler or a team alone. */
export function headline(state: State, { seats }: Outcome): string {
  const { players, setup } = state;
  if (setup.league) {
    const lead = leadOf(teamScores(state));
    if (!lead) return wordTeams(teamReports(state));
    return lead.by === 0
      ? t('{name} and {rival} tie!', { name: isolated(lead.ahead.name), rival: isolated(lead.behind.name) })
      : t('{name} win!', { name: isolated(lead.ahead.name) });
  }
  const [only, other] = state.bowlers;
  if (only && !other) return wordBowler(bowlerReport(only, setup), isolated(only.player.name));
  const winners = players.filter((_, seat) => seats[seat]?.place === 1).map(({ name }) => isolated(name));
  if (winners.length > MOST_NAMED) return t('A tie between {count}!', { count: winners.length });
  return t('{count, plural, one {{names} wins!} other {{names} tie!}}', {
    count: winners.length,
    names: listed(winners),
  });
}

/** "812–790 with handicap", where two teams have scores. */
export function scoreline(state: State): string | undefined {
  const lead = leadOf(teamScores(state));
  const score = lead && `${teamPins(lead.ahead)}–${teamPins(lead.behind)}`;
  return score && hasHandicap(state.setup) ? t('{score} with handicap', { score }) : score;
}
