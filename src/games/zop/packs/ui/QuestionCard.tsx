import type { ComponentChildren, JSX } from 'preact';
import { t } from '../../../../words/message.ts';
import { MediaView } from '../../media/ui/MediaView.tsx';
import { isOpen, type Question } from '../../questions/question.ts';
import { difficultyName } from '../../words/names.ts';

interface Props {
  question: Question;
  children?: ComponentChildren;
}

/** A question with its key showing. The children are its buttons. */
export function QuestionCard({ question, children }: Props): JSX.Element {
  const { text, options, answer, category, difficulty, explanation, round, points } = question;
  const tags = [
    round,
    category,
    difficulty && difficultyName(difficulty),
    points !== undefined && t('{points, plural, one {# point} other {# points}}', { points }),
    isOpen(question) && t('Open question'),
    question.needsMedia && t('Needs a picture or a sound'),
    question.keepOrder && t('Kept in order'),
  ]
    .filter(Boolean)
    .join(' · ');
  return (
    <li class="card pack-question">
      <div class="row">
        <b class="grow" dir="auto">
          {text}
        </b>
        {children}
      </div>
      {question.media && <MediaView media={question.media} />}
      <ul class="pack-options">
        {options.map((option, index) => (
          <li key={option} class={index === answer ? 'right' : undefined} dir="auto">
            {index === answer && (
              <span role="img" aria-label={t('Right answer:')}>
                ✓{' '}
              </span>
            )}
            {option}
          </li>
        ))}
      </ul>
      {explanation && <small dir="auto">{explanation}</small>}
      {tags && <small>{tags}</small>}
    </li>
  );
}
