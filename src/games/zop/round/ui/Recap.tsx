import type { ComponentProps, JSX } from 'preact';
import type { SavedGame } from '../../../../engine/saved-game.ts';
import { useDailyStanding } from '../../../../play/DailyWeek.tsx';
import { Ending } from '../../../../play/Ending.tsx';
import { ChallengeEnding } from '../../../../play/links/ui/ChallengeEnding.tsx';
import { LOCALE } from '../../../../words/language.ts';
import { labelled } from '../../../../words/lists.ts';
import { t } from '../../../../words/message.ts';
import { nameAt } from '../../../../words/seats.ts';
import { challengeKindOf } from '../../challenge/ui/challenges.ts';
import { MediaView } from '../../media/ui/MediaView.tsx';
import { languageOfQuestion } from '../../questions/question.ts';
import { QuestionPicture } from '../../ui/QuestionPicture.tsx';
import { categoryName } from '../../words/names.ts';
import type { State } from '../core/round.ts';
import { topicOf } from '../core/setup.ts';
import { type Answer, isRight } from '../core/turn.ts';
import { headline, titleOf } from '../words/commentary.ts';
import { Mark } from './indicators.tsx';
import { lookOf } from './mode-looks.tsx';

function RecapItem({ answer, by }: { answer: Answer; by: string | undefined }): JSX.Element {
  const { text, options, answer: key, explanation, picture, optionPictures, media } = answer.question;
  const shown = picture ?? optionPictures?.[key];
  return (
    <li class="zop-recalled">
      <Mark answer={answer} />
      <div class="grow" lang={languageOfQuestion(answer.question)}>
        {' '}
        <p dir="auto">
          {by && <b>{labelled(by)}</b>}
          {text}
        </p>
        {shown && <QuestionPicture picture={shown} />}
        {media && <MediaView media={media} />}
        <p>
          <b>{options[key]}</b>{' '}
          {!isRight(answer) && (
            <span class="zop-instead" lang={LOCALE}>
              {t('(not {option})', { option: String(options[answer.chosen]) })}
            </span>
          )}
        </p>
        {explanation && <small>{explanation}</small>}
      </div>
    </li>
  );
}

interface Props {
  state: State;
  saved: SavedGame;
  /** Where Back leads. */
  parent: string;
  endedAt: number | undefined;
}

/** A finished round: how it went, the ways on, and every question with its answer. */
export function Recap({ state, saved, parent, endedAt }: Props): JSX.Element {
  const { setup, answers, players } = state;
  const look = lookOf(setup);
  const standing = useDailyStanding(saved);
  const [next, other] = look.nextActions(state, standing);
  const recap = (
    <section class="stack">
      <h2>{t('Recap')}</h2>
      <ol class="card zop-list" aria-label={t('Recap')}>
        {answers.map((answer) => (
          <RecapItem
            key={answer.question.id}
            answer={answer}
            by={players.length > 1 ? nameAt(players, answer.seat) : undefined}
          />
        ))}
      </ol>
    </section>
  );
  const kind = challengeKindOf(state);
  const ending: ComponentProps<typeof Ending> = {
    title: titleOf(setup),
    parent,
    help: look.help,
    note: categoryName(topicOf(setup).category ?? ''),
    class: 'zop-recap',
    result: headline(state),
    detail: look.detail(state),
    finishers: look.finishers?.(state) ?? players.map((seat) => ({ seat, place: 1 })),
    mood: look.isDisappointing?.(state) ? 'quiet' : 'cheer',
    endedAt,
    game: saved,
    next,
    others: [other],
    children: look.ending?.(recap, state, saved, standing) ?? recap,
  };
  return kind ? <ChallengeEnding {...ending} kind={kind} game={saved} state={state} /> : <Ending {...ending} />;
}
