import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { dayStamp } from '../../../../engine/timestamps.ts';
import { toCsv } from '../../../../sheets/csv.ts';
import { shareOrDownload } from '../../../../ui/files.ts';
import { Problem, useProblem } from '../../../../ui/Problem.tsx';
import { t } from '../../../../words/message.ts';
import { type Night, scoredSpotsIn, type Team } from '../core/night.ts';
import type { Move } from '../core/rules.ts';
import { markOf, roundScore, totalOf } from '../core/scores.ts';
import { titleOf } from '../words/commentary.ts';
import { numberText } from '../words/numbers.ts';
import { resultRows } from '../words/results.ts';
import { EVERY_ROUND, RoundField } from './fields.tsx';
import { NumberField } from './NumberField.tsx';
import { Panel } from './Panel.tsx';
import { type Hosting, TeamFace } from './parts.tsx';

export function exportResults(night: Night, startedAt: number): Promise<boolean> {
  const name = `${t('{title} results {day}', { title: titleOf(night), day: dayStamp(startedAt) })}.csv`;
  return shareOrDownload(new File([toCsv(resultRows(night))], name, { type: 'text/csv' }));
}

interface Column {
  readonly heading: string;
  /** In full, for a field's label. */
  readonly name: string;
  readonly mayBeNegative?: boolean;
  value(team: Team): number | undefined;
  move(team: Team, typed: number | null): Move;
}

const roundColumn = (night: Night, round: number, heading = t('R{round}', { round: round + 1 })): Column => ({
  heading,
  name: t('round {round}', { round: round + 1 }),
  value: (team) => roundScore(night, team, round),
  move: ({ id }, points) => ({ type: 'total', team: id, round, points }),
});

const BONUS: Column = {
  heading: t('Bonus'),
  name: t('bonus'),
  mayBeNegative: true,
  value: ({ bonus }) => bonus || undefined,
  move: ({ id }, points) => ({ type: 'bonus', team: id, points: points ?? 0 }),
};

const questionColumns = (night: Night, round: number): Column[] =>
  scoredSpotsIn(night, round).map((spot) => ({
    heading: t('Q{number}', { number: spot.number + 1 }),
    name: t('question {number}', { number: spot.number + 1 }),
    value: (team) => markOf(team, spot) || undefined,
    move: ({ id }, points) => ({ type: 'mark', team: id, ...spot, points: points ?? 0 }),
  }));

/** Every score of the night, each of which can be typed over. */
export function ScoresPanel({ onClose, ...hosting }: Hosting & { onClose: () => void }): JSX.Element {
  const { night } = hosting;
  const { rounds } = night.setup;
  const [shown, setShown] = useState(EVERY_ROUND);
  const [problem, setProblem] = useProblem();
  const columns =
    shown === EVERY_ROUND
      ? [...rounds.map((_, round) => roundColumn(night, round)), BONUS]
      : [...questionColumns(night, shown), roundColumn(night, shown, t('Round'))];
  return (
    <Panel title={t('Scores')} isWide onClose={onClose}>
      <RoundField label={t('Show')} rounds={rounds} value={shown} onChange={setShown} />
      <div class="host-table">
        <table key={shown}>
          <thead>
            <tr>
              {[t('Team'), ...columns.map(({ heading }) => heading), t('Total')].map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {night.teams.map((team) => (
              <tr key={team.id}>
                <th scope="row">
                  <span class="row">
                    <TeamFace team={team} /> <bdi>{team.name}</bdi>
                  </span>
                </th>
                {columns.map((column) => (
                  <td key={column.name}>
                    <NumberField
                      {...hosting}
                      label={`${team.name}, ${column.name}`}
                      value={column.value(team)}
                      move={(typed) => column.move(team, typed)}
                      mayBeNegative={column.mayBeNegative}
                      onProblem={setProblem}
                    />
                  </td>
                ))}
                <td>
                  <b>{numberText(totalOf(night, team))}</b>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <Problem>{problem}</Problem>
    </Panel>
  );
}
