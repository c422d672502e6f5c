import type { JSX } from 'preact';
import { Button } from '../../../../ui/Button.tsx';
import { Problem, useProblem } from '../../../../ui/Problem.tsx';
import { t } from '../../../../words/message.ts';
import { languageOfQuestion } from '../../questions/question.ts';
import { rightCount } from '../core/hardest.ts';
import { hasShown, isStruck, questionAt, type Spot, spotsIn } from '../core/night.ts';
import { roundTitle, typedTotalsWarning } from '../words/commentary.ts';
import { Panel } from './Panel.tsx';
import type { Hosting } from './parts.tsx';

/** How the room did on each question, and the way to strike one out. What is still to come is shown only in private. */
export function QuestionsPanel(props: Hosting & { isPrivate: boolean; onClose: () => void }): JSX.Element {
  const { night, play, isPrivate, onClose } = props;
  const [problem, setProblem] = useProblem();
  const strike = async (spot: Spot) => {
    const result = await play({ type: 'strike', ...spot, isStruck: !isStruck(night, spot) });
    setProblem(result.ok ? '' : result.reason);
  };
  const line = (spot: Spot) => {
    const right = rightCount(night, spot);
    const isOut = isStruck(night, spot);
    const question = questionAt(night, spot);
    const isShown = isPrivate || hasShown(night, 'question', spot);
    const number = spot.number + 1;
    const round = spot.round + 1;
    return (
      <li key={spot.number} class={isOut ? 'is-struck' : undefined}>
        <span class="grow" dir="auto">
          <b>{number}.</b>{' '}
          {isShown ? <span lang={languageOfQuestion(question)}>{question.text}</span> : t('Still to come')}
          {isOut && (
            <small class="problem host-warning" role="alert">
              {typedTotalsWarning(night, spot.round)}
            </small>
          )}
        </span>
        {right !== undefined && (
          <span class="chip">{t('{right} of {count} scored', { right, count: night.teams.length })}</span>
        )}
        <Button
          class="small"
          label={isOut ? t('Bring back') : t('Strike out')}
          aria-label={
            isOut
              ? t('Bring back question {number} of round {round}', { number, round })
              : t('Strike out question {number} of round {round}', { number, round })
          }
          onClick={() => strike(spot)}
        />
      </li>
    );
  };
  return (
    <Panel title={t('Questions')} isWide onClose={onClose}>
      {/* A stray Enter must not strike out the first question. */}
      <p tabIndex={-1} autofocus>
        {t('A question that is struck out counts for nobody.')}
      </p>
      {night.setup.rounds.map((round, index) => (
        <section key={index}>
          <h3>{roundTitle(round, index)}</h3>
          <ol class="host-lines">{spotsIn(night, index).map(line)}</ol>
        </section>
      ))}
      <Problem>{problem}</Problem>
    </Panel>
  );
}
