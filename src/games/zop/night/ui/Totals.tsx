import type { JSX } from 'preact';
import { Problem, useProblem } from '../../../../ui/Problem.tsx';
import { t } from '../../../../words/message.ts';
import { hasScore, roundScore } from '../core/scores.ts';
import { numberText } from '../words/numbers.ts';
import { NumberField } from './NumberField.tsx';
import type { SlideProps as Props } from './parts.tsx';
import { Tile, Tiles } from './Tiles.tsx';
import { Title } from './Title.tsx';

/** Each team's total for a round, which the host types. */
export function Totals({ night, controls, round }: Props & { round: number }): JSX.Element {
  const [problem, setProblem] = useProblem();
  const figureFor = (total: number | undefined) => {
    if (total === undefined) return '…';
    return night.display.showsTopThree ? '✓' : numberText(total);
  };
  return (
    <>
      <Title text={t('How did you do?')} />
      <Tiles count={night.teams.length} isLarge>
        {night.teams.map((team) => {
          const total = hasScore(night, team, round) ? roundScore(night, team, round) : undefined;
          return (
            <Tile key={team.id} team={team} figure={controls ? undefined : figureFor(total)}>
              {controls && (
                <NumberField
                  night={night}
                  play={controls.play}
                  label={t('Total for {name}', { name: team.name })}
                  value={total}
                  move={(points) => ({ type: 'total', team: team.id, round, points })}
                  onProblem={setProblem}
                />
              )}
            </Tile>
          );
        })}
      </Tiles>
      {controls && <Problem>{problem}</Problem>}
    </>
  );
}
