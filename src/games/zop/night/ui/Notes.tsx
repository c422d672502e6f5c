import type { JSX } from 'preact';
import { t } from '../../../../words/message.ts';
import { languageOfQuestion } from '../../questions/question.ts';
import { type Night, questionOn } from '../core/night.ts';
import { lookAhead, tieBreakOf } from '../core/stepping.ts';
import { headingOf, slideName } from '../words/commentary.ts';
import { numberText } from '../words/numbers.ts';
import { answerText } from './parts.tsx';

/** For the host's eyes alone: the answer, and what is next. */
export function Notes({ night }: { night: Night }): JSX.Element {
  const question = questionOn(night);
  const tieBreak = tieBreakOf(night);
  const next = lookAhead(night);
  const coming = next && questionOn(next);
  const lang = question && languageOfQuestion(question);
  const answer = question ? answerText(question) : tieBreak && numberText(tieBreak.answer);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: long notes scroll, and a keyboard must reach them
    <section class="card stack host-notes" aria-label={t('For the host')} tabIndex={0}>
      {answer && (
        <div>
          <h2>{t('Answer')}</h2>
          <p class="host-key" dir="auto" lang={lang}>
            {answer}
          </p>
          <small dir="auto" lang={lang}>
            {question?.explanation}
          </small>
        </div>
      )}
      <div>
        <h2>{t('Coming next')}</h2>
        {coming ? (
          <>
            <p dir="auto" lang={languageOfQuestion(coming)}>
              {coming.text}
            </p>
            <small>{headingOf(next)[1]}</small>
          </>
        ) : (
          <p>{next ? slideName(next) : t('That is the end.')}</p>
        )}
      </div>
    </section>
  );
}
