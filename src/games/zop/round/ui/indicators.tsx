import fire from 'picture:fire';
import heart from 'picture:red-heart';
import star from 'picture:star';
import type { JSX } from 'preact';
import { CROSS, Icon, TICK } from '../../../../ui/Icon.tsx';
import { Picture } from '../../../../ui/Picture.tsx';
import { t } from '../../../../words/message.ts';
import { completionOf, type State } from '../core/round.ts';
import { type Answer, answersOf, isRight, runOf } from '../core/turn.ts';

/** A row of hearts or stars, of which the first `lit` are in colour. */
function Tokens({ picture, lit, of, label }: { picture: string; lit: number; of: number; label: string }): JSX.Element {
  return (
    <span class={picture === star ? 'zop-tokens zop-stars' : 'zop-tokens zop-hearts'}>
      {Array.from({ length: of }, (_, index) => (
        <Picture key={index} of={picture} class={index < lit ? 'lit' : 'unlit'} />
      ))}
      <span class="unseen">{label}</span>
    </span>
  );
}

export const Stars = ({ lit, of }: { lit: number; of: number }): JSX.Element => (
  <Tokens
    picture={star}
    lit={lit}
    of={of}
    label={t('{lit} of {of, plural, one {# star} other {# stars}}', { lit, of })}
  />
);

export const Mark = ({ answer }: { answer: Answer }): JSX.Element => (
  <span
    class={isRight(answer) ? 'zop-mark right' : 'zop-mark wrong'}
    role="img"
    aria-label={isRight(answer) ? t('Right') : t('Wrong')}
  >
    <Icon path={isRight(answer) ? TICK : CROSS} />
  </span>
);

/** A tick or a cross for each answer, and an empty place for each question to come. */
export const Marks = ({ answers, of }: { answers: readonly Answer[]; of: number }): JSX.Element => (
  <span class="zop-marks">
    {answers.map((answer) => (
      <Mark key={answer.question.id} answer={answer} />
    ))}
    {Array.from({ length: of - answers.length }, (_, index) => (
      <span key={index} class="zop-mark to-come" />
    ))}
  </span>
);

export const Hearts = ({ lit, of }: { lit: number; of: number }): JSX.Element => (
  <Tokens
    picture={heart}
    lit={lit}
    of={of}
    label={t('{lit, plural, one {# attempt} other {# attempts}} left', { lit })}
  />
);

export const Score = ({ score }: { score: number }): JSX.Element => (
  <span class="pill">{t('Score {score}', { score })}</span>
);

interface Props {
  state: State;
  /** Whose question it is. */
  seat: number;
  /** What the bar counts. */
  label: string;
  /** False where the score is the one figure to watch. */
  hasCounter?: boolean;
}

/** How near the end is, and any run. */
export function ProgressBar({ state, seat, label, hasCounter = true }: Props): JSX.Element {
  const { done, of } = completionOf(state);
  const run = runOf(answersOf(seat, state.answers));
  return (
    <div class="row zop-standing">
      <span
        class="zop-bar grow"
        role="progressbar"
        aria-label={label}
        aria-valuenow={done}
        aria-valuemax={of}
        aria-valuetext={t('{done} of {of}', { done, of })}
      >
        <i style={{ width: `${(100 * done) / of}%` }} />
      </span>
      {hasCounter && (
        <b aria-hidden="true">
          {done}/{of}
        </b>
      )}
      {run > 1 && (
        <span key={run} class="pill gold zop-run">
          <Picture of={fire} /> {t('{run} in a row', { run })}
        </span>
      )}
    </div>
  );
}
