import speaker from 'picture:speaker-high-volume';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { CROSS, Icon, TICK } from '../../../../ui/Icon.tsx';
import { useFocus, useKeys } from '../../../../ui/keyboard.ts';
import { longestWord } from '../../../../ui/longest-word.ts';
import { Picture } from '../../../../ui/Picture.tsx';
import { Problem, useProblem } from '../../../../ui/Problem.tsx';
import { LOCALE } from '../../../../words/language.ts';
import { t } from '../../../../words/message.ts';
import { MediaView } from '../../media/ui/MediaView.tsx';
import { isClipKey } from '../../media/ui/player.ts';
import { isTrueOrFalse, keepsOrder, languageOfQuestion, letterOf } from '../../questions/question.ts';
import { CategoryPicture } from '../../ui/CategoryPicture.tsx';
import { QuestionPicture } from '../../ui/QuestionPicture.tsx';
import { isVoiceless, nowReading, readAloud } from '../../ui/speech.ts';
import { categoryName, difficultyName } from '../../words/names.ts';
import type { Answer, Turn } from '../core/turn.ts';
import { parseAnswer, spokenLines } from '../words/commentary.ts';

/** From this many characters, a question is set smaller so that its options stay in view. */
const LONG_TEXT = 80;

/** The question on its card. Give it a `key` for each question. */
export function QuestionCard({ turn, isReadAloud }: { turn: Turn | Answer; isReadAloud: boolean }): JSX.Element {
  const { question } = turn;
  const { text, picture, media, difficulty, category } = question;
  const heading = useFocus<HTMLHeadingElement>();
  const tags =
    difficulty === 'kids'
      ? ''
      : [category && categoryName(category), difficulty && difficultyName(difficulty)].filter(Boolean).join(' · ');
  const needsLeadIn =
    isTrueOrFalse(question) && !question.options.every((option) => text.toLowerCase().includes(option.toLowerCase()));

  return (
    <div class="card zop-question">
      {isReadAloud && !isVoiceless.value && (
        <button
          type="button"
          class="icon-button zop-hear"
          aria-label={t('Hear it again')}
          onClick={() => readAloud(spokenLines({ seat: turn.seat, question }), languageOfQuestion(question))}
        >
          <Picture of={speaker} />
        </button>
      )}
      <div class="zop-wording">
        {tags && (
          <small>
            <CategoryPicture category={category} /> {tags}
          </small>
        )}
        <h2
          ref={heading}
          tabIndex={-1}
          dir="auto"
          lang={languageOfQuestion(question)}
          aria-description={picture?.alt}
          class={text.length > LONG_TEXT ? 'long' : undefined}
        >
          {needsLeadIn && (
            <span class="zop-lead-in" lang={LOCALE}>
              {t('True or false?')}{' '}
            </span>
          )}
          {text}
        </h2>
      </div>
      {picture && (
        <div class="zop-shown" lang={languageOfQuestion(question)}>
          <QuestionPicture picture={picture} />
        </div>
      )}
      {media && (
        <div class="zop-shown">
          <MediaView media={media} hasKeys />
        </div>
      )}
    </div>
  );
}

interface OptionsProps {
  turn: Turn | Answer;
  onAnswer: (option: number) => void;
}

/** The options, chosen by a tap or a letter. Give it a `key` for each question. */
export function Options({ turn, onAnswer }: OptionsProps): JSX.Element {
  const { question, missed } = turn;
  const chosen = 'chosen' in turn ? turn.chosen : undefined;
  const isAnswered = chosen !== undefined;
  const [prompt, setPrompt] = useProblem();
  // Where the verdict does not fit, the options that no longer matter give it their room. Those that "All of the above"
  // points at still matter.
  const [isCrowded, setIsCrowded] = useState(false);
  useLayoutEffect(() => {
    if (!isAnswered || keepsOrder(question)) return;
    const { scrollHeight, clientHeight } = document.documentElement;
    setIsCrowded(scrollHeight > clientHeight);
  }, [isAnswered]);

  useKeys(({ key, target }) => {
    const pressesControl = target instanceof Element && target.matches('button, a') && (key === 'Enter' || key === ' ');
    const isTyping = key === 'Enter' || [...key].length === 1;
    const isForClip = question.media?.kind === 'clip' && isClipKey(key);
    if (isAnswered || pressesControl || isForClip || !isTyping) return;
    const option = parseAnswer(key, question);
    setPrompt(option.ok ? '' : option.reason);
    if (option.ok) onAnswer(option.value);
  });

  const markOf = (option: number) => {
    if (option === missed) return 'tried';
    if (!isAnswered) return nowReading.value === option + 1 ? 'heard' : '';
    if (option === question.answer) return 'right';
    return option === chosen ? 'wrong' : 'passed';
  };
  return (
    <div class={isCrowded ? 'zop-options zop-crowded' : 'zop-options'} style={longestWord(question.options.join(' '))}>
      {question.options.map((label, option) => {
        const mark = markOf(option);
        const isWrong = mark === 'wrong' || mark === 'tried';
        const picture = question.optionPictures?.[option];
        return (
          <button
            key={option}
            type="button"
            class={`button zop-option ${mark}`}
            disabled={isAnswered}
            // The focus would be lost from a button that was disabled under it.
            aria-disabled={mark === 'tried' || undefined}
            onClick={() => mark !== 'tried' && onAnswer(option)}
          >
            <kbd>{letterOf(option)}</kbd>{' '}
            {picture && (
              <span
                class="zop-option-picture"
                lang={languageOfQuestion(question)}
                aria-hidden={picture.alt.startsWith(label) || undefined}
              >
                <QuestionPicture picture={picture} among={question.optionPictures} />
              </span>
            )}{' '}
            <span class="grow" dir="auto" lang={languageOfQuestion(question)}>
              {label}
            </span>{' '}
            {mark === 'right' && <Icon path={TICK} />}
            {isWrong && <Icon path={CROSS} />}
            {mark === 'right' && <span class="unseen">{t('Right answer')}</span>}
            {isWrong && <span class="unseen">{t('Your answer')}</span>}
          </button>
        );
      })}
      <Problem>{!isAnswered && prompt}</Problem>
    </div>
  );
}
