import type { ComponentChildren, JSX } from 'preact';
import { Button } from '../../../../ui/Button.tsx';
import { Screen } from '../../../../ui/Screen.tsx';
import { rich, t } from '../../../../words/message.ts';
import { minutesAndSeconds } from '../../media/times.ts';
import { PhotoView } from '../../media/ui/MediaView.tsx';
import { isOpen, languageOfQuestion, letterOf, picturesIn, type Question } from '../../questions/question.ts';
import { loadPictures, QuestionPicture } from '../../ui/QuestionPicture.tsx';
import { type Night, roundAt } from '../core/night.ts';
import { pointsFor, worthOf } from '../core/scores.ts';
import { roundTitle, titleOf } from '../words/commentary.ts';
import { numberText, pointsText } from '../words/numbers.ts';
import { answerText, HELP } from './parts.tsx';
import { withQuestionWords } from './question-language.tsx';
import './paper.css';

/** Options that are no longer than this stand two to a line. */
const SHORT_OPTION = 36;

interface QuestionProps {
  question: Question;
  number: number;
  /** The host's copy has the answer, and a pupil's has room for it. */
  hasAnswer?: boolean;
  isOut?: boolean;
}

export function PrintedQuestion({ question, number, hasAnswer, isOut }: QuestionProps): JSX.Element {
  const { text, picture, media, options, optionPictures, explanation } = question;
  const lang = languageOfQuestion(question);
  const b = (words: ComponentChildren) => <b lang={lang}>{words}</b>;
  return (
    <li class="paper-question">
      <b>{number}.</b>
      <div>
        <p dir="auto">
          <b lang={lang}>{text}</b>{' '}
          {pointsFor(question) > 0 && <small>({isOut ? t('struck out') : pointsText(pointsFor(question))})</small>}
        </p>
        {picture && (
          <p>
            <QuestionPicture picture={picture} lang={lang} />{' '}
            <small>{withQuestionWords(t('Picture: {alt}', { alt: picture.alt }), picture.alt, question)}</small>
          </p>
        )}
        {media?.kind === 'picture' && <PhotoView key={media.hash} photo={media} />}
        {media?.kind === 'clip' && (
          <p>
            <small>{t('A clip of {time} is played.', { time: minutesAndSeconds(Math.ceil(media.length)) })}</small>
          </p>
        )}
        {isOpen(question) ? (
          !hasAnswer && <p class="paper-line" />
        ) : (
          <ol
            class={options.every(({ length }) => length <= SHORT_OPTION) ? 'paper-options is-short' : 'paper-options'}
          >
            {options.map((option, index) => (
              <li key={index}>
                <b>{letterOf(index)}</b>
                {optionPictures?.[index] && <QuestionPicture picture={optionPictures[index]} lang={lang} />}
                <bdi lang={lang}>{option}</bdi>
              </li>
            ))}
          </ol>
        )}
        {hasAnswer && (
          <p class="paper-answer">
            {rich('Answer <b>{answer}</b>', { answer: answerText(question), b })}{' '}
            {explanation && <small lang={lang}>{explanation}</small>}
          </p>
        )}
      </div>
    </li>
  );
}

export const Blank = ({ label, children }: { label: string; children?: ComponentChildren }): JSX.Element => (
  <p class="paper-blank">
    {label} <b class="paper-line">{children}</b>
  </p>
);

interface RoundSheetProps {
  night: Night;
  round: number;
  /** Left out, the team writes its own name. */
  team?: string;
  children: ComponentChildren;
}

/** A page for one team and one round, with a box for its total. */
export const RoundSheet = ({ night, round, team, children }: RoundSheetProps): JSX.Element => (
  <article class="paper">
    <h2>
      {roundTitle(roundAt(night, round), round)} <small>{titleOf(night)}</small>
    </h2>
    <Blank label={t('Name')}>{team}</Blank>
    {children}
    <p class="paper-total">
      {t('Total')} <span class="paper-box">/ {numberText(worthOf(night, round))}</span>
    </p>
  </article>
);

interface PrinterProps {
  title: string;
  parent: string;
  questions: readonly Question[];
  choices: ComponentChildren;
  children: ComponentChildren;
}

/** Pages as they will be printed, under the choices that shape them. */
export function Printer({ title, parent, questions, choices, children }: PrinterProps): JSX.Element {
  const print = async () => {
    await loadPictures(questions.flatMap(picturesIn));
    await Promise.allSettled([...document.images].map((image) => image.decode()));
    // After the frame that draws them.
    requestAnimationFrame(() => setTimeout(() => window.print()));
  };
  return (
    <Screen title={title} parent={parent} help={HELP} class="host-printer">
      <div class="stack paper-choices">
        {choices}
        <Button class="primary" label={t('Print')} onClick={print} />
      </div>
      {children}
    </Screen>
  );
}
