import type { JSX } from 'preact';
import { Button } from '../../../../ui/Button.tsx';
import { Problem, useProblem } from '../../../../ui/Problem.tsx';
import { t } from '../../../../words/message.ts';
import type { TieBreak } from '../core/night.ts';
import { distanceFromAnswer, standings, ties } from '../core/standings.ts';
import { askTieBreak, tieBreakOf } from '../core/stepping.ts';
import { tieLine } from '../words/commentary.ts';
import { numberText } from '../words/numbers.ts';
import { NumberField } from './NumberField.tsx';
import type { SlideProps as Props } from './parts.tsx';
import { Tile, Tiles } from './Tiles.tsx';
import { Title } from './Title.tsx';

function NearestNumber({ night, controls, tieBreak }: Props & { tieBreak: TieBreak }): JSX.Element {
  const [problem, setProblem] = useProblem();
  const { text, answer, guesses, isRevealed } = tieBreak;
  const asked = standings(night).filter(({ team }) => tieBreak.teams.includes(team.id));
  return (
    <>
      <div class="host-question">
        <h2 dir="auto">{text}</h2>
        {isRevealed ? (
          <p class="host-answer">{numberText(answer)}</p>
        ) : (
          <p class="host-explanation">{t('Write down a number. The nearest wins.')}</p>
        )}
      </div>
      <Tiles count={asked.length} isLarge>
        {asked.map(({ team, place }) => {
          const guess = guesses[team.id];
          const isShown = isRevealed && guess !== undefined;
          return (
            <Tile
              key={team.id}
              team={team}
              figure={isShown ? numberText(guess) : undefined}
              note={
                isShown ? t('{written} away', { written: numberText(distanceFromAnswer(tieBreak, team)) }) : undefined
              }
              isLit={isRevealed && place === asked[0]?.place}
            >
              {controls && !isRevealed && (
                <NumberField
                  night={night}
                  play={controls.play}
                  label={t('Guess of {name}', { name: team.name })}
                  value={guess}
                  move={(typed) => ({ type: 'guess', team: team.id, guess: typed })}
                  mayBeNegative={answer < 0}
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

/** Who is level on the podium, and any tie-break between them. */
export function Tie({ night, controls }: Props): JSX.Element {
  const tieBreak = tieBreakOf(night);
  const groups = ties(night);
  return (
    <>
      {tieBreak ? (
        <NearestNumber key={night.tieBreaks.length} night={night} controls={controls} tieBreak={tieBreak} />
      ) : (
        <Title text={groups.length > 0 ? t('It’s a tie!') : t('The tie is over')}>
          {groups.map((group, index) => (
            <p key={index}>{tieLine(group)}</p>
          ))}
        </Title>
      )}
      {controls && askTieBreak(night).ok && (
        <div class="host-offers">
          <Button
            label={tieBreak ? t('Ask another tie-break') : t('Ask a tie-break')}
            onClick={() => controls.play({ type: 'tie-break' })}
          />
        </div>
      )}
    </>
  );
}
